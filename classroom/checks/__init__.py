"""Checks before and after a topic. `games/check/` has the cards, the marking and the statistics."""
