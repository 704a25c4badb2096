"""Change over the weeks. A curve has one deck, one level and one way of answering."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.formats import date_format
from django.utils.safestring import SafeString
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from classroom.library.models import TeacherDeck
from classroom.reports.progress.charts import Column, column_chart
from classroom.reports.progress.periods import DAY
from classroom.reports.progress.tracing import Progress, Tally
from classroom.ui.languages import say
from games.cards.builtin import TITLES
from games.learning.mastery import ENOUGH_TRIES

MOST_DECKS, MOST_OF_A_DECK, MOST_WEEKS = 3, 3, 8
# A class's week at a level must be more than one pupil's few cards.
ENOUGH_IN_A_CLASS = 20


class Alike(NamedTuple):
    deck: str
    level: int
    kind: str


@dataclass(frozen=True)
class Curve:
    alike: Alike
    title: str
    weeks: Mapping[date, Tally]
    """By their Mondays, the oldest first."""
    tries_url: str

    def accuracy_chart(self) -> SafeString:
        columns = [self._column(day, one.percent_right) for day, one in self.weeks.items()]
        return column_chart(columns, top=100)

    def time_chart(self) -> SafeString:
        times = ((day, one.usual_ms) for day, one in self.weeks.items())
        return column_chart([self._column(day, ms and ms / 1000) for day, ms in times])

    @cached_property
    def _url(self) -> str:
        return f"{self.tries_url}&{urlencode(self.alike._asdict())}"

    def _column(self, monday: date, value: float | None) -> Column:
        sunday, tries = monday + 6 * DAY, self.weeks[monday].tries
        figure = "–" if value is None else f"{value:.0f}"
        first, last = _in_words(monday, sunday, get_language())
        description = ngettext(
            "%(first)s to %(last)s: %(figure)s, from %(count)s try",
            "%(first)s to %(last)s: %(figure)s, from %(count)s tries",
            tries,
        ) % {
            "first": first,
            "last": last,
            "figure": figure,
            "count": tries,
        }
        href = f"{self._url}&from={monday}&to={sunday}"
        week = str(monday.isocalendar().week)
        return Column(value, figure, week, str(tries), description, href)


@lru_cache(maxsize=512)
def _in_words(first: date, last: date, language: str) -> tuple[str, str]:
    return date_format(first, "SHORT_MONTH_DAY_FORMAT"), date_format(last, "SHORT_DATE_FORMAT")


def curves_of(
    pupils: Sequence[Progress], tries_url: str, enough: int = ENOUGH_TRIES, first_deck: str = ""
) -> list[Curve]:
    """The most played levels of the latest decks, and all of `first_deck`. Each has two weeks."""
    found, by_deck = {}, defaultdict(list)
    for alike, weeks in _by_week(pupils).items():
        mondays = sorted(day for day, one in weeks.items() if one.tries >= enough)[-MOST_WEEKS:]
        if len(mondays) > 1:
            found[alike] = {monday: weeks[monday] for monday in mondays}
            by_deck[alike.deck].append(alike)

    def recency(deck: str) -> tuple[bool, date]:
        return deck == first_deck, max(max(found[alike]) for alike in by_deck[deck])

    def tries(alike: Alike) -> int:
        return sum(one.tries for one in found[alike].values())

    shown = []
    for deck in sorted(by_deck, key=recency, reverse=True)[:MOST_DECKS]:
        most_played = sorted(by_deck[deck], key=tries, reverse=True)
        shown += sorted(most_played if deck == first_deck else most_played[:MOST_OF_A_DECK])
    titles = _titles({alike.deck for alike in shown})
    return [Curve(alike, titles[alike.deck], found[alike], tries_url) for alike in shown]


def _by_week(pupils: Iterable[Progress]) -> dict[Alike, dict[date, Tally]]:
    found: dict[tuple[str, int, str], dict[date, Tally]] = defaultdict(lambda: defaultdict(Tally))
    for progress in pupils:
        for day in progress.days:
            monday = day.date - day.date.weekday() * DAY
            for sort in day.sorts:
                # Without both there is no telling what the cards were like.
                if sort.deck and sort.level is not None:
                    found[sort.deck, sort.level, sort.kind][monday].add(sort)
    return {Alike(*key): weeks for key, weeks in found.items()}


def _titles(decks: set[str]) -> dict[str, str]:
    saved = TeacherDeck.objects.filter(pk__in=[deck for deck in decks if deck.isdecimal()])
    own = {str(pk): title for pk, title in saved.values_list("pk", "title")}
    return {
        deck: say(TITLES[deck]) if deck in TITLES else own.get(deck, _("A deleted deck"))
        for deck in decks
    }
