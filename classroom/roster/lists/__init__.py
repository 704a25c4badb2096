"""Reads the names in a class list. Nothing here needs Django or stores anything."""
