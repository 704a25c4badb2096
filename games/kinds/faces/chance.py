"""The probability of an event with dice, a spinner or a bag of marbles."""

from collections.abc import Callable
from itertools import product

from games.algebra.explaining import Mistake, Rule
from games.kinds.faces import mistakes as m
from games.kinds.faces.data import need_possible, numbers, whole
from games.kinds.faces.drawing import (
    WIDTH,
    Drawing,
    Point,
    arc_to,
    box,
    circle,
    line,
    path,
    polygon,
)
from games.kinds.faces.face import Design, Face, Picture
from games.kinds.faces.parts import MOST_SECTORS, sectors
from games.messages import Message
from games.messages import gettext_noop as _

COUNT = Rule("count-outcomes", _("Favourable outcomes over all outcomes"), "probability")
MULTIPLY = Rule("multiply-chances", _("Multiply the chances of the steps"), "probability")

_FACES, _SUMS = range(1, 7), range(2, 13)
_MOST_MARBLES = 12
_ONE_OF = (_("P(%(a)s)"), _("P(%(a)s or %(b)s)"), _("P(%(a)s, %(b)s or %(c)s)"))


def _of(favourable: int, possible: int) -> tuple[str, dict[Mistake, str]]:
    rest = possible - favourable
    wrong = {m.OTHER_PART: f"{rest}/{possible}", m.PART_TO_PART: f"{favourable}/{rest}"}
    return f"{favourable}/{possible}", wrong


def _cube(corner: Point) -> str:
    """Seen from a corner, so that it is not taken for a throw that has been made."""
    back, side = 7 - 7j, 22
    right, below = corner + side, corner + side + side * 1j
    faces = polygon(corner, corner + back, right + back, right)
    faces += polygon(right, right + back, below + back, below)
    pips = [corner + side * at for at in (0.25 + 0.25j, 0.5 + 0.5j, 0.75 + 0.75j)]
    small = (corner + side / 2 + back / 2, right + back / 2 + 6j, right + back / 2 + 16j)
    return (
        path(faces, "pale")
        + path(box(corner, side, side))
        + path((line(pip, pip) for pip in pips), "pips")
        + "".join(circle(pip, 0.9, "solid") for pip in small)
    )


def _one_die(asks: Message, counts: Callable[[int], bool], limit: int | None = None) -> Face:
    favourable = sum(map(counts, _FACES))
    maths, wrong = _of(favourable, len(_FACES))
    if limit is not None:
        wrong = {m.OUTCOMES_MISCOUNTED: f"{favourable + 1}/{len(_FACES)}", **wrong}
    said = Message(_("An ordinary die is thrown."))
    return Face(Picture(asks, Drawing(33, _cube(30 + 9j)), said), maths, wrong)


def _die_shows(data: list[str]) -> Face:
    faces = [whole(number, 1, 6) for number in numbers(data, 1, len(_ONE_OF))]
    need_possible(len(set(faces)) == len(faces))
    asks = Message(_ONE_OF[len(faces) - 1], **dict(zip("abc", faces, strict=False)))
    return _one_die(asks, faces.__contains__)


def _die(design_id: str, example: str, asks: str, counts: Callable[..., bool]) -> Design:
    """`counts` takes the throw, and then the design's number if it has one."""

    def read(data: list[str]) -> Face:
        given = [whole(number, 1, 6) for number in numbers(data, len(example.split()))]
        question = Message(asks, **dict(zip("a", given, strict=False)))
        limit = given[0] if given and design_id != "die-not" else None
        return _one_die(question, lambda throw: counts(throw, *given), limit)

    return Design(design_id, "dice", example, COUNT, read)


def _dice(
    design_id: str, example: str, asks: str, counts: Callable[..., bool], among: range = _SUMS
) -> Design:
    def read(data: list[str]) -> Face:
        given = [whole(n, among[0], among[-1]) for n in numbers(data, len(example.split()))]
        throws = [throw for throw in product(_FACES, _FACES) if counts(*throw, *given)]
        maths, wrong = _of(len(throws), len(_FACES) ** 2)
        if among is _SUMS and given:
            wrong[m.OUTCOMES_MISCOUNTED] = f"{len(set(map(sum, throws)))}/{len(_SUMS)}"
        elif given:
            wrong[m.CHANCES_ADDED] = "1/6+1/6"
        picture = Picture(
            Message(asks, **dict(zip("a", given, strict=False))),
            Drawing(33, _cube(12 + 9j) + _cube(49 + 9j)),
            Message(_("Two ordinary dice are thrown.")),
        )
        return Face(picture, maths, wrong)

    return Design(design_id, "dice", example, COUNT, read)


def _spinner(data: list[str]) -> tuple[int, int, Drawing, Message]:
    given = numbers(data, 2)
    parts = whole(given[1], 2, MOST_SECTORS)
    shaded = whole(given[0], 1, parts - 1)
    middle = complex(WIDTH / 2, 27)
    pointer = path(polygon(middle - 19j, middle - 4 - 26j, middle + 4 - 26j), "solid")
    drawing = Drawing(50, sectors(middle, 22, shaded, parts) + circle(middle, 2, "solid") + pointer)
    said = _("A spinner with %(parts)s equal fields: %(shaded)s shaded and the rest white.")
    return shaded, parts, drawing, Message(said, parts=parts, shaded=shaded)


def _bag(data: list[str]) -> tuple[int, int, Drawing, Message]:
    given = numbers(data, 2)
    black = whole(given[0], 1, _MOST_MARBLES - 1)
    count = black + whole(given[1], 1, _MOST_MARBLES - black)
    columns = max(3, -(-count // 2))
    first = complex(WIDTH / 2 - 5.5 * (columns - 1), 29)
    marbles = "".join(
        circle(first + 11 * complex(n % columns, -(n // columns)), 4.2, look)
        for n, look in enumerate(["solid"] * black + ["white"] * (count - black))
    )
    left, right, corner = first.real - 9, WIDTH - first.real + 9, 7 + 7j
    sack = line(left + 5 + 2j, left + 8 + 6j, left + 13j, left + 30j)
    sack += arc_to(left + 7 + 37j, corner, clockwise=False) + f"H{right - 7:g}"
    sack += arc_to(right + 30j, corner, clockwise=False)
    sack += line(right + 30j, right + 13j, right - 8 + 6j, right - 5 + 2j)
    said = _("A bag of marbles: %(black)s black and %(white)s white.")
    description = Message(said, black=black, white=count - black)
    return black, count, Drawing(39, path(sack) + marbles), description


_THINGS = {"spinner": _spinner, "bag": _bag}


def _once(design_id: str, example: str, asks: str, *, white: bool = False) -> Design:
    thing = design_id.partition("-")[0]

    def read(data: list[str]) -> Face:
        dark, count, drawing, said = _THINGS[thing](data)
        picture = Picture(Message(asks), drawing, said)
        return Face(picture, *_of(count - dark if white else dark, count))

    return Design(design_id, thing, example, COUNT, read)


def _twice(design_id: str, example: str, asks: str, *, put_back: bool = True) -> Design:
    thing = design_id.partition("-")[0]

    def read(data: list[str]) -> Face:
        dark, count, drawing, said = _THINGS[thing](data)
        first, fewer = f"{dark}/{count}", f"{dark - 1}/{count - 1}"
        second, other = (first, fewer) if put_back else (fewer, first)
        wrong = {m.CHANCES_ADDED: f"{first}+{second}"}
        if thing == "bag":
            wrong[m.OUTCOMES_MISCOUNTED] = f"({first})*({other})"
        return Face(Picture(Message(asks), drawing, said), f"({first})*({second})", wrong)

    return Design(design_id, thing, example, MULTIPLY, read)


DESIGNS = (
    Design("die", "dice", "5 6", COUNT, _die_shows),
    _die("die-above", "4", _("P(more than %(a)s)"), lambda throw, a: throw > a),
    _die("die-below", "3", _("P(less than %(a)s)"), lambda throw, a: throw < a),
    _die("die-not", "6", _("P(not %(a)s)"), lambda throw, a: throw != a),
    _die("die-even", "", _("P(even)"), lambda throw: throw % 2 == 0),
    _die("die-odd", "", _("P(odd)"), lambda throw: throw % 2 == 1),
    _dice("dice-sum", "7", _("P(sum = %(a)s)"), lambda one, other, a: one + other == a),
    _dice("dice-above", "9", _("P(sum > %(a)s)"), lambda one, other, a: one + other > a),
    _dice("dice-below", "5", _("P(sum < %(a)s)"), lambda one, other, a: one + other < a),
    _dice("dice-same", "", _("P(both alike)"), lambda one, other: one == other),
    _dice("dice-both", "6", _("P(both %(a)s)"), lambda one, other, a: one == other == a, _FACES),
    _once("spinner", "3 8", _("P(shaded)")),
    _once("spinner-white", "3 8", _("P(white)"), white=True),
    _twice("spinner-twice", "1 4", _("P(shaded twice in a row)")),
    _once("bag", "3 5", _("P(black)")),
    _once("bag-white", "3 5", _("P(white)"), white=True),
    _twice("bag-twice", "3 5", _("P(2 black), the first put back")),
    _twice("bag-two", "3 5", _("P(2 black), none put back"), put_back=False),
)
