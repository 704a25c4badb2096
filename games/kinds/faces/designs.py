"""Every design of face, by its id."""

from collections.abc import Mapping

from games.kinds.faces import (
    angles,
    averages,
    chance,
    chance_words,
    formulas,
    lines,
    number_words,
    parts,
    proportion_words,
    shape_words,
    shapes,
    words,
)
from games.kinds.faces.face import Design

DESIGNS: Mapping[str, Design] = {
    design.id: design
    for module in (
        words,
        number_words,
        parts,
        lines,
        shapes,
        angles,
        chance,
        averages,
        shape_words,
        chance_words,
        proportion_words,
        formulas,
    )
    for design in module.DESIGNS
}
