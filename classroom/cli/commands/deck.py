"""`kortlek deck`: list, show, check and generate decks."""

import json
from argparse import Namespace
from pathlib import Path
from random import Random

from classroom.cli.commands import Subparsers
from classroom.cli.commands.files import content_of
from games.cards.builtin import TITLES, builtin_deck
from games.cards.deck import Deck, count_forms
from games.cards.deck_file import LARGEST_FILE, read_deck, write_deck
from games.cards.problems import Problem
from games.cards.verdict import check_deck
from games.kinds.faces import face_id, maths_of
from games.learning.evidence import skills_of
from games.messages import Message, Refusal
from games.messages import gettext_noop as _


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("deck", help="list, show, check and generate decks")
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    actions.add_parser("list", help="the ids of the built-in decks").set_defaults(run=list_decks)

    action = actions.add_parser("show", help="print a built-in deck as a deck file")
    action.add_argument("id", metavar="ID", help="one of `kortlek deck list`")
    action.add_argument("--json", action="store_true", help="as JSON, with each form's skills")
    action.set_defaults(run=show)

    action = actions.add_parser("check", help="say what is wrong with a deck file")
    action.add_argument("file", metavar="FILE", type=Path)
    action.set_defaults(run=check)

    action = actions.add_parser("generate", help="print a new deck on a topic")
    action.add_argument("topic", metavar="TOPIC", help="one of `kortlek deck list`")
    action.add_argument("--seed", default="0", help="the same seed gives the same deck")
    action.set_defaults(run=generate)

    action = actions.add_parser("fill", help="print a deck file with what it lacks filled in")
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


def generate(options: Namespace) -> None:
    from games.cards import making

    print(write_deck(making.generate(options.topic, Random(options.seed))), end="")


def fill(options: Namespace) -> None:
    from games.cards import making

    print(write_deck(making.fill_in(deck_in(options.file), Random(options.seed))), end="")


def deck_in(path: Path) -> Deck:
    return read_deck(content_of(path, LARGEST_FILE))
