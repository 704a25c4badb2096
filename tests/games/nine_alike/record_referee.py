"""Follows a match record card by card, knowing only the rules of the table game."""

from collections import Counter

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def check_record(record):
    totals = [0] * len(record["totals"])
    for played in record["rounds"]:
        assert max(totals) < record["target"]
        hands = _follow(played)
        for_answers = played.get("for_answers", [0] * len(hands))
        for seat, hand in enumerate(hands):
            answers = [m for m in played["moves"] if (m["do"], m["seat"]) == ("solve", seat)]
            assert for_answers[seat] <= 4 * min(5, sum(move["right"] for move in answers))
            assert played["points"][seat] == _points(hand) + for_answers[seat]
        totals = [sum(pair) for pair in zip(totals, played["points"], strict=True)]
    assert totals == list(record["totals"])
    assert (max(totals) >= record["target"]) == (record["ending"] == "target")


def _follow(played):
    hands = [_pile(hand) for hand in played["hands"]]
    ranks = Counter(card["rank"] for hand in played["hands"] for card in hand)
    assert ranks == dict.fromkeys(RANKS[: len(hands)], 9)
    trades = [move for move in played["moves"] if not move.get("practice")]
    for move in trades:
        if move["do"] == "solve":
            assert _pile([move["card"]]) <= hands[move["seat"]]
        if move["do"] == "swap":
            _swap(hands[move["seat"]], move["gives"], hands[move["with"]], move["gets"])
        if move["do"] == "stop":
            assert move is trades[-1]
            assert _points(hands[move["seat"]])
        assert all(hand.total() == 9 for hand in hands)
    return hands


def _swap(one, gives, other, gets):
    assert one is not other
    assert len(gives) == len(gets)
    for hand, cards in ((one, gives), (other, gets)):
        assert len({card["rank"] for card in cards}) == 1
        assert _pile(cards) <= hand
    for hand, out, back in ((one, gives, gets), (other, gets, gives)):
        hand -= _pile(out)
        hand += _pile(back)


def _pile(cards):
    return Counter((card["rank"], card["suit"], card.get("text")) for card in cards)


def _points(hand):
    ranks = {rank for rank, _, _ in hand}
    return RANKS.index(ranks.pop()) + 2 if len(ranks) == 1 else 0
