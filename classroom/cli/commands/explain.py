"""`kortlek explain`: the steps to the simplest form, and what is wrong with an answer."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from classroom.cli.commands import Subparsers
from classroom.cli.commands.expression_input import (
    KIND_HELP,
    add_parser_without_options,
    batch_file,
    cells_of,
    kind_among,
    lines_of,
    under,
    usual_kind,
)
from games.algebra import Unreadable, Verdict
from games.algebra.explaining.working import NEEDS_A_SIGN
from games.kinds import DeckKind
from games.kinds.books import MISTAKES, OBSERVATIONS, RULES
from games.kinds.kind import Maths
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

USAGE = """kortlek explain EXPRESSION [ANSWER] [--kind KIND]
       kortlek explain --batch FILE [--kind KIND]"""
DESCRIPTION = f"""Prints the steps to the simplest form, and what went wrong in ANSWER. With
--batch, each line of FILE is EXPRESSION[<tab>ANSWER] and gets one line of JSON. {KIND_HELP}"""

VERDICTS = {
    Verdict.RIGHT: _("%(answer)s is right."),
    Verdict.UNSIMPLIFIED: _("%(answer)s is right, but it can be simplified further."),
    Verdict.WRONG: _("%(answer)s is not right."),
}


def add_to(subparsers: Subparsers) -> None:
    summary = "simplify step by step, and name the mistake in an answer"
    parser = add_parser_without_options(
        subparsers, "explain", summary=summary, usage=USAGE, description=DESCRIPTION
    )
    parser.add_argument("words", nargs="*", metavar="EXPRESSION", help="such as 5-(x+2)")

    def run(options: Namespace) -> None:
        kind, words = kind_among(options.words)
        match words:
            case ["-h" | "--help"]:
                parser.print_help()
            case words if path := batch_file(words):
                for line in lines_of(path):
                    print(json.dumps(as_json(line, kind)))
            case [expression, *answer] if len(answer) < 2 and "--batch" not in words:
                print(*for_people(kind or usual_kind(expression), expression, *answer), sep="\n")
            case _:
                parser.error("give an expression and perhaps an answer, or --batch and a file")

    parser.set_defaults(run=run)


def last_line(card: Maths, kind: DeckKind) -> Maths:
    steps = kind.steps(card)
    return steps[-1].expr if steps else card


def read_answer(answer: str, text: str, kind: DeckKind) -> Maths:
    card, simplest = kind.parse(text), ""
    # An answer can be explained although the card has no steps that can be shown.
    with suppress(Unreadable):
        simplest = kind.to_text(last_line(card, kind))
    with under(_("The answer. %(problem)s")):
        return kind.parse_beside(kind.as_meant(answer, text, simplest or text), card)


def as_json(line: str, kind: DeckKind | None) -> dict[str, object]:
    result: dict[str, object] = {
        "simplest": None,
        "steps": [],
        "mistake": None,
        "observation": None,
    }
    text, answer, *extra = [*cells_of(line), ""]
    kind = kind or usual_kind(text)
    try:
        if any(cell.strip() for cell in extra):
            problem = _("Write an expression, and perhaps one tab and an answer.")
            raise Refusal("syntax", Message(problem))
        card = kind.parse(text)
        if answer.strip():
            given = read_answer(answer, text, kind)
            result["mistake"] = mistake = next(kind.mistakes_behind(card, given), None)
            result["observation"] = None if mistake else kind.observation(card, given)
        steps = kind.steps(card)
        result["simplest"] = kind.to_text(steps[-1].expr if steps else card)
        result["steps"] = [{"text": kind.to_text(step.expr), "rule": step.rule} for step in steps]
    except Refusal as refusal:
        result["error"] = str(refusal)
    return result


def for_people(kind: DeckKind, text: str, answer: str | None = None) -> Iterator[str | Message]:
    card = kind.parse(text)
    given = None if answer is None else read_answer(answer, text, kind)
    steps, simplest = kind.steps(card), last_line(card, kind)
    lines = [kind.to_text(step.expr) for step in steps]
    width = max(map(len, lines), default=0)
    yield f"  {kind.to_text(card)}"
    for line, step in zip(lines, steps, strict=True):
        yield f"{kind.alike_sign} {line:{width}}   {RULES[step.rule].name}"
    if not kind.is_simplified(simplest):
        yield NEEDS_A_SIGN
    elif not steps:
        yield _("This is already as simple as it gets.")
    if given is not None:
        verdict = kind.judge(given, simplest)
        yield ""
        yield Message(VERDICTS[verdict], answer=kind.to_text(given))
        if verdict is Verdict.WRONG:
            yield from what_went_wrong(card, given, kind)


def what_went_wrong(card: Maths, answer: Maths, kind: DeckKind) -> Iterator[str | Message]:
    if found := list(kind.mistakes_behind(card, answer)):
        mistake, *others = found
        yield f"{MISTAKES[mistake].name} ({mistake})."
        if step := kind.faulty_step(card, answer, mistake):
            yield f"  {step.before or kind.to_text(card)} -> {step.after or kind.to_text(answer)}"
        yield MISTAKES[mistake].advice
        if others:
            ids = ", ".join(others)
            yield Message(_("Other mistakes that give this answer: %(ids)s."), ids=ids)
        return
    if observation := kind.observation(card, answer):
        yield f"{OBSERVATIONS[observation].advice} ({observation})"
    if (check := kind.check(card, answer)) and check.letters:
        letters = ", ".join(f"{name} = {value}" for name, value in check.letters)
        yield Message(kind.says_check, letters=letters, right=check.value, wrong=check.other)
