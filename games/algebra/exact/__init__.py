"""Exact arithmetic with letters, roots and powers."""
