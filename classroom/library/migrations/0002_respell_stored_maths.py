"""Writes stored maths so that it keeps its value, where the notation of 0.1.0 differs.

`1/2:1/4` was 1/8 and becomes `((1/2):1)/4`, and `2pi` was a product and becomes `2p i`. Both are
shown as before. Checks with numbers too long to show are dropped. Other rows are not written to.
"""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.db import migrations

from games.algebra.reading import format_1
from games.cards.format_1 import card_text

LONGEST_CHECK = 40
BATCH = 2000

respelled = lru_cache(maxsize=20_000)(format_1.respelled)
in_a_deck = lru_cache(maxsize=20_000)(card_text)


def throughout(data: Any) -> Any:
    if isinstance(data, list):
        return [throughout(part) for part in data]
    if isinstance(data, dict):
        return {name: throughout(part) for name, part in data.items()}
    return respelled(data) if isinstance(data, str) else data


def respell_fields(holder: dict[str, Any], *names: str) -> None:
    holder.update({name: throughout(holder[name]) for name in names if name in holder})


def respell_deck(deck: dict[str, Any]) -> None:
    for value in deck["values"]:
        value["simplest"] = in_a_deck(value["simplest"])
        for form in value["forms"]:
            form["text"] = in_a_deck(form["text"])


def respell_deal(deal: dict[str, Any]) -> None:
    key = deal.get("key", {})
    respell_fields(key, "simplest")
    respell_fields(deal, "fitted", "choices", "forms")
    for holder, name in ((key, "values"), (deal, "choices")):
        if name in holder:
            holder[name] = {respelled(text): part for text, part in holder[name].items()}
    for card in deal.get("cards", ()):
        card[3:] = throughout(card[3:])


def respell_events(events: list[dict[str, Any]]) -> None:
    for event in events:
        respell_fields(event, "answer")
        # In Nine Alike an attempt is a word.
        if isinstance(attempt := event.get("attempt"), dict):
            respell_fields(attempt, "answers")
        for diagnosis in filter(None, [event.get("diagnosis"), *event.get("diagnoses", ())]):
            respell_fields(diagnosis, "text", "taken_for", "simplest")
            if check := diagnosis.get("check"):
                if max(len(check["value"]), len(check["other"])) > LONGEST_CHECK:
                    del diagnosis["check"]
                else:
                    respell_fields(check, "value", "other")


def in_json(respell: Callable[[Any], None]) -> Callable[[str], str]:
    def rewritten(text: str) -> str:
        try:
            respell(data := json.loads(text))
        except (ValueError, LookupError, TypeError, AttributeError):
            # It is empty, or damaged, which must not stop the upgrade.
            return text
        if data == json.loads(text):
            return text
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))

    return rewritten


COLUMNS = (
    ("library.TeacherDeck", "deck_json", in_json(respell_deck)),
    ("library.TeacherDeck", "previous_json", in_json(respell_deck)),
    ("play.Setup", "deck_json", in_json(respell_deck)),
    ("play.Match", "deal_json", in_json(respell_deal)),
    ("play.Move", "events_json", in_json(respell_events)),
    ("play.Evidence", "text", respelled),
    ("play.Evidence", "taken_for", respelled),
)


def respell_stored_maths(apps: Any, schema_editor: Any) -> None:
    for model, column, rewrite in COLUMNS:
        rows = apps.get_model(model).objects.using(schema_editor.connection.alias).order_by("pk")
        last = 0
        while batch := list(rows.filter(pk__gt=last).values_list("pk", column)[:BATCH]):
            for pk, text in batch:
                if (changed := rewrite(text)) != text:
                    rows.filter(pk=pk).update(**{column: changed})
            last = batch[-1][0]


class Migration(migrations.Migration):
    dependencies = [("library", "0001_initial"), ("play", "0001_initial")]
    # That one reads the logs.
    run_before = [("play", "0003_recount_tries")]

    operations = [migrations.RunPython(respell_stored_maths, migrations.RunPython.noop)]
