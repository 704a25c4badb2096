"""The sheets of scores, skills and tries."""

from collections.abc import Iterator

from django.db.models import Count
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from classroom.reports.export.selection import Selection
from classroom.reports.export.sheet import Cell, Sheet
from classroom.reports.progress.tracing import trace
from classroom.reports.series import final_places
from classroom.ui.languages import say
from classroom.ui.notation import with_decimal_sign
from games.kinds.books import MISTAKES, SKILLS
from games.kinds.faces import has_face, maths_of
from games.learning.evidence import Kind
from games.registry import GAMES


def scores(selection: Selection) -> Sheet:
    """A match that nobody moved in has a row only where it ended a series."""
    names, final = selection.names, final_places(selection.seats())
    seats = selection.seats().annotate(players=Count("match__seats"))
    fields = ("pk", "student", "match__started", "match__table__setup__game_id", "match", "players")
    rows = (
        (names[pupil], started, say(GAMES[game].name), *figures, points, total, final.get(pk))
        for pk, pupil, started, game, *figures, points, total in seats.values_list(
            *fields, "score__place", "score__points", "total"
        )
        if points is not None or final.get(pk)
    )
    columns = [
        (_("Pupil"), 26), (_("When"), 20), (_("Game"), 16), (_("Match"), 8),
        (_("Players"), 8), (_("Place"), 8), (_("Points"), 8), (_("Total"), 8),
        (_("Final place"), 8),
    ]  # fmt: skip
    return Sheet(columns, rows)


def skills(selection: Selection) -> Sheet:
    """As they stand today, whichever days were chosen."""
    pupils = trace(selection.pupils)
    rows = (
        (own.pupil.name, say(one.skill.name), one.words, one.tries, one.right)
        for own in pupils
        for one in own.skills
    )
    columns = [
        (_("Pupil"), 26), (_("Skill"), 40), (_("Stage"), 14), (_("Tries"), 8), (_("Right"), 8),
    ]  # fmt: skip
    return Sheet(columns, rows)


def tries(selection: Selection) -> Sheet:
    columns = [
        (_("Pupil"), 26), (_("When"), 20), (_("Match"), 8), (_("Card"), 24), (_("How"), 20),
        (_("Right"), 8), (_("Taken for"), 14), (_("Mistake"), 40), (_("Seconds"), 8),
        (_("Skills"), 60), (pgettext("noun", "Answer"), 14), (_("Level"), 10),
        (_("With help"), 8), (_("Words or drawing"), 30),
    ]  # fmt: skip
    return Sheet(columns, _tries(selection))


def _tries(selection: Selection) -> Iterator[tuple[Cell, ...]]:
    names = selection.names
    kinds: dict[str, str] = {
        Kind.TYPED: _("Typed"),
        Kind.CHOSEN: _("Chosen among four"),
        Kind.MATCHED: _("Played as equal"),
    }
    mistakes = {key: say(mistake.name) for key, mistake in MISTAKES.items()}
    skill_names = {key: say(skill.name) for key, skill in SKILLS.items()}
    for one in selection.tries():
        yield (
            names[one["student_id"]],
            one["made"],
            one["match_id"],
            with_decimal_sign(maths_of(one["text"])),
            kinds[one["kind"]],
            int(one["right"]),
            with_decimal_sign(maths_of(one["taken_for"])),
            " | ".join(
                mistakes.get(key, key)
                for key in f"{one['mistake']} {one['other_mistakes']}".split()
            ),
            None if one["took_ms"] is None else round(one["took_ms"] / 1000, 1),
            " | ".join(skill_names.get(key, key) for key in one["skills"].split()),
            one["answer"],
            one["level"],
            int(one["helped"]),
            one["text"] if has_face(one["text"]) else "",
        )
