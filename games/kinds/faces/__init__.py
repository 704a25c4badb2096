"""Cards that show their maths in words or in a drawing. See docs/faces.md."""

from games.kinds.faces.reading import face_id, has_face, maths_of
from games.kinds.faces.with_faces import FacedMaths, reads_faces

__all__ = ["FacedMaths", "face_id", "has_face", "maths_of", "reads_faces"]
