"""The sheet of moves, read from each match's record."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from classroom.play.log import move_log
from classroom.play.models import Match, Move
from classroom.reports.export.selection import Selection
from classroom.reports.export.sheet import Cell, Sheet
from classroom.ui.languages import say
from classroom.ui.notation import with_decimal_sign
from games.cards.card import Suit
from games.engine.record import Json, card_text, cards_in, moves_in, rounds_of


def moves(selection: Selection) -> Sheet:
    columns = [
        (_("Pupil"), 26), (_("When"), 20), (_("Game"), 16), (_("Match"), 8), (_("Move"), 18),
        (_("Cards"), 30), (_("Operation"), 6), (pgettext("noun", "Answer"), 16),
        (_("Made by"), 14), (_("Right or wrong"), 8), (_("What was wrong"), 26),
        (_("Top card"), 24), (_("Suit named"), 10), (_("Received"), 30),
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
    words = _Words()
    for match_id, log in groupby(logs, attrgetter("match_id")):
        # Taken out, so that a year's deals are not all unpacked at once.
        if match := matches.pop(match_id, None):
            yield from _rows_of(match, list(log), seated[match_id], words)


def _rows_of(
    match: Match, log: Sequence[Move], names: Mapping[int, str], words: "_Words"
) -> Iterator[tuple[Cell, ...]]:
    record = match.game.record(match.deal, [move_log.entry_of(move, match.game) for move in log])
    game = say(match.game.name)
    for move in (move for part in rounds_of(record) for move in moves_in(part)):
        if move["seat"] not in names:
            continue
        entry = log[move["entry"]]
        yield (
            names[move["seat"]],
            entry.stored,
            game,
            match.pk,
            words.deeds.get(move["do"], move["do"]),
            _listed(cards_in(move)),
            move.get("op"),
            " | ".join(filter(None, move.get("answers", ()))),
            words.maker(move, entry),
            words.verdicts.get(move.get("right")),
            words.faults.get(move.get("fault") or move.get("tried", "")),
            _listed([card_text(move["on"])]) if "on" in move else None,
            words.suits.get(move.get("suit", "")),
            _listed(move.get("got", ())),
        )


def _listed(cards: Iterable[str]) -> str:
    return with_decimal_sign(" | ".join(cards))


class _Words:
    """Translated once for a sheet."""

    def __init__(self) -> None:
        self.deeds = {
            "play": _("Right play"),
            "solve": _("Worked a card out"),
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
            "taken": _("The offer was taken"),
            "stop": _("Called STOP"),
        }
        self.faults = {
            "answer": _("simplified wrongly"),
            "no-match": _("neither the suit nor equal"),
            "combination": _("the combination is not equal"),
            "zero": _("division by zero"),
            "offer": _("mixed cards in an offer"),
            "take": _("mixed cards in a swap"),
            "stop": _("a false STOP"),
        }
        self.verdicts: dict[bool | None, str] = {True: _("Right"), False: _("Wrong")}
        self.suits: dict[str, str] = {suit: say(suit.label) for suit in Suit}
        self._pupil, self._bot = _("The pupil"), _("A bot")
        self._rules, self._other = _("The rules"), _("Another player")

    def maker(self, move: Json, entry: Move) -> str:
        if move["do"] == "taken":
            return self._other
        if entry.seat != move["seat"] or move["do"] == "penalty" or move.get("by_table"):
            return self._rules
        return self._pupil if entry.token else self._bot
