"""Keeping a school's data safe, in SQLite or PostgreSQL: its lock, its backups and its version."""
