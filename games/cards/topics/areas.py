"""The areas that decks are listed under, which are those of Lgr22."""

from games.messages import gettext_noop as _

AREAS = {
    "numbers": _("Numbers and arithmetic"),
    "algebra": _("Algebra"),
    "geometry": _("Geometry and units"),
    "relations": _("Relations and change"),
    "statistics": _("Probability and statistics"),
}
