"""The part of a game's manual that is written from its declaration."""

from collections.abc import Sequence

from games.engine.game import AnyGame


def settings_table(game: AnyGame) -> str:
    """The game's settings and presets as a Markdown table."""
    presets = game.presets.values()
    head = ["Setting", "In the form", "Choices", *(preset.label for preset in presets)]
    rows = [
        [
            f"`{setting.name}`",
            setting.label,
            str(setting.allowed()),
            *(preset.chosen[setting.name] for preset in presets),
        ]
        for setting in game.settings
    ]
    return "".join(_line(cells) for cells in (head, ["---"] * len(head), *rows))


def _line(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |\n"
