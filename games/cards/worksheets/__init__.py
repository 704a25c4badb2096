"""A pasted worksheet as a deck. See docs/deck-editor.md.

`lines` mends the text, `marks` takes the numbering off, `layout` pairs exercises with their
answers and headings, `exercises` finds their kinds, `numbers` settles doubtful numbers, and
`sheet` makes the deck.

Reading and checking 200 exercises takes 0.2 to 1.5 s of CPU, or 3.5 s for quadratic equations.
"""
