"""A teacher gives classes and decks to a colleague, who agrees to take them."""
