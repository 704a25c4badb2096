"""Wrong answers that can be searched for afterwards."""

from random import Random

from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.log import move_log
from tests.tables import position_of, setup_for


def match_with_answers(school_class, answers):
    """An unfinished match of Algebra Eights, where each pupil has typed their answer."""
    setup = setup_for(show_work="type", timer="off")
    match = matches.open_table(setup, list(answers), lessons.start(school_class, setup, 4))
    position, waiting = position_of(match), dict(enumerate(answers.values()))
    while waiting:
        seat = next(seat for seat in range(len(answers)) if position.view(seat).controls.may_play)
        cards = [held.card for held in position.view(seat).hand]
        hard = next((card for card in cards if position.deal.needs_work(card)), None)
        if hard and seat in waiting:
            move = {"do": "play", "card": hard.handle, "answer": waiting.pop(seat), "suit": "clubs"}
        else:
            move = {"do": "pass" if position.view(seat).controls.may_pass else "draw"}
        entry = position.decide(seat, position.read_move(move), position.last_at + 1000, Random(0))
        token = f"from-browser-{seat}-{len(position.entries)}"
        move_log.append([move_log.next_move(match.pk, position, entry, token)])
        position.append(entry)
    return match
