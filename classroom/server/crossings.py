"""The places where every page gives way to the live tables. See `classroom.right_of_way`."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db.backends.signals import connection_created
from django.db.models.sql import Query
from django.db.models.sql.compiler import SQLCompiler
from django.template.base import NodeList

from classroom.right_of_way import give_way, road

# Django has no hook inside a template, or in the milliseconds that it takes to write a query.
STEPS_OF_A_PAGE = (NodeList, "render"), (Query, "build_filter"), (SQLCompiler, "get_select")


def put_up(loop: Any) -> None:
    _watch(loop._selector)
    connection_created.connect(_before_each_query)
    for kind, name in STEPS_OF_A_PAGE:
        setattr(kind, name, _giving_way_first(getattr(kind, name)))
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


def _giving_way_first(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def in_turn(*arguments: object, **named: object) -> Any:
        give_way()
        return method(*arguments, **named)

    return in_turn
