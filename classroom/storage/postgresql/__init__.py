"""What only PostgreSQL needs. It is imported where DATABASE_URL is set, and nowhere else."""
