"""Forms as a browser sends them, and requests that overlap."""

from html.parser import HTMLParser
from itertools import count

from django.db import connection, transaction


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self._select = [], None

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "form":
            self.forms.append({})
        elif tag == "select":
            self._select = has["name"]
        elif tag == "option" and ("selected" in has or self._select not in self.forms[-1]):
            self.forms[-1][self._select] = [has["value"]]
        elif tag == "input" and "name" in has:
            is_sent = has.get("type") not in ("radio", "checkbox") or "checked" in has
            values = self.forms[-1].setdefault(has["name"], [])
            values += [has.get("value") or ""] if is_sent else []


def fields_of(page, having):
    """What the page's form with that field sends when nothing is touched."""
    parser = _Fields()
    parser.feed(page.text)
    return next(form for form in parser.forms if having in form)


def overlaps(first, second):
    """Yields both results, of `second` run at each point where `first` holds no transaction.

    The database is put back after each.
    """
    for point in count():
        with transaction.atomic():
            result, others = _interrupted(first, second, point)
            if not others:
                assert point, "the first made no query"
                transaction.set_rollback(True)
                return
            yield result, others[0]
            transaction.set_rollback(True)


def _interrupted(first, second, point):
    depth, points, others = len(connection.atomic_blocks), count(), []

    def before_query(execute, sql, *rest):
        is_free = len(connection.atomic_blocks) == depth
        is_read_or_begin = not sql.startswith(("RELEASE", "ROLLBACK"))
        if is_free and is_read_or_begin and next(points) == point:
            others.append(second())
        return execute(sql, *rest)

    with connection.execute_wrapper(before_query):
        return first(), others
