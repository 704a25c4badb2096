"""What a play says about a pupil, and how the next hand is fitted to that."""
