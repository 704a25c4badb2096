"""Finds forms for a teacher's own values, by solving textbook shapes for them."""
