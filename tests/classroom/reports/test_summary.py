"""Any set of tries, summed up."""

from django.template.loader import render_to_string

from classroom.play import lessons
from classroom.play.log.tries import tries_of_matches
from classroom.play.models import Evidence, Match
from classroom.reports.summary.listing import list_tries
from classroom.reports.summary.summing import sum_up
from tests.classroom.reports.test_one_count import six_wrong_plays
from tests.classroom.reports.tries import tried
from tests.markup import on_one_line
from tests.tables import seat_a_class


def test_tries_are_summed_up_by_pupil_skill_and_mistake(teacher, rf):
    _match, (ada, bo, idle, other) = seat_a_class(4)
    tried(
        ada, "++--", "distributing", text="2(x+3)", answer="2x+3", mistake="distribute-first-only"
    )
    tried(bo, "+++-")
    tried(other, "-----")
    summary = sum_up([ada, bo, idle], Evidence.objects.all())

    assert [(one.right, one.tries) for one in summary.pupils] == [(2, 4), (3, 4), (0, 0)]
    assert {one.skill.id: one.right for one in summary.skills} == {
        "distributing": 2,
        "like-terms": 3,
    }
    assert [(one.mistake.id, one.times) for one in summary.mistakes] == [
        ("distribute-first-only", 2)
    ]
    assert [one.skill.id for one in summary.needs] == ["distributing"]
    for part, shown in {"skills": "3 of 4", "mistakes": "2 times, by 1 pupil"}.items():
        html = render_to_string(f"reports/summary/parts.html#{part}", {"summary": summary})
        assert shown in on_one_line(html)
        assert "href" not in html
    request = rf.get("/", {"outcome": "wrong"})
    request.user = teacher
    assert "3 tries" in list_tries(request, [ada, bo], Evidence.objects.all(), "/").text


def test_an_open_match_gives_the_rows_that_it_stores_when_it_ends(teacher):
    def rows():
        found = tries_of_matches(Match.objects.all())
        return [vars(row) | {"id": None, "_state": None} for row in found]

    match, _pupils = six_wrong_plays()
    while_open = rows()
    lessons.end(match.table.lesson)
    assert len(while_open) == Evidence.objects.count() == 6
    assert while_open == rows()
