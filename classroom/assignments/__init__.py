"""Work that a teacher sets: so many right by a given day."""
