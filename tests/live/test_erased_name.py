"""An erased pupil's name leaves the tables that are open."""

from classroom.privacy import erasing
from tests.tables import best_move, position_of, seat_a_class


def test_a_classmate_who_does_not_reload_sees_a_former_player(server, sit):
    match, pupils = seat_a_class(timer="off")
    seat = next(s for s in range(3) if best_move(position_of(match), s))
    first_name = pupils[seat].name.split()[0]
    classmate = sit(match, pupils[seat - 1])
    assert first_name in classmate.parts["opponents"][seat]

    erasing.erase_pupil(pupils[seat])
    # Another browser's arrival makes the server read what this process stored.
    sit(match, pupils[seat - 2])

    classmate.catch_up(1)
    assert "A former player" in classmate.parts["opponents"][seat]
    assert first_name not in str(classmate.parts)
