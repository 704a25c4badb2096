"""What the sheet for parents says of checks."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from django.utils import timezone

from classroom.checks import sittings
from classroom.checks.models import Check, Sitting
from classroom.checks.results import pair_of
from classroom.checks.sittings import Paper
from classroom.reports.parents.sheet import Gain, Sheet
from games.check import comparing
from games.check.chance import Change


def gains_on(sheets: Iterable[Sheet]) -> dict[int, Gain]:
    """By pupil, the latest check of the sheet's period in which they rose by more than chance."""
    since = {one.pupil.pk: one.standing.since for one in sheets if one.standing.since}
    own = Sitting.objects.filter(student__in=since)
    first = min(since.values(), default=date.max)
    lately = own.filter(is_after=True, match__started__date__gte=first)
    checks = Check.objects.filter(pk__in=lately.values("of_check"))
    papers = defaultdict(list)
    for paper in sittings.read(own.filter(of_check__in=checks)):
        papers[paper.sitting.of_check_id].append(paper)
    gains = {}
    for check in checks.select_related("setup").order_by("pk"):
        before, after = (sittings.counted(papers[check.pk], is_after=x) for x in (False, True))
        for pk in before.keys() & after.keys():
            is_in_period = timezone.localdate(after[pk].sitting.match.started) >= since[pk]
            found = comparing.of_pupil(pair_of(check, before[pk], after[pk], {}))
            if found.change is Change.UP and is_in_period and _is_fair(before[pk], after[pk]):
                gains[pk] = Gain(check.title, found.before, found.cards, found.after, found.cards)
    return gains


def _is_fair(before: Paper, after: Paper) -> bool:
    """More time the second time would explain the gain."""
    earlier, later = (one.state.deal.seconds for one in (before, after))
    return not before.is_cut_short and (earlier is None or (later is not None and later <= earlier))
