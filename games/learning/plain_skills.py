"""Each skill for a reader without maths: what it is for, and an easy card that needs it."""

from typing import NamedTuple

from games.cards.topics import TOPICS
from games.kinds import DeckKind
from games.learning.training import DECK_FOR
from games.messages import gettext_noop as _


class PlainSkill(NamedTuple):
    words: str
    """What a pupil who has the skill can do."""
    text: str
    answer: str
    kind: DeckKind


_SKILLS = {
    "arithmetic": (_("Do the parts of a calculation in the right order"), "2+3*4", "14"),
    "negative-numbers": (_("Calculate with numbers below zero"), "3-(-5)", "8"),
    "decimals": (_("Calculate with numbers that have decimals"), "0.3*0.2", "0.06"),
    "percent": (_("Work out a percentage of an amount"), "[percent-of 25 80]", "20"),
    "reducing-fractions": (_("Write a fraction with numbers as small as possible"), "6/8", "3/4"),
    "adding-fractions": (_("Add and subtract parts of a whole"), "1/2+1/3", "5/6"),
    "multiplying-fractions": (_("Work out a part of a part"), "(1/2)*(3/4)", "3/8"),
    "dividing-fractions": (_("Work out how many times a part fits into something"), "3:(1/2)", "6"),
    "like-terms": (
        _("Tidy up a sum with letters, by adding what belongs together"), "3x+2+4x", "7x+2"
    ),
    "multiplying-terms": (_("Multiply when letters stand for numbers"), "2*3x", "6x"),
    "distributing": (
        _("Multiply everything in a bracket by the number before it"), "3(x+2)", "3x+6"
    ),
    "minus-bracket": (_("Take away everything that stands in a bracket"), "10-(x+2)", "8-x"),
    "two-brackets": (
        _("Multiply each part of one bracket by each part of another"), "(x+2)(x+3)", "x^2+5x+6"
    ),
    "square-rules": (
        _("Use short cuts to multiply two brackets that are nearly or quite alike"),
        "(x+3)^2", "x^2+6x+9",
    ),
    "cancelling": (_("Make a fraction with letters simpler"), "(2x+6)/2", "x+3"),
    "powers": (_("Multiply a number by itself several times"), "2^3", "8"),
    "same-base": (
        _("Use the small raised numbers to multiply and divide quickly"), "x^2*x^3", "x^5"
    ),
    "power-of-bracket": (_("Multiply a whole bracket by itself several times"), "(2x)^3", "8x^3"),
    "negative-exponents": (_("Know what a small raised zero or minus means"), "2^-3", "1/8"),
    "scientific-notation": (
        _("Write very large and very small numbers in a short way"), "24*10^2", "2.4*10^3"
    ),
    "roots": (_("Find which number times itself gives a certain number"), "sqrt(49)", "7"),
    "solving-equations": (_("Find the number that a letter stands for"), "2x+3=11", "x=4"),
    "unknown-on-both-sides": (
        _("Find the unknown number when it is on both sides of the equals sign"), "5x=2x+12", "x=4"
    ),
    "equations-with-brackets": (
        _("Find the unknown number when it is inside a bracket"), "2(x+1)=10", "x=4"
    ),
    "equations-with-denominators": (
        _("Find the unknown number when it is part of a fraction"), "(x+1)/2=4", "x=7"
    ),
    "quadratic-equations": (
        _("Find the unknown number when it is multiplied by itself"), "x^2=49", "x=-7 or x=7"
    ),
    "inequalities": (
        _("Find all the numbers that make one side larger than the other"), "2x+1>7", "x>3"
    ),
    "solving-for-y": (_("Rewrite a formula so that one letter stands alone"), "y-5x=10", "y=5x+10"),
    "length-units": (
        _("Change between metres, centimetres and other lengths"), "250 cm = ? m", "2.5 m"
    ),
    "mass-units": (_("Change between kilos, grams and other weights"), "1.5 kg = ? g", "1500 g"),
    "litres": (_("Change between litres, decilitres and millilitres"), "0.25 l = ? ml", "250 ml"),
    "area-units": (
        _("Change between square metres and other measures of a surface"),
        "3 m^2 = ? dm^2", "300 dm^2",
    ),
    "cubic-units": (
        _("Change between cubic metres and other measures of space"), "2 m^3 = ? dm^3", "2000 dm^3"
    ),
    "time-units": (_("Change between hours, minutes and seconds"), "1.5 h = ? min", "90 min"),
    "speed": (
        _("Work out how fast, how far or how long a trip is"), "120 km / 2 h = ? km/h", "60 km/h"
    ),
    "calculating-with-units": (
        _("Calculate with measures that are given in different units"),
        "2 m + 30 cm = ? cm", "230 cm",
    ),
    "words-to-maths": (_("Turn words into maths with letters"), "[less-than 3 x]", "x-3"),
    "substituting": (
        _("Put a number in place of a letter, and work it out"), "[value-of 3x+2 4]", "14"
    ),
    "rounding": (
        _("Round a number, and tell about how large an answer is"), "[round-tenths 3.46]", "3.5"
    ),
    "percent-change": (_("Calculate with rises and falls in per cent"), "[rise 200 15]", "230"),
    "scale": (
        _("Go between a map or a drawing and the real size"), "[scale-real 300 4 cm]", "12 m"
    ),
    "reading-figures": (
        _("Read a number from a picture or a number line"), "[shaded-bar 3 8]", "3/8"
    ),
    "linear-functions": (
        _("Write a formula for something that changes at a steady rate"),
        "[line-cost 10 15]", "y=15x+10",
    ),
    "patterns": (_("See how a row of numbers goes on"), "[pattern-term 2 3 10]", "29"),
    "perimeter": (
        _("Work out how far it is round a shape"), "[rectangle-perimeter 6 4 cm]", "20 cm"
    ),
    "area": (_("Work out how large a surface is"), "[rectangle-area 6 4 cm]", "24 cm^2"),
    "volume": (_("Work out how much a box or a tin holds"), "[box-volume 4 3 3 cm]", "36 cm^3"),
    "angles": (_("Work out a missing angle in a figure"), "[triangle-angle 50 60]", "70"),
    "pythagoras": (
        _("Work out a missing side of a triangle with a square corner"), "[hypotenuse 3 4]", "5"
    ),
    "averages": (
        _("Find the average of some numbers, and how spread out they are"), "[mean 1 2 6]", "3"
    ),
    "probability": (_("Work out how likely something is"), "[lottery 10 40]", "1/4"),
    "counting": (_("Count in how many ways things can be chosen"), "[outfits 4 3]", "12"),
    "proportion": (_("Compare prices and amounts, as in a shop"), "[kilo-price 3 60]", "20"),
}  # fmt: skip
PLAIN_SKILLS = {
    skill: PlainSkill(*entry, TOPICS[DECK_FOR[skill]].kind) for skill, entry in _SKILLS.items()
}
