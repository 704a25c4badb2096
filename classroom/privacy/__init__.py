"""What is stored of pupils: saying it, handing it over and deleting it.

Tests fail until this package knows of something new: any field in `inventory`, a model that points
at a pupil in `pupil_data` and `erasing`, and an event's text field in `anonymising`.
"""
