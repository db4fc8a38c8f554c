"""What the text of a program says: its functions, its comments, and which of its expressions are items of the data."""

from __future__ import annotations

import ast
import io
import tokenize
from collections.abc import Iterator
from typing import cast

from .failures import Json

DEFS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (*DEFS, ast.ClassDef, ast.Lambda)
TAKES_AN_ITEM = {"pop", "popleft", "heappop", "choice", "next"}
KEEPS_ITEMS = {"min", "max", "abs"}
RICH_COMPARISONS = {"__lt__", "__le__", "__eq__", "__ne__", "__ge__", "__gt__"}
SIZES = {"n", "size", "length", "count", "height", "depth", "capacity"}


def within(node: ast.AST, stop: tuple[type, ...] = DEFS) -> Iterator[ast.AST]:
    """Yields the nodes below node, but none below one of the classes in stop."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, stop):
            yield from within(child, stop)


def text_of(node: ast.AST) -> str:
    try:
        return ast.unparse(node)
    except ValueError:  # before 3.12, for an f-string whose braces hold a character such as a full-width space
        return "…"


def last_name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def callee(node: ast.AST) -> str:
    return last_name(node.func) if isinstance(node, ast.Call) else ""


def captured(node: ast.AST) -> str | None:
    """Returns the variable that a pattern of a match statement binds."""
    return getattr(node, "name", None) if type(node).__name__ in ("MatchAs", "MatchStar") else None


def trailing_comments(text: str) -> dict[int, str]:
    tokens = tokenize.generate_tokens(io.StringIO(text).readline) if "#" in text else ()
    return {t.start[0]: t.string[1:].strip() for t in tokens if t.type == tokenize.COMMENT and t.line[: t.start[1]].strip()}


class Function:
    def __init__(self, node: ast.FunctionDef | ast.AsyncFunctionDef, owner: str) -> None:
        self.name, self.owner = node.name, owner
        self.nodes = [each for statement in node.body if not isinstance(statement, DEFS) for each in (statement, *within(statement))]
        args = node.args
        self.parameters = [arg.arg for arg in (*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg) if arg]
        self.positional = self.parameters[1:] if owner and self.parameters[:1] in (["self"], ["cls"]) else self.parameters
        self.results = [each.value for each in self.nodes if isinstance(each, ast.Return) and each.value]
        self.cached = any("cache" in (callee(each) or last_name(each)) for each in node.decorator_list)

        names = [each for each in self.nodes if isinstance(each, ast.Name)]
        declared = {name for each in self.nodes if isinstance(each, (ast.Global, ast.Nonlocal)) for name in each.names}
        self.order = list(dict.fromkeys(each.id for each in names if not isinstance(each.ctx, ast.Load) and each.id not in declared))
        self.order += [name for each in self.nodes if (name := captured(each))]
        self.local = {*self.parameters, *self.order}
        self.outer = list(dict.fromkeys(each.id for each in names if each.id not in self.local))
        self.items: set[str] = set()  # the variables that hold items
        self.positions: set[str] = set()  # those that hold indexes

        self.json: Json = {"Name": node.name, "Class": owner, "Line": node.lineno, "EndLine": node.end_lineno}
        self.json["Parameters"] = self.parameters
        self.json["Generator"] = any(isinstance(each, (ast.Yield, ast.YieldFrom)) for each in self.nodes)
        hints = {id(part) for each in self.nodes if isinstance(each, ast.AnnAssign) for part in ast.walk(each.annotation)}
        subscripts = [each for each in self.nodes if isinstance(each, ast.Subscript) and id(each) not in hints]
        self.json["Indexes"] = [index for each in subscripts for index in indexes(each)]


def indexes(node: ast.Subscript) -> list[Json]:
    of, axis = node.value, 0
    while isinstance(of, ast.Subscript):
        axis += not isinstance(of.slice, ast.Slice)
        of = of.value
    bound = isinstance(node.slice, ast.Slice)
    parts = [node.slice.lower, node.slice.upper] if isinstance(node.slice, ast.Slice) else [node.slice]
    return [{"Of": text_of(of), "Axis": axis, "Text": text_of(part), "Bound": bound} for part in parts if part]


OUTSIDE = Function(cast(ast.FunctionDef, ast.parse("def outside(): pass").body[0]), "")  # for code that is in no def


class Outline:
    """Finds items by following assignments, arguments and results, as a running program cannot tell the item 3 from the index 3."""

    def __init__(self, tree: ast.AST) -> None:
        nodes = list(ast.walk(tree))
        owners = {child: node.name for node in nodes if isinstance(node, ast.ClassDef) for child in node.body}
        defs = sorted((node for node in nodes if isinstance(node, DEFS)), key=lambda node: node.lineno)
        self.functions = [Function(node, owners.get(node, "")) for node in defs]
        self.numbers = {(node.lineno, node.col_offset): number for number, node in enumerate(defs)}
        self.named = {function.name: function for function in self.functions}
        for node in nodes:  # as in fib = lru_cache(None)(fib)
            if isinstance(node, ast.Assign) and (function := self.named.get(last_name(node.targets[0]))):
                function.cached |= any("cache" in last_name(each) for each in ast.walk(node.value))
        flows = [flow for function in self.functions for flow in self.flows(function)]
        self.find_positions(flows)
        self.find_items(flows)
        called = {callee(node) for node in nodes}
        handed_on = [node for node in nodes if isinstance(node, ast.Lambda) or isinstance(node, DEFS) and node.name not in called]
        self.orderings = {(left.lineno, left.col_offset) for node in handed_on if (left := ordering(node))}

    def flows(self, function: Function) -> Iterator[tuple[Function, str, Function, ast.expr]]:
        """Yields each variable that is given a value, after its function, and then that value, after its own function."""
        for node in function.nodes:
            pairs: list[tuple[ast.expr, ast.expr]] = []
            if isinstance(node, ast.Assign):
                pairs = [(target, node.value) for target in node.targets]
            elif isinstance(node, (ast.AnnAssign, ast.AugAssign, ast.NamedExpr)) and node.value:
                pairs = [(node.target, node.value)]
            elif isinstance(node, (ast.For, ast.comprehension)) and callee(node.iter) != "range":
                numbered = callee(node.iter) == "enumerate" and isinstance(node.target, ast.Tuple)
                target = node.target.elts[-1] if numbered and isinstance(node.target, ast.Tuple) else node.target
                pairs = [(target, ast.Subscript(node.iter, ast.Constant(0), ast.Load()))]
            elif isinstance(node, ast.Call) and (called := self.named.get(callee(node))):
                yield from ((called, name, function, value) for name, value in zip(called.positional, node.args))
            for target, value in pairs:
                yield from ((function, name, function, part) for name, part in self.unpack(target, value))

    def unpack(self, target: ast.expr, value: ast.expr) -> Iterator[tuple[str, ast.expr]]:
        if isinstance(target, ast.Name):
            yield target.id, value
        elif isinstance(target, (ast.Tuple, ast.List)):
            paired = value.elts if isinstance(value, ast.Tuple) else None
            whole = value if callee(value) in self.named or callee(value) == "divmod" else ast.Subscript(value, ast.Constant(0), ast.Load())
            for part, item in zip(target.elts, paired or [whole] * len(target.elts)):
                yield from self.unpack(part, item)

    def find_positions(self, flows: list[tuple[Function, str, Function, ast.expr]]) -> None:
        for function in self.functions:
            for node in function.nodes:
                if isinstance(node, ast.Subscript):
                    function.positions.update(summed(node.slice))
                elif isinstance(node, ast.Call) and callee(node) == "range":
                    function.positions.update(name for arg in node.args for name in summed(arg))
        while found := [
            (source, part) for function, name, source, value in flows if name in function.positions
            for part in summed(value) if part not in source.positions
        ]:
            for source, part in found:
                source.positions.add(part)

    def find_items(self, flows: list[tuple[Function, str, Function, ast.expr]]) -> None:
        while found := [
            (function, name) for function, name, source, value in flows
            if name not in function.items and name not in function.positions and self.is_item(value, source)
        ]:
            for function, name in found:
                function.items.add(name)

    def is_item(self, node: ast.expr, function: Function, callers: tuple[Function, ...] = ()) -> bool:
        parts: list[ast.expr] = []
        if isinstance(node, ast.Subscript):
            return not isinstance(node.slice, ast.Slice)
        if isinstance(node, ast.Attribute):
            return node.attr.strip("_") not in SIZES
        if isinstance(node, ast.Name):
            return node.id in function.items
        if called := self.named.get(callee(node)):
            return called not in callers and any(self.is_item(each, called, (*callers, called)) for each in called.results)
        if isinstance(node, ast.Call):
            if callee(node) in TAKES_AN_ITEM:
                return True
            parts = node.args if callee(node) in KEEPS_ITEMS or callee(node) in function.parameters else []
        elif isinstance(node, ast.IfExp):
            parts = [node.body, node.orelse]
        elif isinstance(node, (ast.BinOp, ast.UnaryOp, ast.NamedExpr, ast.Tuple)):
            parts = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        return any(self.is_item(part, function, callers) for part in parts)

    def chooses_no_item(self, call: ast.Call, function: Function | None) -> bool:
        """Tells min(lo + width, len(a)) from min(a[i], best)."""
        if callee(call) not in ("min", "max") or len(call.args) < 2 or call.keywords:
            return False
        return not any(self.compares_items(call.args[0], other, function) for other in call.args[1:])

    def hands_on_items(self, call: ast.Call, function: Function | None) -> bool:
        """Reports whether a call gives two items to a function that the program does not define, as in less(a[i], a[j])."""
        return len(call.args) == 2 and callee(call) not in self.named and self.compares_items(call.args[0], call.args[1], function)

    def compares_items(self, left: ast.expr, right: ast.expr, function: Function | None) -> bool:
        sides, function = (left, right), function or OUTSIDE
        if function.name in RICH_COMPARISONS:  # it carries out a comparison that is counted where it is written
            return False
        if (left.lineno, left.col_offset) in self.orderings:
            return True
        if any(isinstance(side, ast.Constant) and side.value is None for side in sides):
            return False
        if any(isinstance(side, ast.Subscript) and not isinstance(side.slice, ast.Slice) for side in sides):
            return True
        if any(callee(side) == "len" or function.positions.intersection(summed(side)) for side in sides):
            return False
        return any(self.is_item(side, function) for side in sides)


def ordering(node: ast.Lambda | ast.FunctionDef | ast.AsyncFunctionDef) -> ast.expr | None:
    """Returns the left side, if a function only compares its two parameters, as `lambda x, y: x < y` does."""
    result = node.body if isinstance(node, ast.Lambda) else getattr(node.body[-1], "value", None)
    if not isinstance(result, ast.Compare):
        return None
    parameters = {arg.arg for arg in node.args.args}
    sides = [parameters.intersection(map(last_name, ast.walk(side))) for side in (result.left, *result.comparators)]
    return result.left if len(parameters) == len(sides) == 2 and all(sides) and sides[0] != sides[1] else None


def summed(node: ast.AST | None) -> list[str]:
    """Returns the variables that an index is worked out from by arithmetic alone."""
    if isinstance(node, ast.Name):
        return [node.id]
    if isinstance(node, (ast.BinOp, ast.UnaryOp, ast.Slice)):
        return [name for child in ast.iter_child_nodes(node) for name in summed(child)]
    return []
