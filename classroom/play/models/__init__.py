from classroom.play.models.lessons import (
    BY_HAND,
    NO_LIMIT,
    USUAL_LENGTH,
    ClassGoal,
    Grouping,
    KeptApart,
    Lesson,
    SavedPreset,
    TablePlan,
    TeamMember,
)
from classroom.play.models.matches import LOG_FORMAT, Match, Move, Seat, Table
from classroom.play.models.results import DayOfTries, Evidence, Score, UncountedMatch
from classroom.play.models.setups import Setup, Stock, stock_by_digest

__all__ = [
    "BY_HAND",
    "LOG_FORMAT",
    "NO_LIMIT",
    "USUAL_LENGTH",
    "ClassGoal",
    "DayOfTries",
    "Evidence",
    "Grouping",
    "KeptApart",
    "Lesson",
    "Match",
    "Move",
    "SavedPreset",
    "Score",
    "Seat",
    "Setup",
    "Stock",
    "Table",
    "TablePlan",
    "TeamMember",
    "UncountedMatch",
    "stock_by_digest",
]
