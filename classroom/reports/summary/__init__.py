"""What a lesson, an assignment or a check showed."""
