"""Pupils who do no maths, and how well they get on. `scripts/measure-decks` prints the figures."""

import re
from collections import Counter
from difflib import SequenceMatcher
from random import Random
from statistics import mean, median

from games.algebra import extent, parse
from games.cards.answer_key import answer_key
from games.cards.choices import choices_for
from games.cards.deck import STARTER


def likeness(choice, choices, measure):
    return sum(measure(choice, other) for other in choices if other != choice)


def shared_text(one, other):
    return round(SequenceMatcher(None, one, other).ratio(), 6)


def shared_characters(one, other):
    return (Counter(one) & Counter(other)).total()


def middling_length(choice, choices, key):
    return -abs(len(choice) - median(map(len, choices)))


def shared_terms(one, other):
    terms = [set(re.findall(r"[+-][^+-]+", f"+{text}".replace("+-", "-"))) for text in (one, other)]
    return len(terms[0] & terms[1])


# Each gives a choice a score. The pupil takes the highest, by lot where there is a tie.
GUESSES = {
    "first": lambda choice, choices, key: choice == choices[0],
    "shortest": lambda choice, choices, key: -len(choice),
    "longest": lambda choice, choices, key: len(choice),
    "widest": lambda choice, choices, key: extent(parse(choice)).width,
    "of middling length": middling_length,
    "shares most characters": lambda choice, choices, key: likeness(
        choice, choices, shared_characters
    ),
    "shares most text": lambda choice, choices, key: likeness(choice, choices, shared_text),
    "shares most terms": lambda choice, choices, key: likeness(choice, choices, shared_terms),
    "shares least text": lambda choice, choices, key: -likeness(choice, choices, shared_text),
    "a value of the deck": lambda choice, choices, key: choice in key.simplest,
}


def questions(deck, deals, every=1):
    """The forms of the deck, each with its choices and the key, so many times over."""
    texts = [form.text for value in deck.values for form in value.forms[::every]]
    key, chance = answer_key(deck, set(texts)), Random(deck.id)
    return [(text, choices_for(text, key, chance), key) for text in texts for _ in range(deals)]


def success(guess, asked):
    def chance_of_being_right(text, choices, key):
        scores = {choice: GUESSES[guess](choice, choices, key) for choice in choices}
        best = [choice for choice in choices if scores[choice] == max(scores.values())]
        return (key.simplify(text) in best) / len(best)

    return mean(chance_of_being_right(*question) for question in asked)


def success_by_shape(deck):
    """Knows the other cards above the starter level, and guesses the value of one of its shape."""
    cards = [
        (re.sub(r"[\d.]+", "#", form.text), value.simplest)
        for value in deck.values
        for form in value.forms
        if form.level != STARTER
    ]
    counts, of_shape = Counter(cards), Counter(shape for shape, _ in cards)
    return mean(
        (counts[card] - 1) / (of_shape[card[0]] - 1) if of_shape[card[0]] > 1 else 1 / 13
        for card in cards
    )
