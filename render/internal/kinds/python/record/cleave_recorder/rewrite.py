"""Adds hooks to a program. A hook gives back the value that it is given, so the order of evaluation stays as it was."""

from __future__ import annotations

import ast
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from .comparers import NAMES
from .outline import Function, Outline, callee, last_name, text_of

Placed = TypeVar("Placed", bound="ast.expr | ast.stmt")
HOOKS = "__cleave__"  # a built-in name, so that the program's globals are its own
COMPARING = (ast.Lt, ast.LtE, ast.Eq, ast.NotEq, ast.GtE, ast.Gt)
CHANGES_A_LIST = {"append", "extend", "insert", "pop", "remove", "reverse", "sort", "clear"}
NOT_RUN = {"annotation", "returns", "type_params", "pattern"}  # fields whose text matters, or that allow no calls
COMPUTED = (ast.BinOp, ast.Constant)  # values that were not moved from elsewhere, even if they equal an item
REPORTED = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Delete, ast.Assert)


class Level(IntEnum):
    STEPS = 0  # only what stops an endless run
    COMPARISONS = 1  # also those, for code that is not drawn
    COUNTS = 2  # also calls and writes
    LINES = 3  # everything


class Site(NamedTuple):
    """What a hook knows of its place in the text."""

    text: str
    moves: bool = False  # a write of a value that may have been read from elsewhere
    deletes: bool = False
    compared: bool = False  # an operand, with the one before it


def hook(name: str, at: ast.AST, *args: Any) -> ast.expr:
    function = ast.Attribute(ast.Name(HOOKS, ast.Load()), name, ast.Load())
    call = ast.Call(function, [arg if isinstance(arg, ast.expr) else ast.Constant(arg) for arg in args], [])
    return located(call, at)


def located(node: Placed, at: Any) -> Placed:
    node.lineno = node.end_lineno = at.lineno
    node.col_offset = node.end_col_offset = at.col_offset
    return node


def statement(name: str, at: ast.AST, *args: Any) -> ast.stmt:
    return located(ast.Expr(hook(name, at, *args)), at)


class Rewriter(ast.NodeTransformer):
    def __init__(self, level: Level, outline: Outline) -> None:
        self.level, self.outline = level, outline
        self.comparers = set(NAMES if level >= Level.COMPARISONS else ())  # with the other names that imports give them
        self.sites: list[Site] = []
        self.function: Function | None = None
        self.moves = False
        self.called: set[ast.expr] = set()
        self.among_indexes: set[ast.expr] = set()  # each min and max that compares no items

    def rewrite(self, tree: Any) -> Any:
        return ast.fix_missing_locations(self.visit(tree))

    def wants(self, level: Level) -> bool:
        return self.function is not None and self.level >= level

    def site(self, site: Site) -> int:
        self.sites.append(site)
        return len(self.sites) - 1

    def generic_visit(self, node: ast.AST) -> ast.AST:
        kept = {name: getattr(node, name) for name in NOT_RUN.intersection(node._fields) if hasattr(node, name)}
        for name in kept:
            setattr(node, name, None)
        super().generic_visit(node)
        for name, value in kept.items():
            setattr(node, name, value)
        return node

    def visit(self, node: Any) -> Any:
        if isinstance(node, ast.stmt):
            self.moves = not isinstance(node, ast.AugAssign) and not isinstance(getattr(node, "value", None), COMPUTED)
        if not self.wants(Level.LINES):
            return super().visit(node)
        if isinstance(node, REPORTED):
            return [super().visit(node), statement("line", node, node.lineno)]
        if isinstance(node, (ast.Break, ast.Continue)):
            return [statement("line", node, node.lineno), node]
        return super().visit(node)

    def visit_body(self, node: Any, function: Function | None) -> tuple[list[ast.stmt], list[ast.stmt]]:
        """Rewrites a def or a class, and returns its docstring, if any, and the rest of its body."""
        start = 0 if ast.get_docstring(node, clean=False) is None else 1
        docstring, body = node.body[:start], ast.Module(node.body[start:], [])
        node.body = []
        self.generic_visit(node)
        outer, self.function = self.function, function
        self.generic_visit(body)
        self.function = outer
        return docstring, body.body

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        docstring, body = self.visit_body(node, None)
        node.body = docstring + body
        return node

    def visit_FunctionDef(self, node: Any) -> Any:
        number = self.outline.numbers[node.lineno, node.col_offset]
        docstring, body = self.visit_body(node, self.outline.functions[number])
        if self.level < Level.COUNTS:
            node.body = [*docstring, statement("step", node), *body]
            return node
        handler = ast.ExceptHandler(None, None, [statement("raising", node), ast.Raise(None, None)])
        guarded = ast.Try(body or [ast.Pass()], [handler], [], [statement("leave", node)])
        node.body = [*docstring, statement("enter", node, number), located(guarded, node)]
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self.wants(Level.COUNTS) and node.value:
            node.value = hook("result", node, node.lineno, node.value)
        elif self.wants(Level.COUNTS):  # an asynchronous generator may not return a value
            return located(ast.If(hook("result", node, node.lineno, None), [ast.Pass()], [node]), node)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self.wants(Level.LINES):
            node.value = hook("yielding", node, node.lineno, node.value)
        return node

    def visit_If(self, node: Any) -> Any:
        text = text_of(node.test) if self.wants(Level.LINES) else ""
        self.generic_visit(node)
        if text:
            outcome = ast.IfExp(node.test, ast.Constant(True), ast.Constant(False))  # asks for the truth once, as the statement would
            node.test = hook("test", node, node.lineno, text, outcome)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        self.visit_If(node)
        node.body.insert(0, statement("step", node))
        return node

    def visit_For(self, node: Any) -> Any:
        self.generic_visit(node)
        if self.wants(Level.LINES):
            node.body.insert(0, statement("line", node, node.lineno))
        node.body.insert(0, statement("step", node))
        return node

    visit_AsyncFor = visit_For

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        step = hook("step", node.target)
        self.generic_visit(node)
        node.ifs.insert(0, step)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = ast.BoolOp(ast.And(), [hook("step", node), node.body])
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if self.level < Level.COMPARISONS:
            return self.generic_visit(node)
        operators, operands = [None, *node.ops], [node.left, *node.comparators]
        recorded = self.wants(Level.LINES) and any(isinstance(operator, COMPARING) for operator in operators)
        # All are looked at before any is rewritten, which also gives their sites consecutive numbers.
        sites, counted, hooked = [], [], []
        for before, operator, operand in zip([node.left, *operands], operators, operands):
            compared = isinstance(operator, COMPARING)
            sites.append(self.site(Site(text_of(operand), compared=compared)))
            counted.append(compared and self.outline.compares_items(before, operand, self.function))
        for site, items, operator, operand in zip(sites, counted, operators, operands):
            visited = self.visit(operand)
            if isinstance(operator, (ast.In, ast.NotIn)) and not isinstance(operand, (ast.List, ast.Tuple)):
                visited = hook("searched", node, visited)
            if recorded:
                visited = hook("operand", node, site, items, visited)
            elif items:
                visited = hook("compared", node, visited)
            hooked.append(visited)
        node.left, *node.comparators = hooked
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        reads = isinstance(node.ctx, ast.Load)
        if not self.wants(Level.LINES if reads else Level.COUNTS):
            return self.generic_visit(node)
        site = self.site(Site(text_of(node), self.moves, isinstance(node.ctx, ast.Del)))
        self.generic_visit(node)
        # Only a subscript may hold a colon, so this one gives back its key.
        key = ast.Subscript(ast.Attribute(ast.Name(HOOKS, ast.Load()), "keys", ast.Load()), node.slice, ast.Load())
        if reads:
            return hook("read", node, site, node.value, key)
        node.value = hook("target", node, site, node.value)
        if self.wants(Level.LINES):
            node.slice = hook("index", node, site, key)
        return node

    def visit_alias(self, node: ast.alias) -> ast.AST:
        if node.asname and node.name in self.comparers:
            self.comparers.add(node.asname)
        return node

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if last_name(node) in self.comparers and isinstance(node.ctx, ast.Load) and node not in self.among_indexes:
            return hook("comparer", node, node in self.called, node)
        return node

    visit_Attribute = visit_Name

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name, method = callee(node), node.func
        self.called.add(method)
        if self.outline.chooses_no_item(node, self.function):
            self.among_indexes.add(method)
        changes = isinstance(method, ast.Attribute) and name in CHANGES_A_LIST
        if self.level >= Level.COMPARISONS and not changes and self.outline.hands_on_items(node, self.function):
            self.generic_visit(node)
            node.func = hook("applied", node, node.func)
            return node
        if not self.wants(Level.COUNTS):
            return self.generic_visit(node)
        single = len(node.args) == 1 and not isinstance(node.args[0], ast.Starred)
        site = self.site(Site(text_of(node), moves=single and not isinstance(node.args[0], COMPUTED))) if changes else 0
        self.generic_visit(node)
        if changes and isinstance(method, ast.Attribute):
            method.value = hook("target", node, site, method.value)
            if name == "append" and single and self.wants(Level.LINES):
                node.args = [hook("appended", node, site, node.args[0])]
        called = self.outline.named.get(name)
        if called and called.cached and not node.keywords:
            site = self.site(Site(name))
            node.args = [ast.Starred(hook("asking", node, site, ast.Tuple(node.args, ast.Load())), ast.Load())]
            return hook("answered", node, site, self.outline.functions.index(called), node)
        return node
