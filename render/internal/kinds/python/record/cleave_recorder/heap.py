"""Gives objects small identities, and finds which of them have changed."""

from __future__ import annotations

from itertools import islice
from typing import Any

from .failures import Json
from .reprs import SHAPES, base_of, fields_of, in_order, plain, tuple_fields

MAX_ITEMS = 256  # of one object
MAX_NEW = 12_000  # objects and their items that one look takes on
MAX_REPR = 400


class Heap:
    def __init__(self) -> None:
        self.refs: dict[int, int] = {}  # by id
        self.kept: list[object] = []  # so that no id is used again
        self.states: dict[int, Json] = {}  # as last reported
        self.slices: dict[int, Json] = {}
        self.waiting: list[object] = []  # the objects that were named since the last look
        self.room = MAX_NEW
        self.work = 0

    def value(self, value: object) -> Json:
        self.work += 1
        name = type(value).__name__
        if (base := base_of(value)) is None:
            return {"Type": name, **abridged(value)}
        if (ref := self.refs.get(id(value))) is None:
            if self.room <= 0:
                return {"Type": name, "Repr": "…"}
            self.kept.append(value)
            ref = self.refs[id(value)] = len(self.kept)
            self.room -= 4 if base is object else 1 + min(base.__len__(value), MAX_ITEMS)
        self.waiting.append(value)
        return {"Ref": ref, "Type": name}

    def changes(self) -> list[Json]:
        """Looks at the objects that were named, and at all that they lead to."""
        changed, seen = [], set()
        for value in self.waiting:  # which grows meanwhile
            if (ref := self.refs[id(value)]) not in seen:
                seen.add(ref)
                state = {"Ref": ref, "Type": type(value).__name__, **self.contents(value), **self.slices.get(ref, {})}
                if state != self.states.get(ref):
                    self.states[ref] = state
                    changed.append(state)
        self.waiting, self.room = [], MAX_NEW
        return changed

    def values(self, items: Any) -> list[Json]:
        return [self.value(item) for item in islice(items, MAX_ITEMS)]

    def contents(self, value: Any) -> Json:
        base = base_of(value)
        if base is object:
            fields = fields_of(value)
            return {"Shape": "instance", "Fields": [str(name) for name in fields][:MAX_ITEMS], "Items": self.values(fields.values())}
        state: Json = {"Shape": SHAPES[base]}
        if (more := base.__len__(value) - MAX_ITEMS) > 0:
            state["More"] = more
        if state["Shape"] == "dict":
            return {**state, "Keys": self.values(base.keys(value)), "Items": self.values(base.values(value))}
        if names := tuple_fields(value):
            state["Fields"] = names
        items = base.__iter__(value)
        if state["Shape"] == "set":
            self.work += max(more, 0)
            items = in_order(items)
        return {**state, "Items": self.values(items)}


def abridged(value: Any) -> Json:
    """Keeps both ends of a long value."""
    half = MAX_REPR // 2
    if type(value) is int and value.bit_length() > 10_000:  # writing it out at every event would take too long
        return {"Repr": f"<{value.bit_length()} bits>"}
    if type(value) is str:
        more = len(value) - 2 * half - 1
        return {"Repr": repr(value[:half] + "…" + value[-half:]), "More": more} if more > 0 else {"Repr": repr(value)}
    text = plain(value[:MAX_REPR] + value[-MAX_REPR:] if type(value) is bytes and len(value) > 2 * MAX_REPR else value)
    return {"Repr": text if len(text) <= MAX_REPR else text[:half] + "…" + text[-half:]}
