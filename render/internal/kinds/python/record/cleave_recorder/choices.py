"""Seeds the random module, and records and replays the choices that `given` draws from it."""

from __future__ import annotations

import random
from typing import Any, NamedTuple

generator: Any = vars(random)["_inst"]  # the one behind the module's functions
FRACTION = 1 << 53


class Draw(NamedTuple):
    n: int
    seed: int
    choices: tuple[int, ...] = ()  # these stand in for the first that the seed gives
    chance: int = 0  # if not 0, the seed for all but given


class Choices:
    """Within it, every choice is a whole number, and a smaller one is simpler."""

    def __init__(self, replay: tuple[int, ...]) -> None:
        self.replay = replay
        self.made: list[int] = []

    def choose(self, drawn: int, bound: int) -> int:
        made = self.made
        if len(made) < len(self.replay):
            drawn = min(self.replay[len(made)], bound - 1)
        made.append(drawn)
        return drawn

    def below(self, bound: int) -> int:
        return self.choose(type(generator)._randbelow(generator, bound), bound)

    def fraction(self) -> float:
        return self.choose(int(random.Random.random(generator) * FRACTION), FRACTION) / FRACTION

    def __enter__(self) -> None:
        generator._randbelow = self.below
        generator.random = vars(random)["random"] = self.fraction

    def __exit__(self, *_: object) -> None:
        del generator._randbelow, generator.random
        vars(random)["random"] = generator.random


class Seeds:
    """Makes random.Random() and random.seed() take their seeds from the run's, and not from the system."""

    def __init__(self) -> None:
        self.seed = self.given_out = 0

    def install(self) -> None:
        seed = random.Random.seed

        def repeatable(instance: random.Random, a: Any = None, version: int = 2) -> None:
            self.given_out += a is None
            seed(instance, f"{self.seed} {self.given_out}" if a is None else a, version)

        type.__setattr__(random.Random, "seed", repeatable)
        vars(random)["seed"] = generator.seed

    def restart(self, seed: int) -> None:
        self.seed, self.given_out = seed, 0
        generator.seed(seed)


seeds = Seeds()
