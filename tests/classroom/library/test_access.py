import pytest
from django.test import Client
from django.urls import reverse

from classroom.library.models import TeacherDeck
from games.cards.builtin import TITLES

FOR_ALL_WHO_SEE_IT = [("get", "cards"), ("get", "export"), ("get", "print"), ("post", "copy")]
FOR_THE_OWNER = [
    ("get", "editor"),
    ("get", "share"),
    ("post", "share"),
    ("post", "edit"),
    ("post", "preview"),
    ("post", "unshare"),
    ("post", "delete"),
]
DATA = {"action": "title", "text": "Mine", "token": "t", "colleague": "ulf"}


def status(client, method, name, deck):
    args = [deck.pk, deck.owner_id] if name == "unshare" else [deck.pk]
    return getattr(client, method)(reverse(f"library:{name}", args=args), DATA).status_code


@pytest.mark.parametrize(("method", "name"), FOR_ALL_WHO_SEE_IT + FOR_THE_OWNER)
def test_who_reaches_a_deck(method, name, ready, owner, colleague, outsider):
    assert status(outsider, method, name, ready) == 404
    allowed = (200, 302) if (method, name) in FOR_ALL_WHO_SEE_IT else (404,)
    assert status(colleague, method, name, ready) in allowed
    assert TeacherDeck.objects.get(pk=ready.pk).revision == 1
    assert status(owner, method, name, ready) in (200, 302)


def test_pupils_and_strangers_are_sent_to_sign_in(as_pupil, school_class):
    for client in (Client(), as_pupil(school_class.students.first())):
        for path in ("/decks/", "/decks/new/topic/", "/decks/linear/", "/decks/plain/print/"):
            assert client.get(path).url.startswith(reverse("accounts:sign_in"))


def test_the_list_has_own_shared_and_built_in_decks(owner, colleague, outsider):
    def groups(client):
        found = client.get(reverse("library:decks")).context["library"].groups
        return {heading: len(tiles) for heading, tiles in found}

    built_in = groups(outsider)
    assert sum(built_in.values()) == len(TITLES)
    assert groups(owner) == {"Your decks": 1, **built_in}
    assert groups(colleague) == {"Shared with you": 1, **built_in}


def test_sharing_begins_and_ends_with_the_owner(ready, owner, other_teacher, as_teacher):
    other = as_teacher(other_teacher)
    share = reverse("library:share", args=[ready.pk])
    assert "No teacher here has the username" in owner.post(share, {"colleague": "nobody"}).text
    assert "your own username" in owner.post(share, {"colleague": "ingrid"}).text
    owner.post(share, {"colleague": " TORBJØRN "})
    assert status(other, "get", "cards", ready) == 200
    owner.post(reverse("library:unshare", args=[ready.pk, other_teacher.pk]))
    assert status(other, "get", "cards", ready) == 404


def test_only_a_colleague_can_decline_a_deck(ready, owner, colleague, outsider):
    assert status(owner, "post", "decline", ready) == 404
    assert status(outsider, "post", "decline", ready) == 404
    assert status(colleague, "post", "decline", ready) == 302
    assert status(colleague, "get", "cards", ready) == 404
    assert status(owner, "get", "cards", ready) == 200


def test_a_copy_outlives_the_original(ready, owner, colleague, other_teacher):
    status(colleague, "post", "copy", ready)
    status(owner, "post", "delete", ready)
    copy = TeacherDeck.objects.get()
    assert (copy.owner, copy.deck.values, copy.playable) == (other_teacher, ready.deck.values, True)


@pytest.mark.parametrize("deck_id", ["nonsense", "9" * 30, "plain"])
def test_an_unknown_deck_is_not_found(owner, deck_id):
    assert owner.get(reverse("library:cards", args=[deck_id])).status_code == 404
