"""Nine cards for each player, on paper."""

from random import Random

from games.cards.card import RANKS
from games.cards.deck import Deck
from games.engine.paper import Answer, Pack, PaperCard
from games.engine.players import Player
from games.nine_alike.deal import SUITS, deal, points_for
from games.nine_alike.rules import HAND_SIZE, PRESETS


def pack(deck: Deck | None, level: str, players: int, chance: Random) -> Pack:
    if deck is None:
        plain = (PaperCard("", rank, suit) for rank in RANKS[:players] for suit in SUITS)
        return Pack(tuple(plain), (), players)
    dealt = deal({**PRESETS["classic"].chosen, "level": level}, deck, [Player()] * players, chance)
    answers = tuple(
        Answer(
            dealt.text(0, rank, 0),
            tuple(PaperCard(dealt.text(0, rank, face)) for face in range(HAND_SIZE)),
            points_for(rank),
        )
        for rank in range(players)
    )
    cards = [card for answer in answers for card in answer.cards]
    # Pupils may do the cutting, and a sheet of one value would give the answers away.
    chance.shuffle(cards)
    return Pack(tuple(cards), answers, players)
