"""The hooks of a run that is counted but not recorded. Tracer overrides them."""

from __future__ import annotations

import builtins
import sys
from types import FrameType
from typing import Any, TypeVar

from .comparers import KEYED, OPERATORS, SEQUENCES, compares, counting
from .failures import Stop
from .reprs import written
from .rewrite import HOOKS

T = TypeVar("T")


class Keys:
    def __getitem__(self, key: T) -> T:
        return key


class Counter:
    keys = Keys()

    def __init__(self, max_steps: int) -> None:
        self.max_steps = max_steps
        self.steps = self.calls = self.comparisons = self.writes = 0
        self.uncounted = ""  # the first thing to make comparisons that are not in the count
        self.calls_at: dict[int, int] = {}  # by depth
        # Generators leave and come back, so there is no stack here: Python's own says who called whom.
        self.depths: dict[FrameType, int] = {}
        self.stopped: Stop | None = None  # kept, as the program may catch it
        self.arguments: list[tuple[list[Any], str]] = []

    def install(self) -> None:
        setattr(builtins, HOOKS, self)

    def stop(self, message: str, hint: str) -> None:
        """Ends the run. If the program catches the exception, its next step raises another."""
        stop = Stop(message, hint)
        self.stopped, self.max_steps = self.stopped or stop, 0
        raise stop

    def step(self) -> bool:
        self.steps += 1
        if self.steps > self.max_steps:
            self.stop(f"the program did not stop within {self.max_steps:,} steps", "check that this ends, or use a smaller input")
        return True

    def depth_at(self, frame: FrameType | None) -> int:
        while frame is not None and frame not in self.depths:
            frame = frame.f_back
        return self.depths[frame] if frame else 0

    def count_call(self, frame: FrameType) -> int:
        self.step()
        self.calls += 1
        depth = self.depths[frame] = self.depth_at(frame.f_back) + 1
        self.calls_at[depth] = self.calls_at.get(depth, 0) + 1
        return depth

    def enter(self, function: int) -> None:
        self.count_call(sys._getframe(1))

    def leave(self) -> None:
        self.depths.pop(sys._getframe(1), None)

    def compared(self, value: T) -> T:
        self.comparisons += 1
        return value

    def comparer(self, called: bool, function: Any) -> Any:
        """Sees a name such as sorted or heappush, which is about to be called, or else is handed on."""
        if not compares(function):
            return function
        if called and function.__name__ in KEYED:
            return counting(self, function)
        self.uncounted = self.uncounted or function.__name__
        return function

    def applied(self, function: T) -> T:
        """Sees a function that is about to be called on two items, and may be operator.lt under another name."""
        self.comparisons += id(function) in OPERATORS
        return function

    def searched(self, value: T) -> T:
        if issubclass(type(value), SEQUENCES):
            self.uncounted = self.uncounted or "in"
        return value

    def operand(self, site: int, items: bool, value: T) -> T:
        self.comparisons += items
        return value

    def target(self, site: int, value: T) -> T:
        self.writes += issubclass(type(value), list)
        return value

    def argument(self, value: T) -> T:
        """Notes a list that the job's call is given, and how it looks."""
        if issubclass(type(value), list):
            self.arguments.append((value, written(value)))  # type: ignore[arg-type]
        return value

    def read(self, site: int, of: Any, key: Any) -> Any:
        return of[key]

    def raising(self) -> None:
        pass

    def line(self, line: int) -> None:
        pass

    def test(self, line: int, text: str, outcome: bool) -> bool:
        return outcome

    def result(self, line: int, value: T) -> T:
        return value

    def yielding(self, line: int, value: T) -> T:
        return value

    def index(self, site: int, key: T) -> T:
        return key

    def appended(self, site: int, value: T) -> T:
        return value

    def asking(self, site: int, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        return arguments

    def answered(self, site: int, function: int, value: T) -> T:
        return value
