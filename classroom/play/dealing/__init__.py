"""Who sits where, and the cards that they are dealt."""
