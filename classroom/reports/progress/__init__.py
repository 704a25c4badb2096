"""What a class or a pupil has shown so far. docs/reports.md defines each figure."""
