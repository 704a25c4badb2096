"""Every design of face, by its id."""

from collections.abc import Mapping

from games.kinds.faces import angles, averages, chance, lines, number_words, parts, shapes, words
from games.kinds.faces.face import Design

DESIGNS: Mapping[str, Design] = {
    design.id: design
    for module in (words, number_words, parts, lines, shapes, angles, chance, averages)
    for design in module.DESIGNS
}
