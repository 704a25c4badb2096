from games.eights import EIGHTS

SHARED = {"combinations": "off", "penalty": "draw", "target": "one", "open_hands": "off"}


def test_classic_is_the_game_as_played_on_a_table():
    classic = SHARED | {"timer": "off", "show_work": "off", "ending": "all-but-one"}
    assert EIGHTS.choose({}, "classic").items() >= classic.items()


def test_the_default_is_a_lesson():
    lesson = SHARED | {"timer": "60", "show_work": "type", "ending": "first-out"}
    assert EIGHTS.choose({}).items() >= lesson.items()
