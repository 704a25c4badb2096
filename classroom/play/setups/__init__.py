"""Choosing a lesson's game, rules and deck."""
