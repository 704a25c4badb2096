"""What the ORM has no way to: locks, sequences and raw SQL."""
