"""The hooks of a run that is recorded as events."""

from __future__ import annotations

import sys
from collections import deque
from types import FrameType
from typing import Any, TypeVar

from .confine import Output
from .counter import Counter
from .failures import Json
from .heap import Heap
from .outline import Function
from .reprs import SHAPES, base_of, is_data
from .rewrite import Site

T = TypeVar("T")
MAX_EVENTS = 4000
MAX_WORK = 200_000  # values looked at


class Call:
    """One frame of the recording, and what it has done since its last event."""

    def __init__(self, number: int, function: Function | None = None) -> None:
        self.number, self.function = number, function
        self.variables: dict[str, Json] = {}  # as last reported
        self.reads: list[Json] = []
        self.writes: list[tuple[Site, Any, Json, Any]] = []  # with the object and the key, as the value is not stored yet
        self.comparisons: list[Json] = []
        self.held: dict[int, Any] = {}  # by site, from one hook of an expression to the next
        self.origins: deque[tuple[object, Json]] = deque(maxlen=64)  # the latest values read, and their places
        self.ending: Json = {}
        self.result: object = None
        self.line = 0


class Tracer(Counter):
    def __init__(self, max_steps: int, functions: list[Function], sites: list[Site], max_depth: int, output: Output) -> None:
        super().__init__(max_steps)
        self.functions, self.sites, self.max_depth = functions, sites, max_depth
        self.heap, self.root = Heap(), Call(0)
        self.frames: dict[FrameType, Call] = {}
        self.events: list[Json] = []
        self.numbered = 0
        self.output, self.printed = output, output.tell()
        self.overflowed = False

    def nearest(self, frame: FrameType | None) -> Call:
        """Returns the call that a frame belongs to, as a comprehension's or a lambda's does."""
        while frame is not None and frame not in self.frames:
            frame = frame.f_back
        return self.frames[frame] if frame else self.root

    def here(self) -> Call:
        self.check_budget()
        return self.nearest(sys._getframe(2))

    def check_budget(self) -> None:
        """Past the budget, ends the run at its next step, so that it can be made again with less detail."""
        if self.max_depth and (len(self.events) >= MAX_EVENTS or self.heap.work > MAX_WORK):
            self.overflowed = True
            Counter(0).install()

    def emit(self, kind: str, call: Call, line: int, variables: dict[str, Any], **more: Any) -> None:
        own = call.function.local if call.function else variables
        now = {name: self.heap.value(value) for name, value in variables.items()}
        changed = [(name, value) for name, value in now.items() if call.variables.get(name) != value]
        changed += [(name, {}) for name in call.variables if name not in now]
        lists = {
            "Variables": [{"Name": name, "Value": value, "Outer": name not in own} for name, value in changed],
            "Reads": call.reads,
            "Writes": [self.finish_write(call, *write) for write in call.writes],
            "Comparisons": call.comparisons,
            "Objects": self.heap.changes(),
        }
        if self.output.tell() > self.printed:
            more["Printed"], self.printed = self.output.getvalue()[self.printed :].decode("utf-8", "replace"), self.output.tell()
        call.variables, call.reads, call.writes, call.comparisons, call.line = now, [], [], [], line
        self.events.append({"Kind": kind, "Frame": call.number, "Line": line, **more, **{key: each for key, each in lists.items() if each}})
        self.check_budget()

    def emit_from(self, frame: FrameType, kind: str, line: int, **more: Any) -> None:
        call = self.frames.get(frame)
        if call is None or call.function is None:
            return
        function, local = call.function, dict(frame.f_locals)
        variables = {name: local[name] for name in function.parameters if name in local}
        variables.update((name, local[name]) for name in function.order if name in local and is_data(local[name]))
        for name in function.outer:
            scope = local if name in frame.f_code.co_freevars else frame.f_globals
            if name in scope and is_data(scope[name]) and not name.startswith("__"):
                variables[name] = scope[name]
        self.emit(kind, call, line, variables, **more)

    def new_call(self, function: int) -> Call:
        self.numbered += 1
        return Call(self.numbered, self.functions[function])

    def enter(self, function: int) -> None:
        frame = sys._getframe(1)
        if self.count_call(frame) <= self.max_depth:
            parent = self.nearest(frame.f_back)
            self.frames[frame] = self.new_call(function)
            self.emit_from(frame, "call", self.functions[function].json["Line"], Function=function, Parent=parent.number)

    def result(self, line: int, value: T) -> T:
        if call := self.frames.get(sys._getframe(1)):
            call.ending, call.result = {"line": line}, value
        return value

    def raising(self) -> None:
        kind, _, traceback = sys.exc_info()
        if (call := self.frames.get(sys._getframe(1))) and kind and traceback and kind is not GeneratorExit:
            call.ending = {"line": traceback.tb_lineno, "raised": kind.__name__}

    def leave(self) -> None:
        frame = sys._getframe(1)
        self.depths.pop(frame, None)
        if (call := self.frames.get(frame)) and not self.stopped:
            line = call.ending.get("line", call.line)
            if "raised" in call.ending:
                self.emit_from(frame, "raise", line, Text=call.ending["raised"])
            else:
                self.emit_from(frame, "return", line, Value=self.heap.value(call.result))
        self.frames.pop(frame, None)

    def line(self, line: int) -> None:
        self.emit_from(sys._getframe(1), "line", line)

    def test(self, line: int, text: str, outcome: bool) -> bool:
        self.emit_from(sys._getframe(1), "test", line, Text=text, Outcome=outcome)
        return outcome

    def yielding(self, line: int, value: T) -> T:
        self.emit_from(sys._getframe(1), "yield", line, Value=self.heap.value(value))
        return value

    def operand(self, site: int, items: bool, value: T) -> T:
        self.comparisons += items
        call = self.here()
        right = call.held[site] = {"Text": self.sites[site].text, "Value": self.heap.value(value)}
        if self.sites[site].compared and (left := call.held.get(site - 1)):
            call.comparisons.append({"Left": left, "Right": right})
        return value

    def access(self, site: int, of: Any, key: Any) -> Json | None:
        """Describes of[key], if that takes none of the user's code."""
        base = str if type(of) is str else base_of(of)
        if base is None or base is object:
            return None
        place: Json = {"Index": -1, "Count": 1}
        if SHAPES.get(base) == "dict":
            place["Key"] = self.heap.value(key)
        elif type(key) in (int, bool):
            place["Index"] = key + (base.__len__(of) if key < 0 else 0)
            if not 0 <= place["Index"] <= base.__len__(of):
                return None
        elif type(key) is slice and all(end is None or type(end) is int for end in (key.start, key.stop, key.step)) and key.step != 0:
            span = range(base.__len__(of))[key]
            place = {"Index": min(span, default=max(span.start, 0)) if span.step < 0 else span.start, "Count": len(span), "Slice": True}
        else:
            return None
        return {"Of": self.heap.value(of), "Text": self.sites[site].text, **place}

    def read(self, site: int, of: Any, key: Any) -> Any:
        value = of[key]
        if access := self.access(site, of, key):
            call, ref = self.here(), access["Of"].get("Ref", 0)
            call.reads.append({**access, "Value": (described := self.heap.value(value))})
            if type(key) is not slice:
                call.origins.append((value, {"Ref": ref, "Index": access["Index"]}))
            elif ref and key.step in (None, 1) and value is not of and "Ref" in described and "Slice" in access:
                self.heap.slices[described["Ref"]] = {"SliceOf": ref, "Offset": access["Index"]}
        return value

    def target(self, site: int, value: T) -> T:
        self.here().held[site] = value
        return super().target(site, value)

    def index(self, site: int, key: T) -> T:
        call = self.here()
        of = call.held.pop(site, None)
        if access := self.access(site, of, key):
            call.writes.append((self.sites[site], of, access, key))
        return key

    def appended(self, site: int, value: T) -> T:
        call = self.here()
        of = call.held.pop(site, None)
        if (base := base_of(of)) in (list, deque) and (access := self.access(site, of, base.__len__(of))):
            call.writes.append((self.sites[site], of, access, None))
        return value

    def finish_write(self, call: Call, site: Site, of: Any, access: Json, key: Any) -> Json:
        base, index = base_of(of), access["Index"]
        if site.deletes or "Slice" in access or base not in SHAPES:
            return access
        if "Key" in access:  # looking it up would run the user's __hash__
            found = [item for each, item in base.items(of) if each is key or is_simple(each) and is_simple(key) and each == key]
            self.heap.work += base.__len__(of)
        else:
            found = [base.__getitem__(of, index)] if index < base.__len__(of) else []
        if not found:
            return access
        here = {"Ref": access["Of"].get("Ref", 0), "Index": index}
        origins = [place for value, place in call.origins if site.moves and value is found[0] and place["Ref"] and place["Index"] >= 0]
        origins = [place for place in origins if place != here] or origins
        return {**access, "Value": self.heap.value(found[0]), **({"From": origins[-1]} if origins else {})}

    def asking(self, site: int, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        self.here().held[site] = (arguments, self.calls)
        return arguments

    def answered(self, site: int, function: int, value: T) -> T:
        """Records the call of a cached function, if its body did not run."""
        frame = sys._getframe(1)
        parent = self.nearest(frame)
        arguments, calls = parent.held.pop(site, ((), -1))
        if calls == self.calls and self.depth_at(frame) < self.max_depth:
            call, start = self.new_call(function), self.functions[function].json["Line"]
            variables = dict(zip(self.functions[function].positional, arguments))
            self.emit("call", call, start, variables, Function=function, Parent=parent.number, Cached=True)
            self.emit("return", call, start, variables, Value=self.heap.value(value))
        return value


def is_simple(key: object) -> bool:
    return all(map(is_simple, key)) if type(key) is tuple else type(key) in (int, str, float, bool)
