"""With this folder on PYTHONPATH, Python has only `select()`, with the limits it has on Windows."""

import select

_poll = select.poll


def _select(readers, writers, _others, timeout=None):
    if max(len(readers), len(writers)) > 512:
        raise ValueError("too many file descriptors in select()")
    if not (readers or writers):
        raise OSError(10022, "An invalid argument was supplied")
    # Linux's own would refuse a number above 1,023, which Windows takes.
    poll = _poll()
    for one in {*readers, *writers}:
        poll.register(one, select.POLLIN * (one in readers) | select.POLLOUT * (one in writers))
    ready = poll.poll(None if timeout is None else timeout * 1000)
    return (
        [one for one, events in ready if one in readers and events & ~select.POLLOUT],
        [one for one, events in ready if one in writers and events & ~select.POLLIN],
        [],
    )


# Like a built-in function, it must not become a method in a class.
select.select = staticmethod(_select)
del select.poll, select.epoll
