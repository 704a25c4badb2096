from django.urls import reverse

from classroom.library import access
from classroom.play.models import Match
from games.cards.builtin import builtin_deck
from tests.classroom.library.decks import READY
from tests.tables import position_of


def setup_data(client, path, deck):
    """The form as it opens with this deck chosen."""
    form = client.get(path, {"deck": deck.pk}).context["form"]
    return {field.name: field.value() for field in form if field.value() is not None}


def offered(client):
    return set(client.get(reverse("play:try")).context["form"].decks)


def test_own_and_shared_decks_are_offered_but_drafts_are_not(
    ready, draft, edit, owner, colleague, outsider
):
    edit(draft, "remove", value=1, was="2x")
    assert offered(owner) == offered(colleague) == offered(outsider) | {str(ready.pk)}
    assert str(ready.pk) not in offered(outsider)
    data = setup_data(owner, reverse("play:try"), ready)
    assert "That deck is gone" in outsider.post(reverse("play:try"), data).text
    assert not Match.objects.exists()


def test_editing_and_deleting_never_change_a_match(ready, owner, edit):
    owner.post(reverse("play:try"), setup_data(owner, reverse("play:try"), ready))

    def as_stored():
        match = Match.objects.get()
        return match.table.setup.deck, match.deal, position_of(match).view(0)

    before = as_stored()
    assert before[0].values == READY.values
    edit(ready, "change", value=0, was="1", text="100")
    assert ready.deck.values != READY.values
    assert as_stored() == before
    owner.post(reverse("library:delete", args=[ready.pk]))
    assert as_stored() == before


def test_a_lesson_shows_a_teachers_title_as_text(ready, owner, edit, school_class):
    edit(ready, "title", text="<i>50% %(name)s")
    path = reverse("play:new_lesson", args=[school_class.pk])
    lesson = owner.post(path, setup_data(owner, path, ready), follow=True)
    assert lesson.redirect_chain
    assert "&lt;i&gt;50% %(name)s" in lesson.text
    owner.post(reverse("library:delete", args=[ready.pk]))
    assert "&lt;i&gt;50% %(name)s (saved copy)" in owner.get(path).text


def test_only_built_in_titles_are_translated(ready, edit, monkeypatch):
    edit(ready, "title", text="Quadratics")
    monkeypatch.setattr(access, "_", str.upper)
    assert access.title_of(builtin_deck("quadratics")) == "QUADRATICS"
    assert access.title_of(ready.deck) == "Quadratics"
