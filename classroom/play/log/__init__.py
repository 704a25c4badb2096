"""The stored moves of each match, and what is copied from them when it ends."""
