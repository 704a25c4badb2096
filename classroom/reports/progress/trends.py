"""Change over time, as charts in which each column opens its tries."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.formats import date_format, number_format
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.reports.progress.charts import Column, column_chart
from classroom.reports.progress.periods import Period
from classroom.reports.progress.stages import WORDS
from classroom.reports.progress.tracing import Progress, Tally
from games.learning.mastery import Stage


@dataclass(frozen=True)
class Trends:
    periods: Sequence[Period]
    pupils: Sequence[Progress]
    tries_url: str

    def tallies(self) -> list[Tally]:
        found = [Tally() for _period in self.periods]
        for progress in self.pupils:
            for at, tally in progress.tallies.items():
                found[at].add(tally)
        return found

    def secure_per_pupil(self) -> list[float]:
        """At the end of each period."""
        gained = [0] * len(self.periods)
        for one in (one for progress in self.pupils for one in progress.skills):
            had = False
            for at, stage in one.course:
                gained[at] += (stage == Stage.SECURE) - had
                had = stage == Stage.SECURE
        return [sum(gained[: at + 1]) / len(self.pupils) for at in range(len(gained))]

    def accuracy_chart(self) -> SafeString:
        columns = [
            self._column(period, tally.tries, tally.percent_right, decimals=0)
            for period, tally in zip(self.periods, self.tallies(), strict=True)
        ]
        return column_chart(columns, top=100)

    def time_chart(self) -> SafeString:
        columns = [
            self._column(period, tally.tries, tally.usual_ms and tally.usual_ms / 1000, decimals=0)
            for period, tally in zip(self.periods, self.tallies(), strict=True)
        ]
        return column_chart(columns)

    def mastery_chart(self) -> SafeString:
        columns, tries = [], 0
        means = self.secure_per_pupil()
        for period, tally, mean in zip(self.periods, self.tallies(), means, strict=True):
            tries += tally.tries
            column = self._column(period, tries, mean, decimals=1)
            # It rests on every try until then, and their number outgrows a column.
            columns.append(column._replace(note="", href=f"{self.tries_url}&to={period.last}"))
        return column_chart(columns)

    def _column(self, period: Period, tries: int, value: float | None, decimals: int) -> Column:
        figure = "" if value is None else number_format(f"{value:.{decimals}f}")
        description = ngettext(
            "%(first)s to %(last)s: %(figure)s, from %(count)s try",
            "%(first)s to %(last)s: %(figure)s, from %(count)s tries",
            tries,
        ) % {
            "first": date_format(period.first, "SHORT_MONTH_DAY_FORMAT"),
            "last": date_format(period.last, "SHORT_DATE_FORMAT"),
            "figure": figure or (WORDS[Stage.TOO_FEW] if tries else _("Not tried")),
            "count": tries,
        }
        href = f"{self.tries_url}&from={period.first}&to={period.last}"
        shown = figure or ("?" if tries else "")
        return Column(value, shown, str(period.week), str(tries), description, href)
