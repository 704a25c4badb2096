"""Quick answers to the pages that poll during a lesson.

A request through Django costs several milliseconds before its view begins. A shortcut answers
the usual case from a few queries, and leaves every other to the view at the same address.
"""
