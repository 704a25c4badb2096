"""Who may reach each route. A new route needs a line here, and is then walked and fuzzed.

A name in braces stands for one of the class's own objects: see `Room.ids`.
"""

import re
from dataclasses import dataclass, field, replace

from games.registry import GAMES
from tests.access.school import VISITORS

NOBODY = frozenset()
ANYONE = frozenset(VISITORS)
THE_PUPIL = frozenset({"pupil"})
ANY_PUPIL = THE_PUPIL | {"other pupil"}
# Who set the server up, and owns the deck and the preset. The deck is shared with the co-teacher.
OWNER = frozenset({"teacher"})
CO_TEACHER = frozenset({"co-teacher"})
ITS_TEACHERS = OWNER | CO_TEACHER
ANY_TEACHER = ITS_TEACHERS | {"other teacher"}


@dataclass(frozen=True)
class Rule:
    get: frozenset
    post: frozenset
    query: dict = field(default_factory=dict)
    fields: dict = field(default_factory=dict)
    # Whether these fields change something, which shows that a refusal had something to stop.
    changes: bool = False


def page(who, **query):
    return Rule(who, who, query)


def form(who, *, query=None, changes=True, **fields):
    return Rule(who, who, query or {}, fields, changes)


def button(who, *, query=None, changes=True, **fields):
    return Rule(NOBODY, who, query or {}, fields, changes)


PASSWORD = "nio sorters bullar"
NEW_TEACHER = {"username": "new", "password1": PASSWORD, "password2": PASSWORD}
NEW_PASSWORD = {"new_password1": PASSWORD, "new_password2": PASSWORD}
LIST = {"step": "list", "names": "Bo Ek", "pupil": "Bo Ek"}
SETUP = {"deck": "{deck_id}", **GAMES["eights"].choose({})}
CHOICE = {"game": "eights", "preset": "classic", "deck": "{deck_id}"}
DAYS = {"from": "2020-01-01", "to": "2090-01-01"}
FILTER = {"game": "eights", "outcome": "wrong", "page": "1", "skill": "", "text": "", **DAYS}
EXPORT = {"sheet": "moves", "format": "csv", "first": "2020-01-01", "last": "2090-01-01"}
EDIT = {"token": "a", "text": "4-2", "level": "1", "value": "1", "form": "0", "was": "3-1"}
CLASS, PUPIL, DECK = "classes/{class_id}/", "pupils/{student_id}/", "decks/{deck_id}/"
LESSON = "lessons/{lesson_id}/"
ASSIGNMENT = "assignments/{assignment_id}/"
TABLE, IN_LESSON = LESSON + "tables/{number}/", LESSON + PUPIL

ROUTES = {
    "healthz": page(ANYONE),
    "privacy/": page(ANYONE),
    "accessibility/": page(ANYONE),
    "too-old/": page(ANYONE),
    # Getting in and out. The token is a guess.
    "": form(ANYONE, code="AAAA AAAA"),
    "card/": form(ANYONE, code="AAAA AAAA"),
    "join/": form(ANYONE, code="CCC CCC"),
    "language/": button(ANYONE, query={"next": "/privacy/"}, changes=False, language="sv"),
    "log-out/": button(ANYONE, changes=False),
    "teacher/": form(ANYONE, query={"next": "/privacy/"}, username="guess", password="guess"),
    "still-in/": page(ANYONE),
    "teacher/pair/": form(ANYONE, changes=False, secret="guess"),
    "teacher/sign-out/": button(ANYONE, changes=False),
    "setup/{token}/": form(NOBODY, **NEW_TEACHER),
    "join/{token}/": form(NOBODY, **NEW_TEACHER),
    "teacher/password/{teacher_id}/{token}/": form(NOBODY, **NEW_PASSWORD),
    "demo/{token}/": page(NOBODY),
    # Not found without a provider. With one, see `tests/classroom/sso`.
    "sso/start/": button(NOBODY),
    "sso/callback/": page(NOBODY, state="guess", code="guess"),
    "sso/code/": form(NOBODY, code="AAAA AAAA"),
    "sso/join/{token}/": form(NOBODY, **NEW_TEACHER),
    "teacher/account/link/": form(NOBODY, password="sju sorters kakor"),
    "teacher/account/link/confirm/": form(NOBODY, password="sju sorters kakor"),
    "teacher/account/unlink/": button(NOBODY),
    PUPIL + "unlink/": button(NOBODY),
    # A teacher's own
    "teacher/account/": form(ANY_TEACHER, old_password="sju sorters kakor", **NEW_PASSWORD),
    "teacher/recovery/": form(ANY_TEACHER, changes=False, colleague="nobody", password=""),
    "teacher/recovery/{teacher_id}/": form(OWNER, changes=False, password="sju sorters kakor"),
    "teacher/account/remove/": form(ANY_TEACHER, changes=False, password=""),
    "teacher/hand-over/": form(ANY_TEACHER, changes=False, colleague="nobody", with_decks="on"),
    "teacher/hand-over/accept/": button(ANY_TEACHER, changes=False, offer="{handover_id}"),
    "teacher/hand-over/drop/": button(ANY_TEACHER, changes=False, offer="{handover_id}"),
    "teacher/devices/": form(ANY_TEACHER),
    "teacher/devices/{device_id}/sign-out/": button(OWNER),
    "teacher/today/": page(ANY_TEACHER),
    "teacher/time-zone/": form(ANY_TEACHER, time_zone="Europe/Helsinki"),
    "teacher/lift-pause/": button(ANY_TEACHER, query={"next": "/privacy/"}, changes=False),
    "invitations/": page(ANY_TEACHER),
    "invitations/new/": button(ANY_TEACHER),
    "invitations/{invitation_id}/withdraw/": button(ITS_TEACHERS),
    "presets/{preset_id}/delete/": button(OWNER, query={"next": "/privacy/"}),
    "address/": form(ANY_TEACHER, changes=False, host=""),
    "privacy/date/": form(ANY_TEACHER, changes=False, shown="guess"),
    "privacy/retention/": Rule(ANY_TEACHER, OWNER, {"months": "12"}, {"months": "12"}, True),
    "try/": form(
        ANY_TEACHER,
        query=CHOICE | {"game": "nine-alike"},
        deck="plain",
        bots="3",
        strength="weak",
        **GAMES["nine-alike"].choose({}),
    ),
    # Classes
    "classes/": page(ANY_TEACHER),
    "classes/new/": form(ANY_TEACHER, name="8A", **LIST),
    "classes/new-year/": form(ANY_TEACHER, changes=False, step="agree", new_classes="", seen="0"),
    CLASS + "pupils/move/": form(ITS_TEACHERS, pupil="{student_id}", to="new", name="8A"),
    CLASS + "pupils/": page(ITS_TEACHERS),
    CLASS + "pupils/add/": form(ITS_TEACHERS, **LIST),
    CLASS + PUPIL + "take-out/": button(ITS_TEACHERS),
    CLASS + "cards/": page(ITS_TEACHERS, pupil="{student_id}"),
    CLASS + "settings/": form(ITS_TEACHERS, name="8A"),
    CLASS + "language/": button(ITS_TEACHERS, language="nn"),
    CLASS + "archive/": button(ITS_TEACHERS),
    CLASS + "bring-back/": button(ITS_TEACHERS),
    CLASS + "invite/": button(ITS_TEACHERS),
    CLASS + "teachers/{teacher_id}/remove/": button(ITS_TEACHERS),
    CLASS + "practice/": button(ITS_TEACHERS, close="1"),
    CLASS + "lessons/": page(ITS_TEACHERS),
    CLASS + "lessons/new/": form(
        ITS_TEACHERS,
        query=CHOICE | {"saved": "{preset_id}"},
        table_size="3",
        grouping="mixed",
        preset_name="Friday",
        **SETUP,
    ),
    CLASS + "moves/": page(ITS_TEACHERS, **FILTER),
    CLASS + "progress/": page(ITS_TEACHERS, lately="1", first="2020-01-01", last="2090-01-01"),
    CLASS + "progress/print/": page(ITS_TEACHERS, **{"in": ""}),
    CLASS + "progress/comments/": form(ITS_TEACHERS, changes=False, **{"comment-0": "Good"}),
    CLASS + "progress/lesson/": button(ITS_TEACHERS, changes=False),
    CLASS + "export/": page(ITS_TEACHERS, **EXPORT),
    CLASS + "erase/": form(ITS_TEACHERS, name="{class_name}"),
    # One pupil, as the teachers see them
    PUPIL: page(ITS_TEACHERS),
    PUPIL + "edit/": form(ITS_TEACHERS, name="Bo", level="1", time="150", in_classes="{class_id}"),
    PUPIL + "new-code/": button(ITS_TEACHERS),
    PUPIL + "moves/": page(ITS_TEACHERS, tries="on", mistake="", **DAYS),
    PUPIL + "print/": page(ITS_TEACHERS),
    PUPIL + "comment/": form(ITS_TEACHERS, changes=False, **{"comment-0": "Good"}),
    PUPIL + "export/": page(ITS_TEACHERS, **EXPORT | {"format": "xlsx"}),
    PUPIL + "data.zip": page(ITS_TEACHERS),
    PUPIL + "erase/": form(ITS_TEACHERS, name="{pupil_name}"),
    # Decks. Generating one takes seconds, so those two forms are sent with a mistake.
    "decks/": page(ANY_TEACHER),
    "decks/new/topic/": form(ANY_TEACHER, changes=False, topic="none"),
    "decks/new/values/": form(ANY_TEACHER, changes=False, title="Mine", text="2+"),
    "decks/new/paste/": form(ANY_TEACHER, title="Mine", text="1+1"),
    "decks/new/file/": form(ANY_TEACHER, changes=False, file="not a file"),
    DECK: page(ITS_TEACHERS, level="1"),
    DECK + "copy/": button(ITS_TEACHERS),
    DECK + "export/": page(ITS_TEACHERS),
    DECK + "print/": page(ITS_TEACHERS, game="nine-alike", level="1", players="3", pack="2"),
    DECK + "edit/": page(OWNER),
    DECK + "edits/": button(OWNER, action="change", to="2", revision="1", **EDIT),
    DECK + "preview/": button(OWNER, changes=False, text="1+1"),
    DECK + "delete/": button(OWNER),
    DECK + "share/": form(OWNER, changes=False, colleague="kvistcolleague"),
    DECK + "share/{teacher_id}/remove/": button(OWNER),
    DECK + "decline/": button(CO_TEACHER),
    # Assignments
    CLASS + "assignments/": page(ITS_TEACHERS, page="1"),
    CLASS + "assignments/new/": form(
        ITS_TEACHERS,
        query={"deck": "{deck_id}", "pupil": "{student_id}"},
        deck="{deck_id}",
        wanted="5",
        level="2",
        due="{tomorrow}",
        pupils="{student_id}",
        seen="0",
    ),
    CLASS + "assignments/suggest/": button(ITS_TEACHERS, lesson="", skill="minus-bracket"),
    ASSIGNMENT: page(ITS_TEACHERS),
    ASSIGNMENT + "tries/": page(ITS_TEACHERS, pupil="{student_id}"),
    ASSIGNMENT + "print/": page(ITS_TEACHERS, pupil="{student_id}", only="key"),
    ASSIGNMENT + "change/": form(ITS_TEACHERS, due="{tomorrow}", pupils="{student_id}"),
    ASSIGNMENT + "tick/": button(ITS_TEACHERS, tick="{student_id}"),
    ASSIGNMENT + "delete/": button(ITS_TEACHERS),
    "home/assignment/": button(ANY_PUPIL, changes=False, assignment="{assignment_id}"),
    # Checks
    CLASS + "checks/": page(ITS_TEACHERS),
    CLASS + "checks/new/": form(ITS_TEACHERS, deck="units", level="1"),
    CLASS + "checks/progress/": page(ITS_TEACHERS, check="{check_id}"),
    "checks/{check_id}/": page(ITS_TEACHERS),
    "checks/{check_id}/give/": button(ITS_TEACHERS, when="after", some="1", pupils="{student_id}"),
    "checks/{check_id}/close/": button(ITS_TEACHERS, changes=False, resume="1", at_once="1"),
    "checks/{check_id}/delete/": button(ITS_TEACHERS),
    LESSON + "check/": page(ITS_TEACHERS),
    # A lesson
    LESSON: page(ITS_TEACHERS),
    LESSON + "results/": page(ITS_TEACHERS),
    LESSON + "results/tries/": page(ITS_TEACHERS, outcome="wrong", skill="", mistake="", page="1"),
    LESSON + "results/next/": button(ITS_TEACHERS, changes=False),
    LESSON + "teams/": page(ITS_TEACHERS),
    LESSON + "teams/divide/": button(ITS_TEACHERS, changes=False, teams="0"),
    LESSON + "join/": page(ITS_TEACHERS),
    LESSON + "joining/": page(ITS_TEACHERS, projector=""),
    LESSON + "joining/open/": button(ITS_TEACHERS),
    LESSON + "joining/close/": button(ITS_TEACHERS),
    LESSON + "joining/let-in/": button(ITS_TEACHERS, claims="{claim}"),
    LESSON + "joining/choose/": button(ITS_TEACHERS, claims="{claim}"),
    LESSON + "joining/undo/": button(ITS_TEACHERS, claims="{claim_let_in}"),
    LESSON + "joining/refuse/": button(ITS_TEACHERS, claims="{claim}"),
    LESSON + "discuss/": page(ITS_TEACHERS),
    LESSON + "standings/": page(ITS_TEACHERS),
    LESSON + "repeat/": button(ITS_TEACHERS, changes=False),
    LESSON + "end/": button(ITS_TEACHERS),
    LESSON + "pause/": button(ITS_TEACHERS),
    LESSON + "resume/": button(ITS_TEACHERS, changes=False),
    LESSON + "tables/": button(ITS_TEACHERS, everyone="1"),
    LESSON + "tables/arrange/": button(ITS_TEACHERS, everyone="1"),
    LESSON + "tables/regroup/": button(ITS_TEACHERS),
    LESSON + "tables/end/": button(ITS_TEACHERS),
    LESSON + "tables/end-later/": button(ITS_TEACHERS, minutes="5"),
    LESSON + "tables/add-time/": button(ITS_TEACHERS, seen="1"),
    LESSON + "tables/play-on/": button(ITS_TEACHERS),
    TABLE: page(ITS_TEACHERS),
    TABLE + "deal/": button(ITS_TEACHERS, seen="{table_id}"),
    TABLE + "end/": button(ITS_TEACHERS, seen="{table_id}"),
    TABLE + "practise/": button(ITS_TEACHERS, seen="{table_id}"),
    TABLE + "settings/": form(ITS_TEACHERS, **SETUP),
    IN_LESSON: page(ITS_TEACHERS),
    IN_LESSON + "move/": button(ITS_TEACHERS, to="new", when="now"),
    IN_LESSON + "send-away/": button(ITS_TEACHERS),
    IN_LESSON + "bot/": button(ITS_TEACHERS),
    IN_LESSON + "back/": button(ITS_TEACHERS, changes=False),
    IN_LESSON + "fit/": button(ITS_TEACHERS, level="2", time="200"),
    IN_LESSON + "apart/": button(ITS_TEACHERS, other="{classmate_id}"),
    IN_LESSON + "new-code/": button(ITS_TEACHERS),
    "watch/{seat_id}/": page(ITS_TEACHERS),
    # Playing, and looking back
    "home/": page(ANY_PUPIL),
    "home/matches/": page(ANY_PUPIL),
    "home/moves/": page(ANY_PUPIL, **FILTER),
    "home/progress/": page(ANY_PUPIL),
    "home/warm-up/": page(ANY_PUPIL, level="1", lead="0", number="0", misses="0"),
    "home/practice/": button(ANY_PUPIL, changes=False, game="eights", skill=""),
    "table/next/": page(ANYONE),
    "table/{match_id}/next/": page(ANYONE),
    "table/{match_id}/maths/": page(THE_PUPIL),
    "table/{match_id}/": page(THE_PUPIL),
    "moves/{finished_seat_id}/": page(ITS_TEACHERS | THE_PUPIL),
    "moves/{finished_seat_id}/replay/": page(ITS_TEACHERS | THE_PUPIL, move="3", hands="all"),
    "matches/{finished_match_id}/record.json": page(ITS_TEACHERS),
    # While a match is on, these would show a pupil the answers.
    "moves/{seat_id}/": page(ITS_TEACHERS),
    "moves/{seat_id}/replay/": page(ITS_TEACHERS),
    "matches/{match_id}/record.json": page(NOBODY),
}

# What the first teacher's paired tablet reaches, besides what anyone does.
PAIRED = frozenset({"paired"})
ON_A_PAIRED_DEVICE = [
    "teacher/today/",
    "teacher/lift-pause/",
    # These three lead to the first.
    "classes/",
    CLASS + "lessons/",
    *(CLASS + rest for rest in ("checks/", "checks/new/", "checks/progress/")),
    *("checks/{check_id}/" + rest for rest in ("", "give/", "close/")),
    LESSON + "check/",
    CLASS + "lessons/new/",
    *(
        LESSON + rest
        for rest in (
            *("", "results/", "repeat/", "end/", "pause/", "resume/", "teams/", "teams/divide/"),
            *("join/", "discuss/", "standings/", "tables/", "tables/arrange/", "tables/regroup/"),
            *("tables/end/", "tables/end-later/", "tables/add-time/", "tables/play-on/"),
        )
    ),
    LESSON + "results/tries/",
    *(
        f"{LESSON}joining/{rest}"
        for rest in ("", "open/", "close/", "let-in/", "choose/", "refuse/", "undo/")
    ),
    *(TABLE + rest for rest in ("", "deal/", "end/", "practise/", "settings/")),
    *(IN_LESSON + rest for rest in ("", "move/", "send-away/", "bot/", "back/", "fit/", "apart/")),
    "watch/{seat_id}/",
    "moves/{seat_id}/",
    "moves/{seat_id}/replay/",
    "moves/{finished_seat_id}/",
    "moves/{finished_seat_id}/replay/",
]
for _route in ON_A_PAIRED_DEVICE:
    _rule = ROUTES[_route]
    ROUTES[_route] = replace(_rule, get=_rule.get and _rule.get | PAIRED, post=_rule.post | PAIRED)

# Each has a twin that ends in `poll`, for where sockets are blocked.
SOCKETS = {
    "table/{match_id}/socket": THE_PUPIL,
    "watch/{seat_id}/socket": ITS_TEACHERS | PAIRED,
}


def routes_in(patterns, prefix=""):
    """Django's routes, written as they are here."""
    for each in patterns:
        route = prefix + re.sub(r"<\w+:(\w+)>", r"{\1}", str(each.pattern))
        if hasattr(each, "url_patterns"):
            yield from routes_in(each.url_patterns, route)
        else:
            yield route


def names_in(text):
    return re.findall(r"{(\w+)}", text)


def filled(fields, ids):
    return {name: value.format(**ids) for name, value in fields.items()}
