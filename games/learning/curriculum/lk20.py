"""Norway's competence aims (MAT01-06), in their own order. The summaries are model-written.

Years 8 to 10 are whole. Of earlier years, only aims that a skill serves are here.
"""

from games.learning.curriculum.syllabus import Aim, Syllabus
from games.messages import gettext_noop as _

_AIMS = (
    Aim(6, _("Geometric objects and their properties"), skills="angles", decks="angles"),
    Aim(
        6,
        _("Measures of area and volume"),
        skills="litres area-units cubic-units",
        decks="units:litres area-volume-units",
    ),
    Aim(6, _("Working out area and perimeter"), skills="area perimeter", decks="area-perimeter"),
    Aim(
        7,
        _("Translating between fractions, decimals and percentages"),
        skills="decimals percent reducing-fractions reading-figures",
        decks="fractions:converting number-forms",
    ),
    Aim(
        7,
        _("Arithmetic with fractions, decimals and percentages"),
        skills="decimals percent adding-fractions multiplying-fractions dividing-fractions",
        decks="fractions decimals percent:amount",
    ),
    Aim(7, _("Using negative numbers"), skills="negative-numbers", decks="negatives"),
    Aim(
        7,
        _("The order of operations in numerical expressions"),
        skills="arithmetic",
        decks="arithmetic",
    ),
    Aim(
        7,
        _("Strategies for solving equations"),
        skills="solving-equations",
        decks="first-equations",
    ),
    Aim(
        7,
        _("Estimating, and judging what is reasonable"),
        skills="rounding",
        decks="rounding:estimating",
    ),
    Aim(
        8,
        _("Calculating with powers and square roots"),
        skills="powers same-base power-of-bracket negative-exponents scientific-notation roots",
        decks="powers scientific",
    ),
    Aim(
        8,
        _("The laws of arithmetic as strategies"),
        skills="arithmetic distributing",
        decks="arithmetic:laws",
    ),
    Aim(
        8,
        _("Factorising, and its use in fractions"),
        skills="reducing-fractions cancelling",
        decks="fractions:reducing factorising:number",
    ),
    Aim(
        8,
        _("Patterns in numbers and figures"),
        skills="patterns",
        decks="patterns pattern-formulas",
    ),
    Aim(
        8,
        _("Making and explaining expressions with variables"),
        skills="words-to-maths substituting like-terms",
        decks="words two-letters:substituting linear:like-terms",
    ),
    Aim(
        8,
        _("Making and solving equations"),
        skills="solving-equations unknown-on-both-sides equations-with-brackets "
        "equations-with-denominators quadratic-equations",
        decks="first-equations equations quadratic-equations",
    ),
    Aim(8, _("Solving inequalities"), skills="inequalities", decks="inequalities"),
    Aim(
        8,
        _("Functions in practical situations"),
        skills="linear-functions",
        decks="linear-functions:costs",
    ),
    Aim(
        8,
        _("Functions as graphs, tables and formulas"),
        skills="linear-functions solving-for-y",
        decks="linear-functions",
    ),
    Aim(8, _("Programming and algorithms")),
    Aim(
        9,
        _("Problems with compound units"),
        skills="speed time-units length-units mass-units calculating-with-units proportion",
        decks="time-speed proportion:unit-price proportion:rates",
    ),
    Aim(
        9,
        _("Plane shapes, similarity and congruence"),
        skills="angles scale",
        decks="angles scale:similar",
    ),
    Aim(
        9,
        _("Using similarity and Pythagoras' theorem"),
        skills="scale pythagoras",
        decks="pythagoras scale:similar scale:real scale:drawn",
    ),
    Aim(9, _("How a triangle's sides are related"), skills="pythagoras", decks="pythagoras"),
    Aim(9, _("What changed conditions do to a geometric problem")),
    Aim(
        9, _("Surface area and volume of solids"), skills="volume area cubic-units", decks="volume"
    ),
    Aim(9, _("Judging statistics in the media")),
    Aim(9, _("Averages and spread"), skills="averages", decks="averages"),
    Aim(9, _("How data can be shown to favour a view")),
    Aim(
        9,
        _("Working out probabilities"),
        skills="probability counting",
        decks="probability counting",
    ),
    Aim(9, _("Simulating chance by programming")),
    Aim(
        10,
        _("The order of operations, and generalising algebraically"),
        skills="like-terms multiplying-terms distributing minus-bracket two-brackets cancelling",
        decks="linear two-letters quadratics factorising",
    ),
    Aim(10, _("The square theorems"), skills="square-rules", decks="quadratics:square-rules"),
    Aim(10, _("Systems of equations")),
    Aim(10, _("Comparing kinds of function with digital tools")),
    Aim(10, _("Slope, as change per unit"), skills="linear-functions", decks="linear-functions"),
    Aim(
        10,
        _("Percent change, growth factors and exponential functions"),
        skills="percent-change",
        decks="percent:factors percent:new-value",
    ),
    Aim(10, _("Buying, saving, loans and credit")),
    Aim(10, _("A project on personal finance")),
    Aim(10, _("Modelling, and judging models")),
    Aim(10, _("Exploring maths by programming")),
    Aim(10, _("Reading Python code")),
)

LK20 = Syllabus("no", _("Norway, LK20"), ("nb", "nn"), (8, 9, 10), _AIMS)
