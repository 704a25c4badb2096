"""Replays a match record by the written rules. Of the product it uses only the algebra."""

from functools import cache

from games import algebra

SUITS = {"spades", "hearts", "clubs", "diamonds"}
RANKS = {*map(str, range(2, 11)), "J", "Q", "K", "A"}
OUT_OF_TURN = ("call", "catch", "solve", "replace")
CLASSIC = {"combinations": "", "show_work": "off", "penalty": "draw", "ending": "all-but-one"}


@cache
def same(left, right):
    try:
        return algebra.equivalent(algebra.parse(left), algebra.parse(right))
    except algebra.Unreadable:
        return False  # Division by zero.


def corner(card):
    return card["suit"], card["rank"]


class Referee:
    def __init__(self, record, **variants):
        self.record, self.rules = record, CLASSIC | variants
        self.hands = [list(hand) for hand in record["hands"]]
        self.pile, self.suit = [record["top"]], record["top"]["suit"]
        dealt = {corner(card) for cards in (*self.hands, self.pile) for card in cards}
        assert [len(hand) for hand in self.hands] == [7] * len(self.hands)
        assert len(dealt) == 7 * len(self.hands) + 1
        assert record["top"]["rank"] != "8"
        self.stock = {(suit, rank) for suit in SUITS for rank in RANKS} - dealt
        self.turn = (record["dealer"] + 1) % len(self.hands)
        self.draws = self.passes = self.plays = 0
        self.out, self.uncalled = [], {}
        self.is_extra = False
        # For each seat: the texts that it has tried, has right, and can earn with.
        self.tried, self.right, self.earning = ([set() for _ in self.hands] for _ in range(3))
        self.moves = iter(record["moves"])

    def check(self):
        minutes = self.rules["ending"]
        for move in self.moves:
            assert not self.is_over()
            assert move["do"] in OUT_OF_TURN or move["seat"] == self.turn
            assert not minutes.isdecimal() or move["ms"] <= int(minutes) * 60_000
            getattr(self, f"on_{move['do']}")(move)
        assert self.is_over() or minutes.isdecimal()
        left = [len(hand) for hand in self.hands]
        places = [
            1 + (self.out.index(seat) if seat in self.out else sum(other < own for other in left))
            for seat, own in enumerate(left)
        ]
        assert self.record["places"] == places
        assert self.record["points"] == [sum(other > own for other in places) for own in places]

    def on_play(self, move):
        card = move["card"]
        assert self.may_follow(card)
        assert self.work_is_right([card], move)
        assert (move.get("suit") in SUITS) == (card["rank"] == "8")
        self.lay([card], move)

    def on_combine(self, move):
        cards = move["cards"]
        assert self.makes_top(cards, move["op"])
        assert self.work_is_right(cards, move)
        self.lay(cards if move["top"] else cards[::-1], move)

    def on_wrong(self, move):
        cards = move["cards"]
        assert all(card in self.hands[self.turn] for card in cards)
        fits = self.makes_top(cards, move["op"]) if len(cards) == 2 else self.may_follow(*cards)
        assert not (fits and self.work_is_right(cards, move))
        if self.rules["penalty"] != "none":
            self.expect_penalty(self.turn, 1)
        if self.rules["penalty"] == "lose-turn":
            self.next_turn()

    def on_solve(self, move):
        seat, text = move["seat"], move["card"]["text"]
        assert self.rules["show_work"] != "off"
        assert move["right"] == same(move["answer"], text)
        if move["right"]:
            self.right[seat].add(text)
            if text not in self.tried[seat] and move["first_try"]:
                self.earning[seat].add(text)
        self.tried[seat].add(text)

    def on_replace(self, move):
        hand, old, new = self.hands[move["seat"]], move["card"], move["by"]
        assert corner(old) == corner(new)
        assert not same(old["text"], new["text"])
        hand[hand.index(old)] = new
        self.tried[move["seat"]].add(new["text"])

    def on_decline(self, move):
        assert self.is_extra
        self.next_turn()

    def on_draw(self, move):
        assert not self.is_extra
        self.draws += 1
        assert self.draws <= 3
        self.take(self.turn, move["card"])

    def on_pass(self, move):
        assert self.draws == 3 or not self.to_draw() or move.get("timed_out")
        self.next_turn(passes=0 if self.to_draw() else self.passes + 1)

    def on_call(self, move):
        assert self.uncalled.pop(move["seat"], None) is not None

    def on_catch(self, move):
        assert move["seat"] != move["target"]
        assert move["ms"] >= self.uncalled.pop(move["target"]) + 3000
        self.expect_penalty(move["target"], 3)

    def may_follow(self, card):
        top = self.pile[-1]
        return card["rank"] == "8" or card["suit"] == self.suit or same(card["text"], top["text"])

    def makes_top(self, cards, op):
        assert op in self.rules["combinations"]
        return same(f"({cards[0]['text']}){op}({cards[1]['text']})", self.pile[-1]["text"])

    def work_is_right(self, cards, move):
        if self.rules["show_work"] == "off":
            return "answers" not in move
        texts = {card["text"] for card in cards} - self.right[self.turn]
        return all(algebra.is_simplified(algebra.parse(text)) for text in texts)

    def lay(self, cards, move):
        hand = self.hands[self.turn]
        for card in cards:
            hand.remove(card)
        self.pile += cards
        self.suit = move.get("suit", cards[-1]["suit"])
        self.uncalled.pop(self.turn, None)
        if len(hand) == 1:
            self.uncalled[self.turn] = move["ms"]
        if not hand:
            self.out.append(self.turn)
        earned = self.earning[self.turn] & {card["text"] for card in cards}
        self.earning[self.turn] -= earned
        assert move.get("extra", False) == self.is_extra
        self.plays = self.plays + 1 if self.is_extra else 1
        self.is_extra, self.passes = bool(earned and hand and self.plays < 3), 0
        if not self.is_extra:
            self.next_turn()

    def take(self, seat, card):
        if not self.stock:
            self.stock, self.pile = {corner(c) for c in self.pile[:-1]}, self.pile[-1:]
        self.stock.remove(corner(card))
        self.hands[seat].append(card)
        self.uncalled.pop(seat, None)

    def expect_penalty(self, seat, cards):
        if owed := min(cards, self.to_draw()):
            move = next(self.moves)
            assert (move["do"], move["seat"], len(move["cards"])) == ("penalty", seat, owed)
            for card in move["cards"]:
                self.take(seat, card)

    def to_draw(self):
        return len(self.stock) + len(self.pile) - 1

    def next_turn(self, passes=0):
        self.draws, self.passes, self.is_extra = 0, passes, False
        self.turn = (self.turn + 1) % len(self.hands)
        while self.turn in self.out:
            self.turn = (self.turn + 1) % len(self.hands)

    def is_over(self):
        still_in = len(self.hands) - len(self.out)
        first_is_out = self.out and self.rules["ending"] == "first-out"
        return still_in == 1 or first_is_out or self.passes == still_in
