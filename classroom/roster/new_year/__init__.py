"""Taking all of a teacher's classes into the next school year at once."""
