"""Each mistake is declared on its faulty rule, which yields what a pupil may make of one part.

It yields the likeliest first, written as the pupil would. `book.py` lists the modules.
"""
