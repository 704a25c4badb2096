"""Sweden's central content for years 7 to 9, in its own order. The summaries are model-written."""

from games.learning.curriculum.syllabus import Aim, Syllabus
from games.messages import gettext_noop as _

_ITEMS = (
    Aim(
        "numbers",
        _("Real numbers and their properties"),
        skills="negative-numbers reading-figures reducing-fractions roots",
        decks="negatives number-forms fractions:converting powers:roots",
    ),
    Aim("numbers", _("How the number system grew")),
    Aim(
        "numbers",
        _("Powers, scientific notation and prefixes"),
        skills="powers same-base power-of-bracket negative-exponents scientific-notation",
        decks="powers scientific",
    ),
    Aim(
        "numbers",
        _("The laws and rules of arithmetic"),
        skills="arithmetic distributing same-base power-of-bracket",
        decks="arithmetic powers:same-base",
    ),
    Aim(
        "numbers",
        _("Calculating with fractions and decimals"),
        skills="decimals reducing-fractions adding-fractions multiplying-fractions "
        "dividing-fractions",
        decks="fractions decimals",
    ),
    Aim(
        "numbers",
        _("Estimating, and judging what is reasonable"),
        skills="rounding",
        decks="rounding:estimating",
    ),
    Aim(
        "algebra",
        _("Equality, and the equals sign in equations and functions"),
        skills="solving-equations unknown-on-both-sides solving-for-y",
        decks="first-equations equations:both-sides",
    ),
    Aim(
        "algebra",
        _("Variables in expressions, formulas and equations"),
        skills="like-terms multiplying-terms distributing minus-bracket two-brackets square-rules "
        "cancelling words-to-maths substituting inequalities",
        decks="linear words two-letters quadratics factorising inequalities",
    ),
    Aim(
        "algebra",
        _("Solving linear and simple quadratic equations"),
        skills="solving-equations unknown-on-both-sides equations-with-brackets "
        "equations-with-denominators quadratic-equations",
        decks="first-equations equations quadratic-equations",
    ),
    Aim(
        "algebra",
        _("Patterns in numbers and figures"),
        skills="patterns",
        decks="patterns pattern-formulas",
    ),
    Aim("algebra", _("Programming and algorithms")),
    Aim("geometry", _("Geometric objects and their properties"), skills="angles", decks="angles"),
    Aim(
        "geometry",
        _("Area, perimeter and volume, with changes of unit"),
        skills="perimeter area volume length-units litres area-units cubic-units "
        "calculating-with-units",
        decks="area-perimeter volume units area-volume-units",
    ),
    Aim(
        "geometry",
        _("Geometric theorems and formulas"),
        skills="pythagoras angles",
        decks="pythagoras angles",
    ),
    Aim(
        "geometry",
        _("Scale, in reducing and enlarging"),
        skills="scale",
        decks="scale:real scale:drawn scale:area-volume",
    ),
    Aim("geometry", _("Similar and congruent shapes"), skills="scale", decks="scale:similar"),
    Aim("statistics", _("Working out probabilities"), skills="probability", decks="probability"),
    Aim("statistics", _("Counting combinations"), skills="counting", decks="counting"),
    Aim(
        "statistics",
        _("Reading tables, charts and graphs"),
        skills="averages",
        decks="averages:diagrams averages:tables",
    ),
    Aim("statistics", _("Averages and spread"), skills="averages", decks="averages"),
    Aim(
        "relations",
        _("Proportionality"),
        skills="linear-functions scale proportion",
        decks="linear-functions:proportional proportion",
    ),
    Aim(
        "relations",
        _("Derived units, such as km/h and kr/kg"),
        skills="speed time-units mass-units calculating-with-units proportion",
        decks="time-speed proportion:unit-price proportion:rates",
    ),
    Aim(
        "relations",
        _("Percent and change factors"),
        skills="percent percent-change",
        decks="percent",
    ),
    Aim(
        "relations",
        _("The equation of a straight line, and rate of change"),
        skills="linear-functions solving-for-y",
        decks="linear-functions",
    ),
    Aim(
        "relations",
        _("Functions as graphs, tables and formulas"),
        skills="linear-functions",
        decks="linear-functions",
    ),
    Aim("problems", _("Strategies for solving problems")),
    Aim("problems", _("Posing mathematical questions")),
    Aim("problems", _("Simple mathematical models")),
)

LGR22 = Syllabus("se", _("Sweden, Lgr22"), ("sv",), (7, 8, 9), _ITEMS)
