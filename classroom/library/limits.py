"""How much one teacher may store, and ask of the process that also serves the live tables."""

MOST_DECKS = 200
MOST_PREVIEWS = 12
SECONDS_OF_WORK, WITHIN_MINUTES = 120, 5
