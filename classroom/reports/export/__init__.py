"""Scores, skills, tries and moves as spreadsheets."""
