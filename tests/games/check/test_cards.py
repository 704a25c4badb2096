"""Which cards a pupil gets, and how their answers are marked."""

from collections import Counter
from random import Random

import pytest

from games.cards.builtin import builtin_deck
from games.cards.deck import Deck, Form, Value
from games.check import CHECK
from games.check.deal import deal_of
from games.check.patterns import cards_for, patterns_of, shape_of
from games.check.referee import Begin
from games.engine.match import Match
from games.engine.players import Player
from games.engine.working import Solve
from games.kinds.names import kind_named
from games.messages import Refusal


def deck_of(cards, kind="expressions"):
    values = tuple(Value(simplest, (Form(text, 1),)) for text, simplest in cards.items())
    return Deck("own", "Own", values).with_kind(kind_named(kind))


def begun(cards, kind="expressions"):
    match = Match(CHECK, deal_of(deck_of(cards, kind), list(cards), Player(), waits=True))
    assert match.view(0).tasks == ()
    match.append(match.decide(0, Begin(), 0, Random(0)))
    return match


@pytest.mark.parametrize("deck_id", ["linear", "units", "percent", "linear-functions"])
def test_before_and_after_have_other_cards_of_the_same_patterns(deck_id):
    deck = builtin_deck(deck_id)
    patterns = patterns_of(deck, 1)
    forms = {form.text: form for value in deck.values for form in value.forms}
    assert {forms[one.texts[0]].section for one in patterns} == {
        form.section for form in forms.values() if form.level == 1
    }
    papers = set()
    for pupil in range(28):
        before, after = (cards_for(patterns, f"s {pupil}", is_after=one) for one in (False, True))
        assert len({*before, *after}) == 24
        assert {forms[text].level for text in before + after} == {1}
        assert list(map(shape_of, before)) == list(map(shape_of, after))
        assert Counter(map(shape_of, before)) == Counter(shape_of(p.texts[0]) for p in patterns)
        again = cards_for(patterns, f"s {pupil}", is_after=False, attempt=1)
        assert again != before
        assert not {*again} & {*after}
        papers.add(tuple(before[:3]))
    assert len(papers) == 28


def test_a_worksheet_gives_a_shorter_check_or_is_said_to_be_too_small():
    sums = {"+".join("1" * terms): str(terms) for terms in range(2, 16)}
    patterns = patterns_of(deck_of(sums), 1)
    cards = [text for one in (False, True) for text in cards_for(patterns, "s", is_after=one)]
    assert (len(patterns), sorted(cards)) == (7, sorted(sums))
    with pytest.raises(Refusal, match=r"needs 6 pairs .* these have 5"):
        patterns_of(deck_of(dict(list(sums.items())[:11])), 1)


def test_the_same_numbers_in_another_order_make_no_pair():
    sums = {text: str(n + 20) for n in range(1, 12) for text in (f"{n}+20", f"20+{n}")}
    with pytest.raises(Refusal, match="these have 5"):
        patterns_of(deck_of(sums), 1)


def test_the_view_is_the_same_after_a_right_a_wrong_and_a_copied_answer():
    match = begun({"2(x+1)": "2x+2", "x+x": "2x"})
    entries = [match.decide(0, Solve(1, one), 0, Random(0)) for one in ("2+2x", "2x+1", "2(x+1)")]
    assert [match.after(entry).state.right for entry in entries] == [1, 0, 0]
    (view,) = {match.after(entry).view(0) for entry in entries}
    assert "2x" not in repr(view)
    with pytest.raises(Refusal, match="nothing to work out"):
        match.after(entries[1]).decide(0, Solve(1, "2x+2"), 0, Random(0))


@pytest.mark.parametrize(
    ("kind", "cards", "near", "wrong", "is_refused"),
    [
        ("expressions", {"1/4+1/4": "1/2", "1+2": "3"}, "2/4", "2/8", False),
        ("expressions", {"2x+x": "3x", "x+x": "2x"}, "3X", "4X", True),
        ("expressions", {"2x+x": "3x", "x+x": "2x"}, "3x+", "4x+", True),
        ("expressions", {"1/4": "25%", "1/2": "50%"}, "25", "14", True),
        ("equations", {"2x+1=7": "x=3", "x+1=2": "x=1"}, "2x=6", "2x=8", True),
        ("quantities", {"2 km = ? m": "2000 m", "3 km = ? m": "3000 m"}, "2 km", "3 km", False),
    ],
)
def test_a_nearly_right_answer_is_met_as_a_wrong_one_is(kind, cards, near, wrong, is_refused):
    match = begun(cards, kind)

    def outcome(answer):
        try:
            return match.after(match.decide(0, Solve(1, answer), 0, Random(0))).state.right
        except Refusal as refusal:
            return str(refusal)

    assert outcome(near) == outcome(wrong)
    assert bool(outcome(near)) == is_refused


def test_no_answer_is_taken_once_the_time_is_up():
    match = begun({"2(x+1)": "2x+2", "x+x": "2x"})
    match.append(match.expire(0, Random(0)))
    assert (match.result, match.view(0).tasks, match.view(0).ending) == (None, (), None)
    with pytest.raises(Refusal):
        match.decide(0, Solve(1, "2x+2"), 0, Random(0))
