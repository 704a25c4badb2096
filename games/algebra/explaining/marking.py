"""A step in MathML, with what it changed marked."""

from games.algebra.explaining.working import Step
from games.algebra.showing.mathml import to_mathml


def step_mathml(step: Step, *, decimal_sign: str = ".", label: str | None = None) -> str:
    whole = to_mathml(step.expr, decimal_sign=decimal_sign, label=label)
    opening, _end, rest = whole.partition(">")
    return f'{opening}><mrow class="changed">{rest.removesuffix("</math>")}</mrow></math>'
