"""Several processes on one PostgreSQL database. See docs/many-processes.md."""
