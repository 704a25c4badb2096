"""Which answers the projector shows, and how it counts them."""

from classroom.play.dashboard import discussion
from games.learning.diagnosis import Diagnosis
from games.learning.evidence import Kind, missed


def wrong(pupil, text, answer, *mistakes, **told):
    found = Diagnosis(text, answer, *mistakes[:1], others=mistakes[1:], **told)
    return pupil, missed(found, Kind.TYPED, answer)


def topics(monkeypatch, *tries):
    monkeypatch.setattr(discussion, "_tries_in", lambda lesson: tries)
    return [
        (one.example.mistake, one.example.answer, one.wrong, one.perhaps)
        for one in discussion.topics_of(None)
    ]


def test_a_pupils_other_answers_decide_between_two_mistakes(monkeypatch):
    sure = wrong(1, "1/6*2", "2/12", "scale-both")
    either = wrong(1, "1/6*2", "1/6", "add-across", "scale-both")
    assert topics(monkeypatch, sure, either, either) == [("scale-both", "2/12", 1, 2)]


def test_a_familys_mistakes_follow_each_other(monkeypatch):
    times = {"add-across": 3, "minus-bracket": 2, "scale-both": 1}
    tries = [wrong(pupil, "1+1", "3", key) for key in times for pupil in range(times[key])]
    shown = [mistake for mistake, *_ in topics(monkeypatch, *tries)]
    assert shown == ["add-across", "scale-both", "minus-bracket"]


def test_an_observation_is_no_mistake_and_one_pupils_answer_stays_off_the_wall(monkeypatch):
    alone = [wrong(1, "x+x", "emil")] * 3
    shared = [wrong(pupil, "2+2", "40", observation="factor-of-ten") for pupil in (1, 2)]
    assert topics(monkeypatch, *alone, *shared) == [("", "40", 2, 0), ("", "", 3, 0)]


def test_a_mistake_is_shown_on_its_shortest_card(monkeypatch):
    long, short = (
        wrong(1, "1/2+1/4+1/4", "1", "add-across"),
        wrong(2, "1/2+1/3", "2/5", "add-across"),
    )
    assert topics(monkeypatch, long, short)[0] == ("add-across", "2/5", 2, 0)
