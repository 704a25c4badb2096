"""A large deck in sections, and a worksheet of six exercises."""

from games.cards.deck import LEVELS, Deck, Form, Section, Value
from games.cards.deck_file import read_deck


def forms_of(number):
    for level in LEVELS:
        step = level + 1
        yield Form(f"{number - step}+{step}", level, "plus")
        yield Form(f"{number + step}-{step}", level, "minus")
        yield Form(f"{number * (step + 1)}:{step + 1}", level, "times")


STOCK = Deck(
    "",
    "Whole numbers",
    tuple(Value(str(number), tuple(forms_of(number))) for number in range(1, 81)),
    sections=(
        Section("plus", "Adding"),
        Section("minus", "Subtracting"),
        Section("times", "Dividing"),
    ),
)
EXERCISES = {
    "2(x+3)": "2x+6",
    "5x-2x": "3x",
    "4-(x-1)": "5-x",
    "3(2x-1)": "6x-3",
    "x+4+x": "2x+4",
    "7x-3(x+2)": "4x-6",
}
WORKSHEET = read_deck(
    "title: Friday\n" + "".join(f"value: {to}\nlevel 1: {text}\n" for text, to in EXERCISES.items())
)
