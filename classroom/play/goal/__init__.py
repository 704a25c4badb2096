"""What the class plays for together: a goal of right answers, and a race between teams."""
