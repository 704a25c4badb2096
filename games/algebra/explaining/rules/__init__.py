"""Each function is one way to use a rule. It gives the rewritten part, or None if it doesn't fit.

`order.py` says when each is tried, and which rule of `book.py` it is.
"""
