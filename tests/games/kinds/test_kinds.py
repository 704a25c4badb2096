import msgspec
import pytest

from games.cards.answer_key import AnswerKey, answer_key
from games.cards.deck import Deck, Form, Value
from games.cards.sorting import sort_into_values
from games.cards.verdict import check_deck
from games.kinds import EXPRESSIONS, Expressions
from games.learning.diagnosis import Diagnosis, diagnose

POSITIVE = Expressions(positive_letters=True)
ROOTS = Deck("", "", (Value("x", (Form("sqrt(x^2)", 1),)), Value("2x", ())))


@pytest.mark.parametrize(("kind", "is_alike"), [(EXPRESSIONS, False), (POSITIVE, True)])
def test_a_decks_kind_decides_in_the_editor_and_at_the_table(kind, is_alike):
    deck = ROOTS.with_kind(kind)
    key = answer_key(deck, {"sqrt(x^2)"})
    assert (check_deck(deck).at(0, 0) == []) == is_alike
    assert (len(sort_into_values(["sqrt(4x^2)"], deck).values) == 2) == is_alike
    assert diagnose("sqrt(x^2)", "2x", key).kind == key.kind == kind


@pytest.mark.parametrize(
    ("record", "stored"),
    [
        (Deck("", "", ()), '{"id":"","title":"","values":[],"positive_letters":true}'),
        (
            AnswerKey(),
            '{"simplest":[],"values":{},"combinations":{},"zero":null,"positive_letters":true}',
        ),
        (
            Diagnosis("x+x", "x", simplest="2x"),
            '{"text":"x+x","taken_for":"x","positive_letters":true,"simplest":"2x"}',
        ),
    ],
)
def test_a_kind_is_read_as_the_release_stored_it(record, stored):
    assert record.kind == EXPRESSIONS
    assert msgspec.json.decode(stored, type=type(record)) == record.with_kind(POSITIVE)
