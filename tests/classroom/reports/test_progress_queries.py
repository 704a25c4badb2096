from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom.roster.enrolment import enrol
from tests.classroom.reports.tries import play_weeks, tried


def test_more_pupils_and_lessons_take_no_more_queries(school_class, teacher, as_teacher, as_pupil):
    pupil = school_class.students.earliest("pk")
    pages = [(as_pupil(pupil), reverse("reports:own"))]
    for name, pk in [("class", school_class.pk), ("pupil", pupil.pk)]:
        sheets = "class_sheets" if name == "class" else "pupil_sheet"
        paths = [reverse(f"reports:{page}", args=[pk]) for page in (name, sheets)]
        for sheet in ("scores", "skills", "tries", "moves"):
            paths.append(
                reverse(f"reports:{name}_export", args=[pk]) + f"?format=csv&sheet={sheet}"
            )
        pages += [(as_teacher(teacher), path) for path in paths]

    def queries():
        counts = {}
        for client, path in pages:
            with CaptureQueriesContext(connection) as captured:
                assert client.get(path).status_code == 200
            counts[path] = len(captured)
        return counts

    play_weeks(school_class, 1)
    tried(pupil, "--", mistake="sum-as-power")
    at_first = queries()
    enrol(school_class, ["Bo Ek", "Liv Aas", "Ida Vik"])
    play_weeks(school_class, 2)
    assert queries() == at_first
