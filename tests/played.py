"""Finished matches in the database, played by simulated pupils."""

from random import Random

from classroom.play.log import move_log
from games.engine.match import Match
from games.engine.model_pupil import ModelPupil
from games.engine.simulation import play_as


def play_and_store(match, pupil=None, token="pupil"):
    """With an empty token, the moves are stored as those of bots standing in."""
    pupils = [pupil or ModelPupil(error=0.2)] * match.seats.count()
    played = play_as(Match(match.game, match.deal), pupils, Random(1))
    stored = Match(match.game, match.deal)
    for entry in played.entries:
        has_token = token and entry.seat is not None
        move_log.append([move_log.next_move(match.pk, stored, entry, token if has_token else "")])
        stored.append(entry)
    match.refresh_from_db()
    return played
