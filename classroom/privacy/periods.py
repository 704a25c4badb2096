"""How long things are kept. The privacy page and the code that deletes both read these."""

from datetime import timedelta

MONTHS = (6, 12, 24, 36, 60)
# A school year and the next, so that a pupil's progress can be followed between them.
USUAL_MONTHS = 24
BACKUP_DAYS = 30

# The date may go on by a summer holiday, or back by a wrong time zone, and still be trusted.
LONGEST_BREAK = timedelta(weeks=12)
CORRECTION = timedelta(hours=12)
