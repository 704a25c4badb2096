"""The sheet for parents, and the teacher's comment on it."""
