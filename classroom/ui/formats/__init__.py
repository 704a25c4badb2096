"""How each language writes dates and signs, where Django does not know or differs."""
