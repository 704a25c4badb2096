from datetime import timedelta

USUAL_RIGHT, MOST_RIGHT = 20, 100
USUAL_TIME = timedelta(weeks=1)
# With the time for late work, it is less than the shortest retention period.
LONGEST_TIME = timedelta(days=120)
# How long after its day an unfinished one can be done.
TIME_FOR_LATE_WORK = timedelta(days=30)
MOST_NOT_YET_DUE = 20
MOST_ROUNDS_IN_AN_HOUR = 60
