"""The decks that a worksheet makes, with the answers worked out and the teacher's checked."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from games.algebra import Unreadable
from games.algebra.limits import TooMuchWork, shared_budget
from games.cards import problems
from games.cards.card_text import CARD, card_or_none, fits, read_card
from games.cards.deck import LONGEST_TEXT, MOST_SECTIONS, Deck, Section, check_length
from games.cards.deck_file import read_deck
from games.cards.powers import as_power
from games.cards.sections import with_section
from games.cards.sorting import Exercise, simplest_text, sort_exercises
from games.cards.worksheets.exercises import Reading, readings_of
from games.cards.worksheets.findings import Asked, Findings, Note
from games.cards.worksheets.layout import Layout
from games.cards.worksheets.lines import lines_of
from games.cards.worksheets.marks import items_of
from games.kinds import EXPRESSIONS, DeckKind
from games.kinds.expressions.manner import number_of, written
from games.kinds.faces import has_face
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

LONGEST_PASTE = 30_000
MOST_EXERCISES = 500
# Enough for 300 of the longest exercises that a textbook has.
MOST_WORK = 1_500_000

_DECK_FILE = re.compile(r"^\W{0,3}value ?:", re.MULTILINE)
KIND_NAMES = {
    "expressions": _("Expressions"),
    "equations": _("Equations"),
    "quantities": _("Quantities"),
}
_OF_ANOTHER_KIND = _("This belongs in a deck of another kind: %(kind)s.")


class Sheet(NamedTuple):
    deck: Deck
    """Of the kind that most of the exercises have."""
    others: tuple[Deck, ...]
    """One for each other kind."""
    notes: tuple[Note, ...]
    asked: tuple[Asked, ...]

    @property
    def left_out(self) -> list[Note]:
        return [note for note in self.notes if note.sort not in ("mark", "remark")]

    def asks_more_than(self, answers: Mapping[str, bool]) -> bool:
        return any(one.question.id not in answers for one in self.asked)


def read_sheet(
    pasted: str,
    answers: Mapping[str, bool] | None = None,
    into: Deck | None = None,
    kind: DeckKind | None = None,
) -> Sheet:
    """`answers` are to the questions of an earlier reading. `into` keeps its kind and title.

    `kind` is that of the first deck, if it is not to be the commonest.
    """
    if not into and len(pasted) <= LONGEST_PASTE and _DECK_FILE.search(pasted):
        return Sheet(read_deck(pasted), (), (), ())
    try:
        return _sheet(pasted, Findings(answers or {}), into, kind)
    except TooMuchWork:
        problem = _("This is too much to work out at once. Paste fewer or smaller exercises.")
        raise Refusal("limit", Message(problem)) from None


def _sheet(pasted: str, findings: Findings, into: Deck | None, kind: DeckKind | None) -> Sheet:
    with shared_budget(MOST_WORK):
        layout, readings = read_exercises(pasted, findings, into.kind if into else None)
        counts = Counter(one.kind for one in readings if card_or_none(one.text, one.kind))
        kinds = [one for one, _count in counts.most_common()]
        title = layout.title or next((one.instruction for one in layout.entries), "")
        first = into or Deck("", title, ()).with_kind(kind or next(iter(kinds), EXPRESSIONS))
        others = [Deck("", title, ()).with_kind(one) for one in kinds if one.id != first.kind_id]
        decks = [_with_readings(deck, readings, findings) for deck in (first, *others)]
        for one in readings:
            if one.kind.id != first.kind_id and one.kind not in counts:
                list(_exercises(one, one.kind, "", findings))
            elif one.kind.id != first.kind_id and card_or_none(one.text, one.kind):
                why = Message(_OF_ANOTHER_KIND, kind=Message(KIND_NAMES[one.kind.id]))
                findings.note("other-kind", one.entry.line, one.entry.text, why)
    notes = sorted(findings.notes, key=lambda note: note.line)
    return Sheet(decks[0], tuple(decks[1:]), tuple(notes), tuple(findings.asked.values()))


def read_exercises(
    pasted: str, findings: Findings, kind: DeckKind | None
) -> tuple[Layout, list[Reading]]:
    """The reading alone, before anything is worked out."""
    if len(pasted) > LONGEST_PASTE:
        problem = _("A paste can have at most %(most)s characters.")
        raise Refusal("limit", Message(problem, most=LONGEST_PASTE))
    items = items_of(lines_of(pasted, findings), findings)
    layout = Layout(items, findings, is_typed=kind is not None)
    if len(layout.entries) > MOST_EXERCISES:
        problem = _("A paste can have at most %(most)s exercises.")
        raise Refusal("limit", Message(problem, most=MOST_EXERCISES))
    return layout, readings_of(layout, findings, kind)


def _with_readings(deck: Deck, readings: list[Reading], findings: Findings) -> Deck:
    own = [one for one in readings if one.kind.id == deck.kind_id]
    sections = deck.sections
    exercises: list[Exercise] = []
    for one, heading in zip(own, _headings(own, sections), strict=True):
        sections, section = with_section(sections, heading)
        exercises += _exercises(one, deck.kind, section, findings)
    return sort_exercises(exercises, replace(deck, sections=sections))


def _headings(readings: list[Reading], sections: tuple[Section, ...]) -> list[str]:
    """The topics where there are several, and else the instructions."""
    topics = [one.entry.topic for one in readings]
    instructions = [one.entry.instruction for one in readings]
    for headings in (topics, instructions):
        if 1 < len(set(headings)) <= MOST_SECTIONS - len(sections):
            return headings
    return [""] * len(readings)


def _exercises(
    one: Reading, kind: DeckKind, section: str, findings: Findings
) -> Iterator[Exercise]:
    line, typed = one.entry.line, one.entry.text
    try:
        check_length(one.text)
        card = read_card(one.text, kind)
        right = _in_manner(simplest_text(card, kind), one)
        _check_playable(one.text, right, kind)
    except TooMuchWork:
        raise
    except Refusal as refusal:
        why = refusal.problem if isinstance(refusal, Unreadable) else refusal.message
        findings.note("unread", line, f"{typed} {one.entry.answer}", why)
        return
    text = _tidy(one.text, kind)
    shown = typed if has_face(text) else text
    answer, steps = "", []
    for given in one.answers:
        meant = _as_answer(given, text, right, kind)
        if meant is None or not kind.surely_alike(read_card(meant, kind), card):
            problem = _("The answer %(given)s does not fit. The deck has %(right)s.")
            findings.note("remark", line, shown, Message(problem, given=given, right=right))
        elif _is_finished(meant, text, kind):
            answer = meant
        elif kind.id == EXPRESSIONS.id and fits(kind.extent(read_card(meant, kind)), CARD):
            steps.append(meant)
    is_rewritten = one.entry.task.manner and kind.needs_work(card, read_card(right, kind))
    if not answer and (is_rewritten or right != simplest_text(card, kind)):
        answer = right
    if kind.is_simplified(card) and not (answer or steps):
        findings.note("remark", line, text, problems.NOTHING_TO_SIMPLIFY.message)
    yield Exercise(text, answer, section)
    yield from (Exercise(step, "", section) for step in steps)


def _check_playable(text: str, right: str, kind: DeckKind) -> None:
    card, value = read_card(text, kind), read_card(right, kind)
    if len(right) > LONGEST_TEXT or not all(fits(kind.extent(one), CARD) for one in (card, value)):
        raise Refusal("limit", problems.TOO_LARGE.message)
    if not (kind.is_simplified(value) or kind.may_stay_unsimplified(value)):
        raise Refusal("limit", Message(_("This can't be worked out in steps.")))


def _in_manner(simplest: str, one: Reading) -> str:
    """As the instruction asks: in percent, say."""
    task = one.entry.task
    number = number_of(read_card(simplest, EXPRESSIONS)) if one.kind == EXPRESSIONS else None
    if number is None:
        return simplest
    if task.power == "of-ten":
        return as_power(number, 10, with_factor=True) or simplest
    if task.power and (base := re.search(r"([0-9]+)\)?[\^²³⁴-⁹⁻]|^([0-9]+) ?\*", one.text)):
        return as_power(number, int(base[1] or base[2]), with_factor=False) or simplest
    wanted = written(number, task.manner) if task.manner else None
    return EXPRESSIONS.to_text(wanted) if wanted else simplest


def _as_answer(given: str, text: str, right: str, kind: DeckKind) -> str | None:
    """A key may leave out `x =`, the unit or the percent sign."""
    given = given.rstrip(". ")
    try:
        check_length(given)
        is_bare = right == given.replace(",", ".") + "%"
        meant = right if is_bare else kind.as_meant(given, text, right)
        return _tidy(meant, kind)
    except TooMuchWork:
        raise
    except Refusal:
        return None


def _tidy(text: str, kind: DeckKind) -> str:
    """As it was typed, unless it is LaTeX or has a sign that a deck file needs."""
    card = read_card(text, kind)
    return kind.to_text(card) if re.search(r"[\\{√;]|\S\* ", text) else text


def _is_finished(answer: str, text: str, kind: DeckKind) -> bool:
    """`2^7` may answer `2^3·2^4`. Factors that answer `x^2-9` are played the other way round."""
    given, card = read_card(answer, kind), read_card(text, kind)
    may_stay = kind.may_stay_unsimplified(given) and not kind.is_simplified(card)
    return (kind.is_simplified(given) or may_stay) and fits(kind.extent(given), CARD)
