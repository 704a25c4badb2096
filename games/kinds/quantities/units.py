"""The units, their sizes, and how they are spelt in Swedish, Norwegian and English."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from games.messages import gettext_noop as _


class Dimension(NamedTuple):
    length: int = 0
    mass: int = 0
    time: int = 0

    def times(self, other: "Dimension", power: int = 1) -> "Dimension":
        return Dimension(*(own + power * its for own, its in zip(self, other, strict=True)))


NUMBER = Dimension()
LENGTH, AREA, VOLUME = (Dimension(length=power) for power in (1, 2, 3))
MASS, TIME = Dimension(mass=1), Dimension(time=1)


@dataclass(frozen=True, slots=True, eq=False)
class Base:
    """A unit that has a name of its own."""

    symbol: str
    dimension: Dimension
    size: Fraction
    """In metres, grams and seconds."""
    one: str
    several: str
    is_spelt_out: bool = False
    """Its symbol is little known, differs between the countries, or looks like a 1."""


class Unit(NamedTuple):
    base: Base
    power: int = 1
    per: "Unit | None" = None

    @property
    def dimension(self) -> Dimension:
        own = NUMBER.times(self.base.dimension, self.power)
        return own.times(self.per.dimension, -1) if self.per else own

    @property
    def size(self) -> Fraction:
        return _size_of(self)

    @property
    def is_in_litres(self) -> bool:
        return self.base.dimension == VOLUME

    def __str__(self) -> str:
        own = self.base.symbol + (f"^{self.power}" if self.power > 1 else "")
        return f"{own}/{self.per}" if self.per else own


@lru_cache(maxsize=512)
def _size_of(unit: Unit) -> Fraction:
    return unit.base.size**unit.power / (unit.per.size if unit.per else 1)


def _base(
    symbol: str, dimension: Dimension, size: str, one: str, several: str, *, spelt_out: bool = False
) -> Base:
    return Base(symbol, dimension, Fraction(size), one, several, spelt_out)


_BASES = (
    _base("nm", LENGTH, "1e-9", _("nanometre"), _("nanometres")),
    _base("um", LENGTH, "1e-6", _("micrometre"), _("micrometres")),
    _base("mm", LENGTH, "0.001", _("millimetre"), _("millimetres")),
    _base("cm", LENGTH, "0.01", _("centimetre"), _("centimetres")),
    _base("dm", LENGTH, "0.1", _("decimetre"), _("decimetres")),
    _base("m", LENGTH, "1", _("metre"), _("metres")),
    _base("km", LENGTH, "1000", _("kilometre"), _("kilometres")),
    _base("mil", LENGTH, "10000", _("Scandinavian mile"), _("Scandinavian miles")),
    _base("daa", AREA, "1000", _("decare"), _("decares")),
    _base("ha", AREA, "10000", _("hectare"), _("hectares")),
    _base("ml", VOLUME, "1e-6", _("millilitre"), _("millilitres")),
    _base("cl", VOLUME, "1e-5", _("centilitre"), _("centilitres")),
    _base("dl", VOLUME, "1e-4", _("decilitre"), _("decilitres")),
    _base("l", VOLUME, "0.001", _("litre"), _("litres"), spelt_out=True),
    _base("hl", VOLUME, "0.1", _("hectolitre"), _("hectolitres")),
    _base("ug", MASS, "1e-6", _("microgram"), _("micrograms")),
    _base("mg", MASS, "0.001", _("milligram"), _("milligrams")),
    _base("g", MASS, "1", _("gram"), _("grams")),
    _base("hg", MASS, "100", _("hectogram"), _("hectograms")),
    _base("kg", MASS, "1000", _("kilogram"), _("kilograms")),
    _base("ton", MASS, "1e6", _("tonne"), _("tonnes"), spelt_out=True),
    _base("ms", TIME, "0.001", _("millisecond"), _("milliseconds")),
    _base("s", TIME, "1", _("second"), _("seconds")),
    _base("min", TIME, "60", _("minute"), _("minutes")),
    _base("h", TIME, "3600", _("hour"), _("hours")),
    _base("d", TIME, "86400", _("day"), _("days"), spelt_out=True),
    _base("week", TIME, "604800", _("week"), _("weeks"), spelt_out=True),
)
UNITS = {base.symbol: Unit(base) for base in _BASES}
SQUARE_METRE = Unit(UNITS["m"].base, 2)
CUBIC_CENTIMETRE, CUBIC_DECIMETRE, CUBIC_METRE = (
    Unit(UNITS[symbol].base, 3) for symbol in ("cm", "dm", "m")
)

_PREFIXES = {
    "": [""],
    "n": ["nano"],
    "u": ["mikro", "micro"],
    "m": ["milli"],
    "c": ["centi", "senti"],
    "d": ["deci", "desi"],
    "h": ["hekto", "hecto"],
    "k": ["kilo"],
}
_WITH_PREFIXES = {
    "m": "meter meters metre metres metrar",
    "l": "liter liters litre litres litrar",
    "g": "gram grams",
    "s": "sekund sekunder sekundar second seconds",
}
_OTHER_SPELLINGS = {
    "um": "µm μm",
    "ug": "µg μg mcg",
    "daa": "dekar mål decare decares",
    "ha": "hektar hectare hectares",
    "l": "lit ltr ℓ",
    "g": "gr",
    "hg": "hekto",
    "kg": "kilo kilos",
    "ton": "tonn tons tonne tonnes",
    "s": "sek sec secs",
    "min": "mins minut minuter minutt minutter minuttar minute minutes",
    "h": "tim timme timma timmar time timer timar hr hrs hour hours",
    "d": "dygn døgn døger dag dagar dager day days",
    "week": "vecka veckor uke uker veke veker weeks",
}
_POWERS = {"kvadrat": 2, "kv": 2, "kubik": 3, "kubikk": 3, "kb": 3}


def _spellings() -> dict[str, Unit]:
    found = dict(UNITS)
    for symbol, words in _OTHER_SPELLINGS.items():
        found |= dict.fromkeys(words.split(), UNITS[symbol])
    for letter, prefixes in _PREFIXES.items():
        for symbol, words in _WITH_PREFIXES.items():
            if unit := UNITS.get(letter + symbol):
                found |= {prefix + word: unit for prefix in prefixes for word in words.split()}
    lengths = {word: unit for word, unit in found.items() if unit.dimension == LENGTH}
    for prefix, power in _POWERS.items():
        found |= {prefix + word: Unit(unit.base, power) for word, unit in lengths.items()}
    speed = UNITS["km"]._replace(per=UNITS["h"])
    return found | {"cc": CUBIC_CENTIMETRE} | dict.fromkeys(("kmh", "kmt", "kph"), speed)


SPELLINGS = _spellings()
"""In small letters. `t` is not here, since it is an hour or a tonne."""
