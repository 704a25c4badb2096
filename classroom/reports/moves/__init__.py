"""Moves as they were made: one seat's in a match, a filtered list, and the replay."""
