"""The rules and the maths: pure Python, with no Django, clock, I/O or global random."""
