"""Where latecomers and lone pupils sit next, while the other tables play on. Nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from classroom.play.dealing.seating import Pairs, clashes, divide


class Stage(Enum):
    PLAYING = auto()
    WITH_BOTS = auto()
    """One pupil plays against bots."""
    BETWEEN = auto()
    """Its pupils look at their result, or wait a moment for one who is missing."""
    READY = auto()


@dataclass
class Group:
    """The pupils of a table."""

    plan_id: int
    table_id: int | None
    stage: Stage
    here: list[int]
    missing: list[int] = field(default_factory=list)
    is_fixed: bool = False
    """The teacher has decided something for it, so nobody is moved to or from it."""

    @property
    def everyone(self) -> list[int]:
        return self.here + self.missing


def gather(
    tables: Sequence[Group],
    late: Sequence[int],
    wanted: int,
    allowed: range,
    apart: Pairs,
    *,
    may_wait: bool,
) -> list[tuple[int | None, list[int]]]:
    """Who moves to which plan, or with None to a new one.

    With `may_wait`, the latecomers have only just come, and more may be on their way.
    """
    free = [table for table in tables if not table.is_fixed]
    alone = [t.here[0] for t in free if t.stage is Stage.READY and len(t.here) == 1]
    with_bots = [t.here[0] for t in free if t.stage is Stage.WITH_BOTS]
    hosts = [t for t in free if t.stage in (Stage.BETWEEN, Stage.READY) and len(t.here) > 1]
    seating = _Seating(hosts, apart)

    rest = [pupil for pupil in (*alone, *late) if not seating.join(pupil, hosts, wanted)]
    is_time = bool(alone) or not may_wait or len(rest) >= wanted
    ready = [table for table in hosts if table.stage is Stage.READY]
    for group in divide(rest, wanted, allowed, apart):
        if len(group) > 1:
            seating.add_table(group if is_time else [])
        elif not seating.join(group[0], hosts, allowed[-1]) and is_time:
            [pupil] = group
            if partners := [one for one in with_bots if not clashes([one, pupil], apart)][:1]:
                with_bots.remove(*partners)
                seating.add_table([*partners, pupil])
            elif not seating.split(pupil, ready) and pupil not in alone:
                seating.add_table(group)
    # A match against bots is cut short only for one that begins at once.
    for pupil in with_bots:
        if not seating.join(pupil, ready, allowed[-1]):
            seating.split(pupil, ready)
    return seating.moves


class _Seating:
    def __init__(self, tables: Sequence[Group], apart: Pairs) -> None:
        self.moves: list[tuple[int | None, list[int]]] = []
        self._apart = apart
        self._seated = {table.plan_id: table.everyone for table in tables}
        self._changed: set[int] = set()

    def add_table(self, pupils: list[int]) -> None:
        if pupils:
            self.moves.append((None, pupils))

    def join(self, pupil: int, tables: Sequence[Group], most: int) -> bool:
        """The smallest table that has room."""
        for table in sorted(tables, key=lambda table: len(self._seated[table.plan_id])):
            seated = self._seated[table.plan_id]
            if len(seated) < most and self._may_sit_with(pupil, seated):
                seated.append(pupil)
                self.moves.append((table.plan_id, [pupil]))
                self._changed.add(table.plan_id)
                return True
        return False

    def split(self, pupil: int, tables: Sequence[Group]) -> bool:
        """Where no table has room, half of one makes a new table with the pupil."""
        for table in tables:
            fitting = [other for other in table.here if self._may_sit_with(pupil, [other])]
            partners = fitting[: (len(table.here) - 1) // 2]
            if partners and table.plan_id not in self._changed:
                self._seated[table.plan_id] = [one for one in table.everyone if one not in partners]
                self._changed.add(table.plan_id)
                self.add_table([*partners, pupil])
                return True
        return False

    def _may_sit_with(self, pupil: int, others: Sequence[int]) -> bool:
        return not any(clashes([pupil, other], self._apart) for other in others)
