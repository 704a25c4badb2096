"""Nine cards for each player, on paper."""

from collections import Counter
from random import Random

from games.cards.card import RANKS
from games.cards.deck import Deck
from games.engine.paper import Answer, Pack, PaperCard
from games.engine.players import Player
from games.nine_alike.deal import SUITS, deal, points_for, rank_of
from games.nine_alike.rules import HAND_SIZE, PRESETS


def pack(deck: Deck | None, level: str, players: int, chance: Random) -> Pack:
    if deck is None:
        plain = (PaperCard("", rank, suit) for rank in RANKS[:players] for suit in SUITS)
        return Pack(tuple(plain), (), players)
    dealt = deal({**PRESETS["classic"].chosen, "level": level}, deck, [Player()] * players, chance)
    ranks = Counter(rank_of(card) for hand in dealt.hands for card in hand)
    answers = tuple(
        Answer(
            dealt.text(0, rank, 0),
            tuple(PaperCard(dealt.text(0, rank, at % HAND_SIZE)) for at in range(ranks[rank])),
            points_for(rank),
        )
        for rank in sorted(ranks)
    )
    cards = [card for answer in answers for card in answer.cards]
    # Pupils may do the cutting, and a sheet of one value would give the answers away.
    chance.shuffle(cards)
    return Pack(tuple(cards), answers, players)
