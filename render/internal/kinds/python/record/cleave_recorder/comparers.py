"""Counts the comparisons that Python's own functions make for a program, and notices those that cannot be counted."""

from __future__ import annotations

import bisect
import heapq
import operator
from collections import deque
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType
from typing import Any, Protocol

from .reprs import SHAPES, base_of

SEQUENCES = (list, tuple, deque)
KEYED = {"sorted", "sort", "min", "max"}  # these take a key, through which every comparison goes
SEARCHES = {"index", "count", "remove"}
MEDIANS = {"median", "median_low", "median_high"}
NAMES = {*KEYED, *SEARCHES, *MEDIANS, *heapq.__all__, *(name for name in vars(bisect) if name.startswith(("bisect", "insort")))}
LIBRARIES = {"heapq", "_heapq", "bisect", "_bisect", "statistics"}
OPERATORS = set(map(id, (operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt)))
MAX_COUNTED = 3_000_000  # counting is so much slower than comparing that more could reach the time limit


class Tally(Protocol):
    comparisons: int
    uncounted: str


class Key:
    """Stands for an item. Each comparison counts once, whatever code of the program's it runs."""

    __slots__ = ("tally", "value")

    def __init__(self, tally: Tally, value: Any) -> None:
        self.tally, self.value = tally, value

    def __lt__(self, other: Key) -> Any:
        count = self.tally.comparisons + 1
        outcome, self.tally.comparisons = self.value < other.value, count
        return outcome

    def __gt__(self, other: Key) -> Any:
        count = self.tally.comparisons + 1
        outcome, self.tally.comparisons = self.value > other.value, count
        return outcome


def compares(function: Any) -> bool:
    """Tells Python's own functions from others of the same name."""
    if type(function) not in (BuiltinFunctionType, FunctionType, MethodDescriptorType):
        return False
    if getattr(function, "__module__", None) in ("builtins", *LIBRARIES):
        return True
    return issubclass(getattr(function, "__objclass__", type(getattr(function, "__self__", None))), SEQUENCES)


def counting(tally: Tally, function: Any) -> Any:
    """Returns a stand-in for one of KEYED."""

    def stand_in(*args: Any, key: Any = None, **named: Any) -> Any:
        items = args[0] if args else getattr(function, "__self__", None)
        size = base.__len__(items) if (base := base_of(items)) in SHAPES else len(items) if type(items) is range else 0
        if tally.uncounted or tally.comparisons + size * size.bit_length() > MAX_COUNTED:
            tally.uncounted = tally.uncounted or function.__name__
            return function(*args, key=key, **named)
        return function(*args, key=lambda item: Key(tally, item if key is None else key(item)), **named)

    return stand_in
