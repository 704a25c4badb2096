"""A pasted worksheet as a deck. See docs/pasting.md.

`lines` mends the text, `marks` takes the numbering off, `layout` pairs exercises with their
answers and headings, `exercises` finds their kinds, and `sheet` makes the deck.
"""
