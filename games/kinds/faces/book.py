"""The skills that faces train, and the first steps from a face to its maths."""

from games.algebra.explaining import Rule, Skill
from games.kinds.faces.designs import DESIGNS
from games.kinds.faces.mistakes import FAMILIES, MISTAKES
from games.kinds.kind import Book
from games.messages import gettext_noop as _

_SKILLS = (
    Skill("words-to-maths", _("Expressions from words")),
    Skill("substituting", _("The value of an expression")),
    Skill("rounding", _("Rounding")),
    Skill("percent-change", _("Percent change and change factors")),
    Skill("scale", _("Scale and similar shapes")),
    Skill("reading-figures", _("Numbers in figures and on the number line")),
    Skill("linear-functions", _("Linear functions")),
    Skill("patterns", _("Number patterns")),
    Skill("perimeter", _("Perimeter")),
    Skill("area", _("Area")),
    Skill("volume", _("Volume")),
    Skill("angles", _("Angles")),
    Skill("pythagoras", _("Pythagoras' theorem")),
    Skill("averages", _("Mean, median and range")),
    Skill("probability", _("Probability")),
    Skill("counting", _("Combinatorics")),
    Skill("proportion", _("Proportion and unit price")),
)
_RULES: list[Rule] = list(dict.fromkeys(design.rule for design in DESIGNS.values()))

BOOK = Book(_SKILLS, _RULES, FAMILIES, MISTAKES, ())
