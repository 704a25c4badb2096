"""`kortlek explain`: the steps to the simplest form, and what is wrong with an answer."""

import json
from argparse import Namespace
from collections.abc import Iterator

from classroom.cli.commands import Subparsers
from classroom.cli.commands.expression_input import (
    add_parser_without_options,
    batch_file,
    cells_of,
    lines_of,
    read_part,
    refuse_power_of_ten_beside,
)
from games.algebra import Expr, Verdict, counterexample, is_simplified, judge, parse, to_text
from games.algebra.explaining import (
    MISTAKES,
    OBSERVATIONS,
    RULES,
    Step,
    diagnose,
    faulty_steps,
    observe,
    steps,
)
from games.algebra.explaining.working import NEEDS_A_SIGN
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

USAGE = "kortlek explain EXPRESSION [ANSWER]\n       kortlek explain --batch FILE"
DESCRIPTION = """Prints the steps to the simplest form, and what went wrong in ANSWER. With --batch,
each line of FILE is EXPRESSION[<tab>ANSWER] and gets one line of JSON."""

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
        match options.words:
            case ["-h" | "--help"]:
                parser.print_help()
            case words if path := batch_file(words):
                for line in lines_of(path):
                    print(json.dumps(as_json(line)))
            case [expression, *answer] if len(answer) < 2 and "--batch" not in options.words:
                expr = parse(expression)
                print(*for_people(expr, *(read_answer(text, expr) for text in answer)), sep="\n")
            case _:
                parser.error("give an expression and perhaps an answer, or --batch and a file")

    parser.set_defaults(run=run)


def read_answer(text: str, question: Expr) -> Expr:
    heading = _("The answer. %(problem)s")
    answer = read_part(text, heading)
    refuse_power_of_ten_beside(text, question, heading)
    return answer


def as_json(line: str) -> dict[str, object]:
    result: dict[str, object] = {
        "simplest": None,
        "steps": [],
        "mistake": None,
        "observation": None,
    }
    expression, answer, *extra = [*cells_of(line), ""]
    try:
        if any(cell.strip() for cell in extra):
            problem = _("Write an expression, and perhaps one tab and an answer.")
            raise Refusal("syntax", Message(problem))
        expr = parse(expression)
        if answer.strip():
            given = read_answer(answer, expr)
            result["mistake"] = mistake = diagnose(expr, given)
            result["observation"] = None if mistake else observe(expr, given)
        found = steps(expr)
        result["simplest"] = to_text(last_line(expr, found))
        result["steps"] = [{"text": to_text(step.expr), "rule": step.rule} for step in found]
    except Refusal as refusal:
        result["error"] = str(refusal)
    return result


def last_line(expr: Expr, found: tuple[Step, ...]) -> Expr:
    return found[-1].expr if found else expr


def for_people(expr: Expr, answer: Expr | None = None) -> Iterator[str | Message]:
    found = steps(expr)
    texts = [to_text(step.expr) for step in found]
    width = max(map(len, texts), default=0)
    yield f"  {to_text(expr)}"
    for text, step in zip(texts, found, strict=True):
        yield f"= {text:{width}}   {RULES[step.rule].name}"
    if not is_simplified(last_line(expr, found)):
        yield NEEDS_A_SIGN
    elif not found:
        yield _("This is already as simple as it gets.")
    if answer is not None:
        verdict = judge(answer, last_line(expr, found))
        yield ""
        yield Message(VERDICTS[verdict], answer=to_text(answer))
        if verdict is Verdict.WRONG:
            yield from what_went_wrong(expr, answer)


def what_went_wrong(expr: Expr, answer: Expr) -> Iterator[str | Message]:
    if found := list(faulty_steps(expr, answer)):
        step, *others = found
        yield f"{MISTAKES[step.mistake].name} ({step.mistake})."
        yield f"  {to_text(step.before or expr)} -> {to_text(step.after)}"
        yield MISTAKES[step.mistake].advice
        if others:
            ids = ", ".join(other.mistake for other in others)
            yield Message(_("Other mistakes that give this answer: %(ids)s."), ids=ids)
        return
    if observation := observe(expr, answer):
        yield f"{OBSERVATIONS[observation].advice} ({observation})"
    if (example := counterexample(expr, answer)) and example.letters:
        yield Message(
            _("With %(letters)s, the expression is %(right)s but the answer is %(wrong)s."),
            letters=", ".join(f"{name} = {to_text(value)}" for name, value in example.letters),
            right=to_text(example.left),
            wrong=to_text(example.right),
        )
