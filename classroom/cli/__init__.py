"""The `kortlek` command."""
