"""The phrases about shapes. Their lengths are in centimetres."""

from functools import partial

from games.algebra.explaining import Rule
from games.kinds.faces import mistakes as m
from games.kinds.faces import shapes
from games.kinds.faces.data import bracketed, need_possible, numbers
from games.kinds.faces.phrase import phrase
from games.kinds.faces.words import SCALE
from games.messages import gettext_noop as _

_RULES = {design.rule.id: design.rule for design in shapes.DESIGNS}
_PERIMETER, _AREA, _VOLUME = _RULES["find-perimeter"], _RULES["find-area"], _RULES["find-volume"]
_ROUND, _PYTHAGORAS = _RULES["find-circumference"], _RULES["use-pythagoras"]
_SIDES_FROM_AREA = Rule("side-from-area", _("Find the missing side first"), "perimeter")
_SIDES_FROM_PERIMETER = Rule("side-from-perimeter", _SIDES_FROM_AREA.name, "area")
_AREA_SCALE = Rule("square-the-scale", _("The area grows by the factor squared"), "scale")
_VOLUME_SCALE = Rule("cube-the-scale", _("The volume grows by the factor cubed"), "scale")

_measured = partial(phrase, kind_id="quantities")
_HYPOTENUSE = "sqrt({a}^2+{b}^2)", {m.SQUARES_LEFT_OUT: "{a}+{b}", m.ROOT_LEFT_OUT: "{a}^2+{b}^2"}
_LEG = "sqrt({a}^2-{b}^2)", {m.SQUARES_LEFT_OUT: "{a}-{b}", m.ROOT_LEFT_OUT: "{a}^2-{b}^2"}


def _of_a_circle(formula: str, *texts: str) -> str:
    angle, radius = numbers(texts, 2)
    need_possible(0 < angle < 360 and radius > 0)
    top, bottom = (angle / 360).as_integer_ratio()
    return f"({f'{top}*' * (top > 1)}{formula.format(bracketed(radius))})/{bottom}"


# fmt: off
DESIGNS = (
    _measured("sides-perimeter", _("Rectangle, %(a)s\u00a0cm by %(b)s\u00a0cm. Perimeter?"), "6 4",
              _PERIMETER, "2*{a} cm+2*{b} cm",
              {m.OTHER_MEASURE: "({a}*{b}) cm", m.SIDES_LEFT_OUT: "({a}+{b}) cm"}),
    _measured("sides-area", _("Rectangle, %(a)s\u00a0cm by %(b)s\u00a0cm. Area?"), "6 4", _AREA,
              "{a} cm*{b} cm", {m.OTHER_MEASURE: "(2*{a}+2*{b}) cm^2"}),
    _measured("base-height-area", _("Triangle, base %(a)s\u00a0cm, height %(b)s\u00a0cm. Area?"),
              "6 4", _AREA, "({a} cm*{b} cm)/2", {m.NOT_DIVIDED: "({a}*{b}) cm^2"}),
    _measured("area-to-perimeter",
              _("Rectangle of %(a)s\u00a0cm², one side %(b)s\u00a0cm. Perimeter?"), "24 6",
              _SIDES_FROM_AREA, "2*({b} cm+{a} cm^2/({b} cm))",
              {m.SIDES_LEFT_OUT: "({b}+{a}/{b}) cm"}),
    _measured("perimeter-to-area",
              _("Rectangle, perimeter %(a)s\u00a0cm, one side %(b)s\u00a0cm. Area?"), "20 6",
              _SIDES_FROM_PERIMETER, "{b} cm*({a} cm/2-{b} cm)",
              {m.SIDES_LEFT_OUT: "({b}*({a}-{b})) cm^2"}),

    _measured("diameter-perimeter",
              _("Circle, diameter %(a)s\u00a0cm. Perimeter? π\u00a0≈\u00a03.14"), "10", _ROUND,
              "3.14*{a} cm", {m.RADIUS_OR_DIAMETER: "(2*3.14*{a}) cm"}),
    _measured("radius-perimeter", _("Circle, radius %(a)s\u00a0cm. Perimeter? π\u00a0≈\u00a03.14"),
              "5", _ROUND, "3.14*2*{a} cm",
              {m.RADIUS_OR_DIAMETER: "(3.14*{a}) cm", m.OTHER_MEASURE: "(3.14*{a}^2) cm"}),
    _measured("radius-area", _("Circle, radius %(a)s\u00a0cm. Area? π\u00a0≈\u00a03.14"), "3",
              _AREA, "3.14*({a} cm)^2", {m.OTHER_MEASURE: "(3.14*2*{a}) cm^2"}),
    _measured("diameter-area", _("Circle, diameter %(a)s\u00a0cm. Area? π\u00a0≈\u00a03.14"), "6",
              _AREA, "3.14*({a} cm/2)^2",
              {m.RADIUS_OR_DIAMETER: "(3.14*{a}^2) cm^2", m.OTHER_MEASURE: "(3.14*{a}) cm^2"}),
    _measured("arc", _("Arc of %(a)s°, radius %(b)s\u00a0cm. Length? π\u00a0≈\u00a03.14"), "90 4",
              Rule("share-of-perimeter", _("Take that share of the whole circle"), "perimeter"),
              partial(_of_a_circle, "3.14*2*{} cm"),
              {m.WHOLE_CIRCLE: "(3.14*2*{b}) cm", m.RADIUS_OR_DIAMETER: "({a}*3.14*{b}/360) cm"}),
    _measured("sector", _("Sector of %(a)s°, radius %(b)s\u00a0cm. Area? π\u00a0≈\u00a03.14"),
              "90 4", Rule("share-of-area", _("Take that share of the whole circle"), "area"),
              partial(_of_a_circle, "3.14*({} cm)^2"),
              {m.WHOLE_CIRCLE: "(3.14*{b}^2) cm^2", m.OTHER_MEASURE: "({a}*3.14*{b}/180) cm^2"}),

    _measured("prism", _("Prism, base %(a)s\u00a0cm², height %(b)s\u00a0cm. Volume?"), "12 5",
              _VOLUME, "{a} cm^2*{b} cm", {m.OTHER_MEASURE: "({a}^2*{b}) cm^3"}),
    _measured("pyramid", _("Pyramid, base %(a)s\u00a0cm², height %(b)s\u00a0cm. Volume?"), "12 5",
              _VOLUME, "({a} cm^2*{b} cm)/3", {m.NOT_DIVIDED: "({a}*{b}) cm^3"}),
    _measured("cylinder",
              _("Cylinder, d=%(a)s\u00a0cm, h=%(b)s\u00a0cm. Volume? π\u00a0≈\u00a03.14"), "4 5",
              _VOLUME, "3.14*({a} cm/2)^2*{b} cm", {m.RADIUS_OR_DIAMETER: "(3.14*{a}^2*{b}) cm^3"}),
    _measured("cone", _("Cone, d=%(a)s\u00a0cm, h=%(b)s\u00a0cm. Volume? π\u00a0≈\u00a03.14"),
              "6 5", _VOLUME, "(3.14*({a} cm/2)^2*{b} cm)/3",
              {m.NOT_DIVIDED: "(3.14*({a}/2)^2*{b}) cm^3",
               m.RADIUS_OR_DIAMETER: "(3.14*{a}^2*{b}/3) cm^3"}),
    _measured("sphere", _("Sphere, radius %(a)s\u00a0cm. Volume? π\u00a0≈\u00a03.14"), "3", _VOLUME,
              "(4*3.14*({a} cm)^3)/3", {m.NOT_DIVIDED: "(4*3.14*{a}^3) cm^3"}),
    _measured("edges-surface",
              _("Cuboid, %(a)s\u00a0×\u00a0%(b)s\u00a0×\u00a0%(c)s\u00a0cm. Surface area?"),
              "5 3 2", _RULES["find-surface"], "2*({a} cm*{b} cm+{a} cm*{c} cm+{b} cm*{c} cm)",
              {m.OTHER_MEASURE: "({a}*{b}*{c}) cm^2",
               m.SIDES_LEFT_OUT: "({a}*{b}+{a}*{c}+{b}*{c}) cm^2"}),

    phrase("squares-hypotenuse",
           _("a²\u00a0=\u00a0%(a)s and b²\u00a0=\u00a0%(b)s. The hypotenuse c?"), "9 16",
           _PYTHAGORAS, "sqrt({a}+{b})", {m.ROOT_LEFT_OUT: "{a}+{b}"}),
    phrase("squares-leg", _("c²\u00a0=\u00a0%(a)s and a²\u00a0=\u00a0%(b)s. The leg b?"), "25 9",
           _PYTHAGORAS, "sqrt({a}-{b})", {m.ROOT_LEFT_OUT: "{a}-{b}"}),
    phrase("diagonal", _("Rectangle, %(a)s\u00a0cm by %(b)s\u00a0cm. Diagonal?"), "4 3",
           _PYTHAGORAS, *_HYPOTENUSE, unit="cm"),
    phrase("walk", _("%(a)s\u00a0km north, %(b)s\u00a0km east. How far from the start?"), "4 3",
           _PYTHAGORAS, *_HYPOTENUSE, unit="km"),
    phrase("diagonal-side",
           _("Rectangle, diagonal %(a)s\u00a0cm, one side %(b)s\u00a0cm. The other?"), "5 3",
           _PYTHAGORAS, *_LEG, unit="cm"),
    phrase("isosceles-height", _("Triangle, sides %(a)s, %(a)s and base %(b)s. Height?"), "5 6",
           _PYTHAGORAS, "sqrt({a}^2-({b}/2)^2)",
           {m.SQUARES_LEFT_OUT: "{a}-{b}/2", m.ROOT_LEFT_OUT: "{a}^2-({b}/2)^2"}),
    phrase("distance", _("The distance from (%(a)s,\u00a0%(b)s) to (%(c)s,\u00a0%(d)s)"), "1 2 4 6",
           _PYTHAGORAS, "sqrt(({c}-{a})^2+({d}-{b})^2)",
           {m.SQUARES_LEFT_OUT: "({c}-{a})+({d}-{b})", m.ROOT_LEFT_OUT: "({c}-{a})^2+({d}-{b})^2"}),

    _measured("scale-up", _("Scale %(s)s:1. Really %(a)s\u00a0cm. Drawn length?"), "5 2", SCALE,
              "{a} cm*{s}", {m.SCALED_WRONG_WAY: "{a} cm/{s}"}),
    _measured("shadow",
              _("Pole %(a)s\u00a0m, shadow %(b)s\u00a0m. Tree, shadow %(c)s\u00a0m. Height?"),
              "2 3 12", SCALE, "({c}/{b})*{a} m",
              {m.ADDED_NOT_SCALED: "({a}+{c}-{b}) m", m.SCALED_WRONG_WAY: "({c}*{b}/{a}) m"}),
    _measured("area-scale", _("%(a)s\u00a0cm² is enlarged to scale %(s)s:1. New area?"), "5 2",
              _AREA_SCALE, "{s}^2*{a} cm^2", {m.SCALED_AS_LENGTH: "({s}*{a}) cm^2"}),
    _measured("area-scale-down", _("%(a)s\u00a0cm² is reduced to scale 1:%(s)s. New area?"), "20 2",
              _AREA_SCALE, "{a} cm^2/{s}^2", {m.SCALED_AS_LENGTH: "({a}/{s}) cm^2"}),
    _measured("volume-scale", _("%(a)s\u00a0cm³ is enlarged to scale %(s)s:1. New volume?"), "5 2",
              _VOLUME_SCALE, "{s}^3*{a} cm^3", {m.SCALED_AS_LENGTH: "({s}*{a}) cm^3"}),
    _measured("volume-scale-down", _("%(a)s\u00a0cm³ is reduced to scale 1:%(s)s. New volume?"),
              "40 2", _VOLUME_SCALE, "{a} cm^3/{s}^3", {m.SCALED_AS_LENGTH: "({a}/{s}) cm^3"}),
)
# fmt: on
