"""One evaluation of call or against, on its own module and inputs."""

from __future__ import annotations

import builtins
import sys
from types import CodeType
from typing import Any

from .choices import Choices, Draw, seeds
from .confine import Output
from .counter import Counter
from .failures import JobError, Json, describe
from .program import Option, Program
from .reprs import is_data, shown, written
from .rewrite import HOOKS, Level

reserve: list[bytes] = []  # memory that is never touched, and is given up when the program has taken the rest


def stop_run(message: str, hint: str) -> None:
    getattr(builtins, HOOKS).stop(message, hint)


class Trial:
    def __init__(self, program: Program, draw: Draw, level: Level = Level.STEPS) -> None:
        """Loads the program and runs given."""
        if not reserve:
            reserve.append(bytes(16 << 20))
        self.program, self.n = program, draw.n
        self.failure: Json | None = None
        self.value: Any = None
        self.lists: list[tuple[list[Any], str]] = []  # those that the expression was given, and how they looked
        self.counter = Counter(program.max_steps)
        self.steps, self.printed = 0, b""
        self.output = Output(stop_run)
        self.names = program.fresh_module()
        seeds.restart(draw.chance or draw.seed)
        self.execute(program.build(level)[0])
        if self.failure:
            raise JobError(self.failure)
        loaded = self.written_globals()
        if draw.chance or {"n", "random"} & {*program.given.names}:  # whatever the program has seeded or drawn while loading
            seeds.restart(draw.seed)
        if program.uses_n:
            self.names["n"] = draw.n
        choices = Choices(draw.choices)
        with choices:
            self.execute(program.given.code)
        if draw.chance:
            seeds.restart(draw.chance)
        self.draw = draw._replace(choices=tuple(choices.made))
        self.globals = {name: text for name, text in self.written_globals().items() if text != loaded.get(name)}
        named = dict.fromkeys([*program.given.assigned, *program.call.names])
        self.inputs = {name: self.names[name] for name in named if name in self.names and is_data(self.names[name])}
        self.texts = {name: written(value) for name, value in self.inputs.items()}
        # A range stands for a sequence as long as it is before the call.
        self.sizes: dict[str, int | range] = {name: value for name, value in self.inputs.items() if type(value) is int}
        self.sizes.update((name, range(len(value))) for name, value in self.inputs.items() if type(value) in (list, tuple, str))

    def written_globals(self) -> dict[str, str]:
        return {name: written(self.names[name]) for name in self.program.settable if name in self.names}

    def execute(self, code: CodeType) -> Any:
        counter, value = self.counter, None
        counter.install()
        sys.stdout = self.output.stream
        before = counter.steps
        try:
            value = eval(code, self.names)
        except JobError:
            raise
        except BaseException as error:
            if isinstance(error, MemoryError):
                self.make_room(error)
            Counter(self.program.max_steps).install()  # for the exception's __str__
            self.failure = describe(counter.stopped or error, code.co_filename)
        else:
            self.failure = describe(counter.stopped, code.co_filename) if counter.stopped else None
        self.steps += counter.steps - before
        return value

    def evaluate(self, option: Option, counter: Counter) -> None:
        self.counter = counter
        self.value = self.execute(option.code)
        named = [(self.inputs[name], self.texts[name]) for name in option.names if isinstance(self.inputs.get(name), list)]
        self.lists = counter.arguments + named
        self.printed = self.output.getvalue()
        Counter(self.program.max_steps).install()  # whatever runs from here on is no part of the run

    def changed_list(self) -> list[Any] | None:
        return next((value for value, before in self.lists if written(value) != before), None)

    def outcome(self) -> Any:
        """Returns the value, or the list that was changed in place of one."""
        return self.changed_list() if self.value is None else self.value

    def show(self, value: object) -> str:
        """Returns a value's repr, which the user's classes may have a say in."""
        Counter(self.program.max_steps).install()
        try:
            return shown(value)
        except BaseException as error:
            raise JobError(describe(error, "<call>")) from None

    def make_room(self, error: MemoryError) -> None:
        """Drops the program's variables, so that there is memory to report the error with."""
        reserve.clear()
        self.names.clear()
        traceback = error.__traceback__
        while traceback := traceback and traceback.tb_next:
            traceback.tb_frame.clear()
