from pathlib import Path

import pytest

from games.engine.manual import settings_table
from games.engine.settings import AnyOf, Number, Setting
from games.messages import Refusal
from games.registry import GAMES, OWN_GAMES

DOCS = Path(__file__).parents[2] / "docs"
TIMER = Setting("timer", "", "", {"no-limit": ""}, Number(10, 300, 60, "", ""))
SIGNS = AnyOf("signs", "", "", dict.fromkeys("+-*/", ""))
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


@pytest.mark.parametrize(
    ("setting", "text", "choice"),
    [
        (TIMER, "10", "10"),
        (TIMER, " 0300 ", "300"),
        (TIMER, "No limit", "no-limit"),
        (TIMER, "no_limit", "no-limit"),
        (SIGNS, "ALL", "+-*/"),
        (SIGNS, "off", "off"),
        (SIGNS, "/, + +", "+/"),
    ],
)
def test_a_choice_is_read_into_one_spelling(setting, text, choice):
    assert setting.read(text) == choice


@pytest.mark.parametrize(
    "text", ["", "9", "301", "-60", "60.5", "６０", "on", "9" * 5000], ids=range(8)
)
def test_a_number_out_of_range_is_refused_with_what_is_allowed(text):
    with pytest.raises(Refusal, match="no-limit, or a whole number from 10 to 300"):
        TIMER.read(text)


@pytest.mark.parametrize("text", ["", ",", "^", "+x", "all+"])
def test_an_unknown_sign_is_refused(text):
    with pytest.raises(Refusal, match="off, all, or any of"):
        SIGNS.read(text)


@every_game
def test_an_unknown_rule_or_preset_is_refused_with_the_known_ones(game):
    with pytest.raises(Refusal, match=game.settings[0].name):
        game.choose({"jokers": "on"})
    with pytest.raises(Refusal, match="classic"):
        game.choose({}, "casino")


@every_game
def test_the_usual_number_of_a_setting_is_allowed(game):
    for setting in game.settings:
        if setting.number:
            assert setting.read(str(setting.number.usual))


@pytest.mark.parametrize("game", OWN_GAMES.values(), ids=list(OWN_GAMES))
def test_the_manual_has_the_declared_settings(game):
    table = settings_table(game)
    assert table in (DOCS / f"{game.id}.md").read_text("utf-8"), f"The table should be:\n{table}"
