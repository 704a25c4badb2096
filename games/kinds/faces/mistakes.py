"""The typical misreadings of faces. Each design says which answer they give on it."""

from typing import NamedTuple

from games.algebra.explaining import Example, Family, Mistake
from games.messages import gettext_noop as _

FAMILIES: list[Family] = []
MISTAKES: list[Mistake] = []


class _Group(NamedTuple):
    """A family whose mistakes share a remedy, and a hint unless they have their own."""

    family: Family
    hint: str
    remedy: str

    def __call__(
        self, mistake_id: str, skill: str, shown: str, name: str, advice: str, hint: str = ""
    ) -> Mistake:
        if self.family not in FAMILIES:
            FAMILIES.append(self.family)
        texts, examples = (
            (name, hint or self.hint, advice, self.remedy),
            (Example(*shown.split(" → ")),),
        )
        MISTAKES.append(Mistake(mistake_id, self.family.id, skill, *texts, examples))
        return MISTAKES[-1]


_words = _Group(
    Family("reading-words", _("From words to maths")),
    _("Read it again slowly. Try it with easy numbers first."),
    _("Have pupils try the sentence with easy numbers, and say their own expression in words."),
)
WORD_ORDER = _words(
    "word-order",
    "words-to-maths",
    "[less-than 3 x] → 3-x",
    _("Takes the numbers in the wrong order"),
    _("The order matters here. 3 less than 10 is 10 − 3."),
)
WORD_OPERATION = _words(
    "word-operation",
    "words-to-maths",
    "[times 3 x] → x+3",
    _("Takes a word for another operation"),
    _("Sum is plus, difference is minus, product is times and quotient is divided by."),
)
WORD_BRACKET = _words(
    "word-bracket",
    "words-to-maths",
    "[times-sum 3 x 2] → 3x+2",
    _("Leaves out the bracket that the words need"),
    _("The whole sum or difference is meant, so it needs a bracket."),
)
DIGITS_JOINED = _words(
    "digits-joined",
    "substituting",
    "[value-of 3x+2 4] → 36",
    _("Writes the letter's value as a further digit"),
    _("A number before a letter means times. If x is 4, 3x is 3 · 4."),
)
CUT_OFF = _words(
    "rounded-wrong-way",
    "rounding",
    "[round-tenths 3.46] → 3.4",
    _("Rounds the wrong way"),
    _("Look at the next digit. From 5 to 9 you round up, and from 0 to 4 down."),
    hint=_("Which two numbers does it lie between? Which of them is nearer?"),
)

_change = _Group(
    Family("change-and-scale", _("Change and scale")),
    _("What do you start from? Should the answer be larger or smaller than that?"),
    _("Draw the old and the new as two bars, and have pupils mark which one is the whole."),
)
CHANGE_ALONE = _change(
    "change-alone",
    "percent-change",
    "[rise 200 15] → 30",
    _("Gives the change for the new value"),
    _("That is only the change. Add it to the whole, or take it away."),
)
WRONG_WHOLE = _change(
    "wrong-whole",
    "percent-change",
    "[change 80 100] → 20%",
    _("Takes the wrong number as the whole"),
    _("A percentage is of the whole, or of the value before the change."),
)
ADDED_NOT_SCALED = _change(
    "added-not-scaled",
    "percent-change",
    "[rise 200 15] → 215",
    _("Adds where a factor is needed"),
    _("Find the factor and multiply by it. Adding doesn't keep the proportions."),
)
SCALED_WRONG_WAY = _change(
    "scaled-wrong-way",
    "percent-change",
    "[fall 200 15] → 230",
    _("Makes it larger for smaller, or the reverse"),
    _("It looks as if you went the wrong way. Decide first if it grows or shrinks."),
)
SCALED_AS_LENGTH = _change(
    "scaled-as-length",
    "scale",
    "[area-scale 5 2] → 10 cm^2",
    _("Scales an area or a volume like a length"),
    _("With sides twice as long, the area is 2 · 2 times as large, and the volume 2 · 2 · 2."),
)
RATE_UPSIDE_DOWN = _change(
    "rate-upside-down",
    "proportion",
    "[kilo-price 4 20] → 0.2",
    _("Divides the wrong way round for a rate"),
    _("The unit tells the order: kr per kg is kronor divided by kilograms."),
)
STOPPED_AT_ONE = _change(
    "stopped-at-one",
    "proportion",
    "[other-amount 3 45 5] → 15",
    _("Stops at the value of one part"),
    _("That is for one part. Multiply by as many as the card asks for."),
)

_parts = _Group(
    Family("parts-and-chances", _("Parts of a whole, and chances")),
    _("How many equal parts or outcomes are there in all? Count them again."),
    _("Have pupils count and write down the whole before the part, and list all the outcomes."),
)
PART_TO_PART = _parts(
    "part-to-part",
    "reading-figures",
    "[shaded-bar 3 8] → 3/5",
    _("Compares the part with the rest"),
    _("The denominator counts all of them, not only the others."),
)
OTHER_PART = _parts(
    "other-part",
    "reading-figures",
    "[shaded-bar 3 8] → 5/8",
    _("Counts the other part"),
    _("You counted the ones that the card doesn't ask for."),
)
STEP_MISREAD = _parts(
    "step-misread",
    "reading-figures",
    "[number-line 0 1 5 2] → 0.2",
    _("Takes each step on a number line as a tenth"),
    _("Count the steps between two numbers on the line, to see what one step is worth."),
)
MARKS_COUNTED = _parts(
    "marks-counted",
    "reading-figures",
    "[number-line 0 1 4 2] → 3/5",
    _("Counts the marks instead of the steps"),
    _("Count the steps between the marks, not the marks themselves."),
)
OUTCOMES_MISCOUNTED = _parts(
    "outcomes-miscounted",
    "probability",
    "[dice-sum 7] → 1/11",
    _("Miscounts the outcomes"),
    _("List the outcomes that are equally likely, and mark exactly those that count."),
)
CHANCES_ADDED = _parts(
    "chances-added",
    "probability",
    "[spinner-twice 1 4] → 1/2",
    _("Adds the chances of two steps"),
    _("When both must happen, multiply the chances."),
)

_counting = _Group(
    Family("counting-ways", _("Counting the ways")),
    _("How many choices are there at each step? Begin a tree diagram."),
    _("Have pupils list all the ways in a small case, and compare the list with a tree diagram."),
)
CHOICES_ADDED = _counting(
    "choices-added",
    "counting",
    "[outfits 4 3] → 7",
    _("Adds the choices instead of multiplying"),
    _("Each first choice goes with every second choice, so multiply."),
)
ORDER_MISJUDGED = _counting(
    "order-misjudged",
    "counting",
    "[handshakes 5] → 20",
    _("Misjudges whether the order matters"),
    _("Is A and B the same as B and A here? Only then is the pair counted once."),
)
REPEATS_MISJUDGED = _counting(
    "repeats-misjudged",
    "counting",
    "[medals 5] → 25",
    _("Lets the same one be chosen again"),
    _("One that is chosen is gone, so the next step has one choice fewer."),
)

_shapes = _Group(
    Family("measuring-shapes", _("Measuring shapes")),
    _("What does the card ask for? Write the formula before you put in the numbers."),
    _("Have pupils colour what is asked for in a sketch, and estimate it before they calculate."),
)
OTHER_MEASURE = _shapes(
    "other-measure",
    "area",
    "[rectangle-area 6 4] → 20",
    _("Mixes up perimeter, area and volume"),
    _("The perimeter is the way round, the area covers the surface, and the volume fills it."),
)
SIDES_LEFT_OUT = _shapes(
    "sides-left-out",
    "perimeter",
    "[rectangle-perimeter 6 4] → 10",
    _("Counts only the sides that have a number"),
    _("The sides without a number count too."),
)
NOT_DIVIDED = _shapes(
    "not-divided",
    "area",
    "[triangle-area 6 4] → 24",
    _("Forgets to divide in a formula"),
    _("A triangle is half a rectangle. A cone or a pyramid is a third of a cylinder or a prism."),
)
RADIUS_OR_DIAMETER = _shapes(
    "radius-or-diameter",
    "area",
    "[circle-area-d 2] → 12.56",
    _("Mixes up radius and diameter"),
    _("The diameter goes all the way across. The radius is half of it."),
)
WHOLE_CIRCLE = _shapes(
    "whole-circle",
    "area",
    "[sector 90 2] → 12.56 cm^2",
    _("Takes the whole circle for a part of it"),
    _("The angle tells which share of the circle it is. 90° is 90/360 of it."),
)
WRONG_ANGLE_SUM = _shapes(
    "wrong-angle-sum",
    "angles",
    "[triangle-angle 50 60] → 250",
    _("Uses the wrong angle sum"),
    _("A triangle and a straight line have 180°. A quadrilateral has 360°."),
)
SQUARES_LEFT_OUT = _shapes(
    "squares-left-out",
    "pythagoras",
    "[hypotenuse 3 4] → 7",
    _("Uses Pythagoras without the squares"),
    _("Pythagoras' theorem is about the squares of the sides: a² + b² = c²."),
)
ROOT_LEFT_OUT = _shapes(
    "root-left-out",
    "pythagoras",
    "[hypotenuse 3 4] → 25",
    _("Stops before the square root"),
    _("That is the square of the side. Take the square root."),
)

_lines = _Group(
    Family("reading-lines", _("Graphs, tables and patterns")),
    _("Test your answer with two of the points or columns on the card."),
    _("Have pupils mark the value at 0 and one step to the right, in both a graph and a table."),
)
SLOPE_FOR_INTERCEPT = _lines(
    "slope-and-intercept-swapped",
    "linear-functions",
    "[graph 2 1] → y=x+2",
    _("Swaps the slope and the starting value"),
    _("The number before x is the change for each step. The other is the value where x is 0."),
)
SLOPE_SIGN = _lines(
    "slope-sign",
    "linear-functions",
    "[graph -2 1] → y=2x+1",
    _("Gives the slope the wrong sign"),
    _("If y falls as x grows, the slope is negative. If y rises, it is positive."),
)
SLOPE_MISCOUNTED = _lines(
    "slope-miscounted",
    "linear-functions",
    "[graph 2 1] → y=0.5x+1",
    _("Doesn't divide the change in y by the change in x"),
    _("The slope is the change in y divided by the change in x."),
)
FIRST_AS_START = _lines(
    "first-as-start",
    "linear-functions",
    "[table 2 1 1 2 3] → y=2x+3",
    _("Takes the first value as the value at 0"),
    _("The first value shown is not the one at 0. Count your way to 0 first."),
    hint=_("At which place is the first value on the card? Count the steps from there."),
)

_averages = _Group(
    Family("averages", _("Mean, median and range")),
    _("Which measure does the card ask for? Write out all the values in order."),
    _("Line up the values in order, and find every measure for the same values side by side."),
)
OTHER_AVERAGE = _averages(
    "other-average",
    "averages",
    "[mean 1 2 6] → 2",
    _("Gives another measure than the one asked for"),
    _(
        "The mean is the sum shared equally, the median is the middle value, the mode is the most "
        "common, and the range is the largest minus the smallest."
    ),
)
NOT_SORTED = _averages(
    "not-sorted",
    "averages",
    "[median 5 9 2] → 9",
    _("Takes the middle value without sorting"),
    _("Put the values in order of size before you take the middle one."),
)
FREQUENCIES_IGNORED = _averages(
    "frequencies-ignored",
    "averages",
    "[frequency-mean 1 3 2 1 6 1] → 3",
    _("Counts each value in a frequency table once"),
    _("The frequency tells how many times each value counts."),
)
