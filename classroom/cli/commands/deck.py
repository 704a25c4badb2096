"""`kortlek deck`: list, show, check, paste and generate decks."""

import json
from argparse import Namespace
from pathlib import Path
from random import Random

from msgspec.structs import replace

from classroom.cli.commands import Subparsers
from classroom.cli.commands.files import content_of
from games.cards.builtin import TITLES, builtin_deck
from games.cards.card_text import read_card
from games.cards.deck import Deck, Value, count_forms
from games.cards.deck_file import LARGEST_FILE, read_deck, write_deck
from games.cards.problems import Problem
from games.cards.verdict import check_deck
from games.cards.worksheets.findings import Note
from games.cards.worksheets.sheet import LONGEST_PASTE, read_sheet
from games.decoding import NOT_TEXT, decode
from games.kinds import KINDS
from games.kinds.faces import face_id, maths_of
from games.learning.evidence import skills_of
from games.messages import Message, Refusal
from games.messages import gettext_noop as _


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("deck", help="list, show, check, paste and generate decks")
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    actions.add_parser("list", help="the ids of the built-in decks").set_defaults(run=list_decks)

    action = actions.add_parser("show", help="print a built-in deck as a deck file")
    action.add_argument("id", metavar="ID", help="one of `kortlek deck list`")
    action.add_argument("--json", action="store_true", help="as JSON, with each form's skills")
    action.set_defaults(run=show)

    action = actions.add_parser("check", help="say what is wrong with a deck file")
    action.add_argument("file", metavar="FILE", type=Path)
    action.set_defaults(run=check)

    action = actions.add_parser("paste", help="print the deck that a worksheet's text makes")
    action.add_argument("file", metavar="FILE", type=Path)
    action.add_argument("--json", action="store_true", help="as JSON, with what was left out")
    action.add_argument("--kind", choices=KINDS, help="of a mixed sheet, the exercises to take")
    action.set_defaults(run=paste)

    action = actions.add_parser("generate", help="print a new deck on a topic")
    action.add_argument("topic", metavar="TOPIC", help="one of `kortlek deck list`")
    action.add_argument("--seed", default="0", help="the same seed gives the same deck")
    action.set_defaults(run=generate)

    action = actions.add_parser("fill", help="print a deck file with more cards like its own")
    action.add_argument("file", metavar="FILE", type=Path)
    action.add_argument("--seed", default="0", help="the same seed gives the same deck")
    action.set_defaults(run=fill)


def list_decks(options: Namespace) -> None:
    print(*TITLES, sep="\n")


def show(options: Namespace) -> None:
    deck = builtin_deck(options.id)
    print(json.dumps(as_json(deck)) if options.json else write_deck(deck).rstrip())


def as_json(deck: Deck) -> dict[str, object]:
    values = [
        {
            "simplest": value.simplest,
            "forms": [
                {
                    "text": maths_of(form.text),
                    "face": face_id(form.text),
                    "level": form.level,
                    "skills": skills_of(form.text, deck.kind, value.simplest),
                }
                for form in value.forms
            ],
        }
        for value in deck.values
    ]
    settings = {"id": deck.id, "title": deck.title, "positive_letters": deck.positive_letters}
    return {**settings, "kind": deck.kind.id, "values": values}


def check(options: Namespace) -> None:
    deck = deck_in(options.file)
    verdict = check_deck(deck)
    print(f"{deck.title or 'No title'}: {len(deck.values)} values, {count_forms(deck)} forms")
    for problem in verdict.problems:
        print(f"{'error' if problem.blocks else 'advice'}: {described(problem, deck)}")
    if verdict.combining is not None:
        print(f"Hands with a combination: {verdict.hands_in_100}%")
    if verdict.exposing is not None:
        print(f"Forms where a typical mistake gives another value: {verdict.exposing:.0%}")
    if not verdict.playable:
        text = _("The deck can't be played. Error 1 of %(count)s: %(problem)s")
        first = described(verdict.blocking[0], deck)
        raise Refusal("deck", Message(text, count=len(verdict.blocking), problem=first))
    print("The deck can be played.")


def described(problem: Problem, deck: Deck) -> str:
    if problem.value is None:
        return str(problem.message)
    value = deck.values[problem.value]
    place = f"value {problem.value + 1}" + (f" ({value.simplest})" if value.simplest else "")
    form = "" if problem.form is None else f", form {value.forms[problem.form].text}"
    return f"{place}{form}: {problem.message}"


def paste(options: Namespace) -> None:
    sheet = read_sheet(worksheet_in(options.file), kind=KINDS.get(options.kind))
    if not sheet.deck.values:
        reasons = (told(note) for note in sheet.left_out if note.why)
        problem = _("There is no exercise in this file that can be read. %(problem)s")
        raise Refusal("empty", Message(problem, problem=next(reasons, "")))
    asked = [f"{one.message} {one.answer_text}." for one in sheet.asked]
    notes = [told(note) for note in sheet.notes if note.why]
    if options.json:
        deck = as_json(in_ascii(sheet.deck))
        left_out = [note.text for note in sheet.left_out]
        marks = [note.text for note in sheet.notes if note.sort == "mark"]
        print(json.dumps(deck | {"left_out": left_out, "marks": marks, "notes": asked + notes}))
        return
    print(write_deck(sheet.deck))
    for line in [*asked, *(told(note) for note in sheet.notes if note.sort != "mark")]:
        print(f"# {line}")


def told(note: Note) -> str:
    fate = "" if note.sort == "remark" else " is left out"
    return f"Line {note.line}{fate}: {note.text}" + (f" ({note.why})" if note.why else "")


def in_ascii(deck: Deck) -> Deck:
    def spelt(text: str) -> str:
        return deck.kind.to_text(read_card(text, deck.kind))

    values = (
        Value(spelt(value.simplest), tuple(replace(f, text=spelt(f.text)) for f in value.forms))
        for value in deck.values
    )
    return replace(deck, values=tuple(values))


def worksheet_in(path: Path) -> str:
    """A file that is cut short here is still too long, and is refused as that."""
    content = content_of(path, 4 * LONGEST_PASTE + 3)
    if content.startswith((b"%PDF", b"PK\x03", b"{\\rtf", b"\xd0\xcf")):
        raise Refusal("file-kind", NOT_TEXT)
    return decode(content) if len(content) <= 4 * LONGEST_PASTE else content.decode("latin-1")


def generate(options: Namespace) -> None:
    from games.cards import making

    print(write_deck(making.generate(options.topic, Random(options.seed))), end="")


def fill(options: Namespace) -> None:
    from games.cards import making

    print(write_deck(making.fill_in(deck_in(options.file), Random(options.seed))), end="")


def deck_in(path: Path) -> Deck:
    return read_deck(content_of(path, LARGEST_FILE))
