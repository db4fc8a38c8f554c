"""The hooks of a run that is too long to record whole, and makes too few calls for those to tell it."""

from __future__ import annotations

from types import FrameType
from typing import Any, TypeVar

from .counter import Counter
from .failures import Json
from .tracer import MAX_WORK, Tracer

T = TypeVar("T")
SAMPLES = 40
STATEMENTS = 4  # of one sample: about a turn of a loop


class Sampler(Tracer):
    """Records a few statements at even intervals. A "skip" event before each sample brings the variables up to date."""

    def __init__(self, total_steps: int, *args: Any) -> None:
        super().__init__(*args)
        self.total_steps = max(total_steps, 1)
        self.due = self.total_steps / SAMPLES / 2  # the step at which the next sample starts
        self.sampled: FrameType | None = None
        self.left = 0  # statements of this sample

    def emit_from(self, frame: FrameType, kind: str, line: int, **more: Any) -> None:
        if kind in ("call", "return", "raise"):
            self.left = 0
            super().emit_from(frame, kind, line, **more)
        elif self.left and frame is self.sampled:
            self.left -= 1
            super().emit_from(frame, kind, line, **more)
        elif self.steps >= self.due and frame in self.frames and self.has_room():
            self.sampled, self.left = frame, STATEMENTS
            self.due = max(self.due + self.total_steps / SAMPLES, self.steps + 1)
            super().emit_from(frame, "skip", line)

    def has_room(self) -> bool:
        """Spreads the budget over the run, so that large data gets fewer samples."""
        return 2 * self.heap.work <= MAX_WORK * self.steps / self.total_steps

    def is_recording(self) -> bool:
        if self.left and 4 * self.heap.work > 3 * MAX_WORK:  # as within a long comprehension
            self.left = 0
        return self.left > 0

    def operand(self, site: int, items: bool, value: T) -> T:
        return (Tracer if self.is_recording() else Counter).operand(self, site, items, value)

    def access(self, site: int, of: Any, key: Any) -> Json | None:
        return super().access(site, of, key) if self.is_recording() else None
