"""The places where every page gives way to the live tables. See `classroom.right_of_way`."""

from collections.abc import Callable
from typing import Any

from django.db.backends.signals import connection_created
from django.template.base import NodeList

from classroom.right_of_way import give_way, road


def put_up(loop: Any) -> None:
    _watch(loop._selector)
    connection_created.connect(_before_each_query)
    _before_each_block()
    road.is_in_use = True


def _watch(selector: Any) -> None:
    """asyncio has no hook for the loop's falling asleep."""
    select = selector.select

    def watched(timeout: float | None) -> Any:
        if timeout != 0:
            road.loop_sleeps()
        events = select(timeout)
        road.loop_wakes()
        return events

    selector.select = watched


def _before_each_query(connection: Any, **_others: object) -> None:
    if _in_turn not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _in_turn)


def _in_turn(execute: Callable[..., Any], *query: object) -> Any:
    give_way()
    return execute(*query)


def _before_each_block() -> None:
    """Nor has Django one inside a template."""
    render = NodeList.render

    def in_turn(self: NodeList, context: Any) -> Any:
        give_way()
        return render(self, context)

    NodeList.render = in_turn  # type: ignore[method-assign]
