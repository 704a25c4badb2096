"""Every design of face, by its id."""

from collections.abc import Mapping

from games.kinds.faces import words
from games.kinds.faces.face import Design

DESIGNS: Mapping[str, Design] = {
    design.id: design for module in (words,) for design in module.DESIGNS
}
