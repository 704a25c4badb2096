"""Each function is a faulty rule. It yields what a pupil may make of one part, likeliest first.

`order.py` says where each is tried, and which mistake of `book.py` it is.
"""
