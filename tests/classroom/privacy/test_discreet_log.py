import errno
import logging
import traceback

from classroom.privacy.discreet_log import Formatter


def line(logger, message, *gaps):
    return Formatter().format(
        logging.LogRecord(logger, logging.ERROR, "x.py", 7, message, gaps, None)
    )


def test_kortleks_own_messages_keep_their_numbers_only():
    assert line("classroom.play", "Match %s of %s failed", 12, "Åke").endswith("12 of … failed")


def test_a_traceback_in_a_message_is_rebuilt_without_its_text():
    try:
        raise OSError(errno.ENOSPC, "Åke")
    except OSError:
        logged = line("daphne.ws_protocol", traceback.format_exc())
    assert "OSError ENOSPC" in logged
    assert "in test_a_traceback" in logged
    assert "Åke" not in logged
