"""How long a lesson plays, as a setting of its form."""

from classroom.play.models import BY_HAND, NO_LIMIT, USUAL_LENGTH
from classroom.play.play_time import MOST_MINUTES
from games.engine.settings import Number, Setting
from games.messages import gettext_noop as _

LENGTH = Setting(
    "length",
    _("Time to play"),
    _("Finished tables get a new match and latecomers a seat, unless you deal yourself."),
    {NO_LIMIT: _("No limit"), BY_HAND: _("I deal each match")},
    Number(1, MOST_MINUTES, int(USUAL_LENGTH), _("Play for"), _("minutes")),
)
