"""Looks for the smallest input on which call and against differ."""

from __future__ import annotations

import time
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from .choices import Draw
from .counter import Counter
from .failures import JobError, Json, failure_at
from .judge import results, same
from .program import Option, Program
from .trial import Trial

MAX_INPUTS = 5000
MAX_STEPS = 8_000_000  # of the whole search
MAX_MISSES = 200  # draws in a row that bring nothing new, after which a size counts as used up
MAX_SHRINKS = 1500
SHORT_RUN = 10_000  # steps
SLOW_SECONDS = 3  # of processor time


class Case(NamedTuple):
    draw: Draw
    failure: Json | None


class Patient(Counter):
    """Also gives up on a loop whose steps grow ever slower, as with `out = out + [x]`, since it would never reach the limit."""

    def __init__(self, max_steps: int) -> None:
        super().__init__(max_steps)
        self.deadline = 0.0

    def step(self) -> bool:
        if self.steps >= SHORT_RUN and self.steps % 1024 == 0:
            self.deadline = self.deadline or time.process_time() + SLOW_SECONDS
            if time.process_time() > self.deadline:
                self.stop(f"the program did not stop within {SLOW_SECONDS} seconds", "check that this ends")
        return Counter.step(self)


def wrong_result() -> Json:
    return failure_at("wrong", "<call>", 1, "the result is not the expected one")


class Search:
    def __init__(self, program: Program, against: Option) -> None:
        self.program, self.against = program, against
        self.seen: set[object] = set()
        self.tried = self.largest = self.steps = self.longest = 0
        self.why_skipped: Json = {}

    def expect(self, draw: Draw) -> Trial:
        expected = Trial(self.program, draw)
        if not expected.failure:
            expected.evaluate(self.against, Counter(self.program.max_steps))
        return expected

    def attempt(self, draw: Draw, max_steps: int, again: bool = False) -> Case | None:
        """Returns None for a draw that is skipped, or whose inputs have been tried."""
        actual = Trial(self.program, draw)
        if actual.failure:
            return self.skip(actual)
        inputs = (*actual.texts.items(), *actual.globals.items()) or (draw.n, actual.draw.choices)
        key = (inputs, draw.n if "n" in self.against.names else 0)
        if key in self.seen and not again:
            self.steps += actual.steps
            return None
        self.seen.add(key)
        # The call goes first, while its module is the latest.
        actual.evaluate(self.program.call, Patient(max_steps))
        expected = self.expect(draw)
        self.steps += actual.steps
        if expected.failure:
            return self.skip(expected)
        self.steps += expected.steps
        if expected.texts != actual.texts:
            hint = "draw them with the random module alone, which cleave seeds"
            raise JobError(failure_at("invalid", "<given>", 1, "the inputs differ from run to run", hint))
        if actual.failure and is_slip_in_call(actual.failure):
            raise JobError(actual.failure)
        if not actual.failure:
            self.longest = max(self.longest, actual.counter.steps)
        return Case(actual.draw, actual.failure or (None if same(*results(actual, expected)) else wrong_result()))

    def skip(self, trial: Trial) -> Case | None:
        self.steps += trial.steps
        self.why_skipped = trial.failure or {}
        return None

    def run(self, wanted: Draw) -> Case:
        """Returns the smallest failure, or else a case to draw: the wanted one, unless it is skipped."""
        passed = None
        sizes = range(wanted.n + 1) if self.program.uses_n else range(wanted.n, wanted.n + 1)
        for n in sizes:
            left = wanted.n + 1 - n
            for case in self.cases(wanted, n, max((MAX_INPUTS - self.tried) // left, 1), self.steps + (MAX_STEPS - self.steps) // left):
                self.tried, self.largest = self.tried + 1, n
                if case.failure:
                    return self.shrink(case)
                passed = case
        if passed is None:
            message = f"no input could be tried, as every draw failed: {self.why_skipped['Message']}"
            raise JobError({**self.why_skipped, "Cause": "invalid", "Message": message})
        drawn = self.attempt(wanted, self.program.max_steps, again=True)
        return self.shrink(drawn) if drawn and drawn.failure else drawn or passed

    def cases(self, wanted: Draw, n: int, quota: int, until_steps: int) -> Iterator[Case]:
        misses, patience = 0, min(MAX_MISSES, 4 * quota)
        seed = (wanted.seed << 64) + (n << 32)
        while quota and misses < patience:
            seed += 1
            if case := self.attempt(Draw(n, seed), self.program.max_steps):
                quota, misses = quota - 1, 0
                yield case
            else:
                misses += 1
            if self.steps > until_steps:
                return

    def shrink(self, found: Case) -> Case:
        """Simplifies the choices and not the inputs, so that whatever given promises still holds."""
        best, attempts = found, 0
        endless = found.failure is not None and found.failure["Cause"] == "endless"
        # Waiting for the full limit each time would be slow, so only the final case has to reach it.
        max_steps = min(self.program.max_steps, max(SHORT_RUN, 20 * self.longest)) if endless else self.program.max_steps
        until_steps, improved = self.steps + MAX_STEPS // 2, True
        while improved:
            improved = False
            for draw in simpler(best.draw):
                attempts += 1
                if attempts > MAX_SHRINKS or self.steps > until_steps:
                    break
                case = self.attempt(draw, max_steps)
                if case and case.failure and size(case.draw) < size(best.draw):
                    best, improved = case, True
                    break
        if endless and best is not found:
            confirmed = self.attempt(best.draw, self.program.max_steps, again=True)
            best = confirmed if confirmed and confirmed.failure else found
        return best


def is_slip_in_call(failure: Json) -> bool:
    """Tells a misspelt call from a failure of the program."""
    message = failure["Message"]
    return failure["Part"] == "call" and (message.startswith("NameError") or message.startswith("TypeError") and " argument" in message)


def size(draw: Draw) -> tuple[int, int, tuple[int, ...]]:
    return draw.n, len(draw.choices), draw.choices


def simpler(draw: Draw) -> Iterator[Draw]:
    """Yields neighbours of a draw, the boldest first."""
    choices = draw.choices
    yield draw._replace(choices=(0,) * len(choices))
    for count in (2, 1):
        for start in range(len(choices) - count + 1):
            shorter = choices[:start] + choices[start + count :]
            if draw.n:
                yield Draw(draw.n - 1, draw.seed, shorter)
            for before in range(min(start, 2)):  # an early choice is often a length
                if shorter[before]:
                    yield draw._replace(choices=(*shorter[:before], shorter[before] - 1, *shorter[before + 1 :]))
            yield draw._replace(choices=shorter)
    for value in dict.fromkeys(choices):  # equal choices together, as a failure often needs a tie
        for lower in below(value):
            yield draw._replace(choices=tuple(lower if each == value else each for each in choices))
    for index, value in enumerate(choices):
        for lower in below(value):
            yield draw._replace(choices=(*choices[:index], lower, *choices[index + 1 :]))
    for pair in combinations(range(len(choices)), 2):  # different fractions may stand for the same item, as in random.choices
        for lower in below(min(choices[index] for index in pair)):
            yield draw._replace(choices=tuple(lower if index in pair else each for index, each in enumerate(choices)))


def below(value: int) -> list[int]:
    return sorted({lower for lower in (0, 1, value // 2, value * 3 // 4, value - 2, value - 1) if 0 <= lower < value})
