"""Maths that 0.1.0 stored keeps its value."""

import json
import re
from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.template.loader import render_to_string

from classroom.library import keeping
from classroom.play.dealing import matches
from classroom.play.log import move_log
from classroom.play.models import Match, Move, Setup
from classroom.roster.enrolment import create_class
from games.cards.deck import Deck, Form, Value
from games.engine.model_pupil import ModelPupil
from games.kinds.kind import Check
from games.learning.diagnosis import Diagnosis
from games.registry import GAMES
from tests.played import play_and_store
from tests.released.playing import play_like_weak_bots
from tests.tables import NAMES

migration = import_module("classroom.library.migrations.0002_respell_stored_maths")

# Each value is a multiple of p·i, and each form has a division that is read in another way today.
DECK = Deck(
    "",
    "Old",
    tuple(
        Value(f"{n}p i", tuple(Form(f"({n * k}p i:{k})/1", k - 1) for k in (2, 3, 4)))
        for n in range(2, 15)
    ),
)


def as_released(text):
    return re.sub(r"\((\d+pi:\d)\)/1", r"\1/1", text.replace("p i", "pi"))


def stored():
    return [
        list(apps.get_model(model).objects.order_by("pk").values_list(column, flat=True))
        for model, column, _rewrite in migration.COLUMNS
    ]


def drop_what_the_release_lacked():
    def dumped(data):
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))

    for match in Match.objects.all():
        deal = json.loads(match.deal_json)
        if supply := deal.pop("supply", None):
            deal["choices"] = supply["choices"]
        Match.objects.filter(pk=match.pk).update(deal_json=dumped(deal))
    for move in Move.objects.all():
        events = json.loads(move.events_json)
        for event in events:
            if event["is"] == "solved":
                event.update(similar="", offer="")
        Move.objects.filter(pk=move.pk).update(events_json=dumped(events))


def migrate():
    migration.respell_stored_maths(apps, SimpleNamespace(connection=connection))


@pytest.fixture
def pupils(teacher):
    return list(create_class(teacher, "9C", NAMES[:3]).students.all())


def open_table(game, pupils, **rules):
    setup = Setup.of(GAMES[game], GAMES[game].choose(rules), DECK)
    setup.save()
    return matches.open_table(setup, pupils)


def test_every_stored_text_is_spelled_as_it_would_be_today(teacher, pupils):
    deck = keeping.create(teacher, lambda: DECK)
    teacher.decks.update(previous_json=deck.deck_json)
    play_and_store(open_table("practice", pupils[:1]), ModelPupil(error=0.5))
    play_like_weak_bots(open_table("eights", pupils, show_work="choose"), moves=40)
    play_like_weak_bots(open_table("nine-alike", pupils, sorting_time="10"), moves=40)
    drop_what_the_release_lacked()
    today = stored()
    for model, column, _rewrite in migration.COLUMNS:
        rows = apps.get_model(model).objects
        for pk, text in rows.values_list("pk", column):
            rows.filter(pk=pk).update(**{column: as_released(text)})
    assert all(old != new for old, new in zip(stored(), today, strict=True))

    migrate()
    assert stored() == today


def test_a_check_that_is_too_long_to_show_is_dropped(pupils):
    match = open_table("practice", pupils[:1])
    position = move_log.fold(match)
    move = position.read_move({"do": "solve", "task": 1, "answer": "1"})
    entry = position.decide(0, move, 0, Random(0))
    move_log.append([move_log.next_move(match.pk, position, entry, "typed")])
    events = json.loads(Move.objects.get().events_json)
    events[0]["diagnosis"]["check"]["other"] = str(98**998)
    Move.objects.update(events_json=json.dumps(events))

    migrate()
    assert move_log.fold(match).state.task.diagnosis.check is None


def test_what_cannot_be_typeset_is_shown_as_text():
    diagnosis = Diagnosis("x+x", "<b>", check=Check((("x", "3"),), str(98**998), "6"))
    html = render_to_string("learning/diagnosis.html", {"diagnosis": diagnosis})
    assert "&lt;b&gt;" in html
    assert f"{str(98**998)[:39]}…" in html
