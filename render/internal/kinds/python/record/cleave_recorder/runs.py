"""Makes the runs of the reply, each with as much detail as fits."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial

from .choices import Draw
from .counter import Counter
from .failures import JobError, Json, failure_at
from .judge import results, same
from .program import Program
from .rewrite import Level
from .sampler import Sampler
from .search import SHORT_RUN, Case, Search, wrong_result
from .tracer import Tracer
from .trial import Trial

MAX_COARSE_CALLS = 500
FEW_CALLS = 4  # a long run with no more than these has its statements sampled
ENDLESS_EVENTS = 300


def count(program: Program, draw: Draw, max_steps: int) -> Trial:
    trial = Trial(program, draw, Level.COUNTS)
    if not trial.failure:
        trial.evaluate(program.call, Counter(max_steps))
    return trial


def counted(program: Program, draw: Draw) -> Json:
    trial = count(program, draw, program.max_steps)
    return report(trial, trial.outcome())


def traced(program: Program, draw: Draw) -> Json:
    trial, events = record(program, draw, program.max_steps)
    return {**report(trial, trial.outcome()), **events}


def checked(search: Search, case: Case) -> Json:
    """Records the case that a search has chosen."""
    program = search.program
    endless = case.failure is not None and case.failure["Cause"] == "endless"
    trial, events = record(program, case.draw, min(SHORT_RUN, program.max_steps) if endless else program.max_steps)
    expected = search.expect(case.draw)
    got, wanted = results(trial, expected)
    run = {**report(trial, got), **events, "Expected": trial.show(wanted)}
    if endless:
        run["Failure"] = case.failure
    elif not trial.failure and not same(got, wanted):
        run["Failure"] = wrong_result()
    elif case.failure and not trial.failure:
        message = f"{run['Written']} failed once and then passed, so its failure cannot be drawn"
        raise JobError(failure_at("invalid", "<call>", 1, message, "take out whatever depends on the clock, on files or on addresses"))
    return run


def record(program: Program, draw: Draw, max_steps: int) -> tuple[Trial, Json]:
    trial, tracer = trace(program, draw, Level.LINES, max_steps, sys.maxsize)
    if tracer.overflowed:
        trial = count(program, draw, max_steps)
    if trial.failure and trial.failure["Cause"] == "endless":
        return trial, {"Events": tracer.events[:ENDLESS_EVENTS]}
    if not tracer.overflowed:
        return trial, {"Events": tracer.events}
    depth, calls, calls_at = 0, 0, trial.counter.calls_at
    while depth + 1 in calls_at and (calls := calls + calls_at[depth + 1]) <= MAX_COARSE_CALLS:
        depth += 1
    if depth and sum(calls_at[each + 1] for each in range(depth)) <= FEW_CALLS:
        trial, tracer = trace(program, draw, Level.LINES, max_steps, depth, partial(Sampler, trial.counter.steps))
        if not tracer.overflowed:
            return trial, {"Events": tracer.events, "Coarse": True, "ShownDepth": depth}
    while True:
        trial, tracer = trace(program, draw, Level.COUNTS, max_steps, depth)
        if not tracer.overflowed:
            return trial, {"Events": tracer.events, "Coarse": True, "ShownDepth": depth}
        depth //= 2


def trace(
    program: Program, draw: Draw, level: Level, max_steps: int, max_depth: int, hooks: Callable[..., Tracer] = Tracer
) -> tuple[Trial, Tracer]:
    trial = Trial(program, draw, level)
    tracer = hooks(max_steps, program.outline.functions, program.build(level)[1], max_depth, trial.output)
    if not trial.failure:
        tracer.emit("begin", tracer.root, 0, trial.inputs)
        trial.evaluate(program.call, tracer)
    if not trial.failure and not tracer.overflowed:
        tracer.emit("end", tracer.root, 0, trial.inputs, Value=tracer.heap.value(trial.outcome()))
        tracer.overflowed = False  # the last event came too late to spoil the run
    return trial, tracer


def report(trial: Trial, result: object) -> Json:
    counter = trial.counter
    return {
        "N": trial.n,
        "Written": trial.program.call.written_with(trial.texts, trial.sizes),
        "Inputs": [{"Name": name, "Repr": text} for name, text in trial.texts.items()],
        "Globals": [{"Name": name, "Repr": text} for name, text in trial.globals.items()],
        "Output": trial.printed.decode("utf-8", "replace"),
        "Failure": trial.failure,
        "Calls": counter.calls,
        "Depth": max(counter.calls_at, default=0),
        "Comparisons": counter.comparisons,
        "Uncounted": counter.uncounted,
        "Steps": counter.steps,
        "Writes": counter.writes,
        "Changed": trial.changed_list() is not None,
        "InPlace": not trial.failure and trial.value is None and result is not None,
        "Result": "" if trial.failure else trial.show(result),
    }
