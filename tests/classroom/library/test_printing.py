from collections import Counter

import pytest
from django.urls import reverse

from games.algebra import equivalent, parse


@pytest.fixture
def printed(owner):
    return lambda deck, **query: owner.get(reverse("library:print", args=[deck]), query)


@pytest.mark.parametrize(("game", "values", "alike"), [("eights", 13, 4), ("nine-alike", 5, 9)])
def test_the_answer_key_is_right_about_every_card(printed, game, values, alike):
    pack = printed("linear", game=game, players=5).context["pack"]
    assert [len(answer.cards) for answer in pack.answers] == [alike] * values
    assert Counter(card for answer in pack.answers for card in answer.cards) == Counter(pack.cards)
    for answer in pack.answers:
        assert all(equivalent(parse(card.text), parse(answer.simplest)) for card in answer.cards)


def test_plain_cards_are_nine_of_a_rank_for_each_player(printed):
    page = printed("plain", players=3)
    assert Counter(card.rank for card in page.context["pack"].cards) == {"2": 9, "3": 9, "4": 9}
    assert "This pack is for 3 players" in page.text
    assert "Answer key" not in page.text


def test_a_pack_can_be_printed_again(printed):
    first, again, other = (printed("linear", pack=n).context["pack"] for n in (1, 1, 2))
    assert first == again != other


def test_a_pack_has_the_chosen_level(printed, ready, edit):
    edit(ready, "add", value=0, was="1", text="9-8", level=3)
    edit(ready, "add", value=0, was="1", text="8-7", level=3)
    ones = printed(ready.pk, level=3).context["pack"].answers[0]
    assert {card.text for card in ones.cards} == {"1", "4-3", "9-8", "8-7"}


def test_a_starter_pack_has_nine_different_cards_of_each_value(printed):
    page = printed("linear", game="nine-alike", level=0)
    assert {len(set(answer.cards)) for answer in page.context["pack"].answers} == {9}
    assert "Level 0" in page.text


def test_drafts_and_impossible_packs_are_not_printed(edit, printed, draft):
    edit(draft, "remove", value=1, was="2x")
    assert "This deck is a draft" in printed(draft.pk).text
    assert "14 is not one of the available choices" in printed("plain", players=14).text
