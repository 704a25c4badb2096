from itertools import islice
from random import Random

from classroom.play.log import move_log
from games.engine.players import Strength
from games.engine.simulation import play_out


def play_like_weak_bots(match, moves=None):
    """Store their moves as the pupils' own: so many, or until the match is over."""
    played, stored = move_log.fold(match), move_log.fold(match)
    for _ in islice(play_out(played, [Strength.WEAK] * match.seats.count(), Random(1)), moves):
        pass
    for number, entry in enumerate(played.entries):
        token = "" if entry.seat is None else f"simulated-{number}"
        move_log.append([move_log.next_move(match.pk, stored, entry, token)])
        stored.append(entry)
