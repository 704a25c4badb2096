"""The sheet of moves, read from each match's record."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from classroom.play import move_log
from classroom.play.models import Match, Move
from classroom.reports.export.selection import Selection
from classroom.reports.export.sheet import Cell, Sheet
from classroom.ui.tags import say
from games.engine.record import cards_in, rounds_of


def moves(selection: Selection) -> Sheet:
    columns = [
        (_("Pupil"), 26), (_("When"), 20), (_("Game"), 16), (_("Match"), 8), (_("Move"), 14),
        (_("Cards"), 30), (_("Operation"), 6), (pgettext("noun", "Answer"), 16),
        (_("Made by"), 12),
    ]  # fmt: skip
    return Sheet(columns, _rows(selection))


def _rows(selection: Selection) -> Iterator[tuple[Cell, ...]]:
    names = selection.names
    seated: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for match_id, number, pupil in selection.seats().values_list("match", "number", "student"):
        seated[match_id][number] = names[pupil]
    ids = selection.seats().values("match")
    matches = {m.pk: m for m in Match.objects.filter(pk__in=ids).select_related("table__setup")}
    logs = Move.objects.filter(match__in=ids).order_by("match_id", "number").iterator()
    for match_id, log in groupby(logs, attrgetter("match_id")):
        # Taken out, so that a year's deals are not all unpacked at once.
        if match := matches.pop(match_id, None):
            yield from _rows_of(match, list(log), seated[match_id])


def _rows_of(
    match: Match, log: Sequence[Move], names: Mapping[int, str]
) -> Iterator[tuple[Cell, ...]]:
    record = match.game.record(match.deal, [move_log.entry_of(move, match.game) for move in log])
    stored = {entry.table_ms: entry.stored for entry in log}
    tokens = {(entry.seat, entry.table_ms): entry.token for entry in log}
    game, deeds = say(match.game.name), _deeds()
    by_pupil, by_bot, by_rules = _("The pupil"), _("A bot"), _("The rules")
    for move in (move for part in rounds_of(record) for move in part["moves"]):
        if move["seat"] not in names:
            continue
        token = tokens.get((move["seat"], move["ms"]))
        is_forced = token is None or move["do"] == "penalty" or move.get("by_table")
        yield (
            names[move["seat"]],
            stored[move["ms"]],
            game,
            match.pk,
            deeds.get(move["do"], move["do"]),
            " | ".join(cards_in(move)),
            move.get("op"),
            " | ".join(filter(None, move.get("answers", ()))),
            by_rules if is_forced else by_pupil if token else by_bot,
        )


def _deeds() -> dict[str, str]:
    return {
        "play": _("Right play"),
        "combine": _("Combination"),
        "wrong": _("Wrong play"),
        "draw": _("Drew a card"),
        "pass": _("Passed"),
        "call": _("Called last card"),
        "catch": _("Caught a player"),
        "penalty": _("Penalty"),
        "offer": pgettext("what a player did", "Offered"),
        "withdraw": _("Withdrew an offer"),
        "swap": _("Swapped"),
        "stop": _("Called STOP"),
    }
