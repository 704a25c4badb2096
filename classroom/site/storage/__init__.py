"""Keeping the data folder safe: its lock, its backups and its version."""
