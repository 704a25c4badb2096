"""Whether expressions are equal, and whether one is simplified."""
