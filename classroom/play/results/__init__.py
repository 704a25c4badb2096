"""Places, points and what was played, as the pages show them."""
