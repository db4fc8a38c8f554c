"""Says what each statement of a program's top level sets and uses, so that a listing can leave out what a call does not need."""

from __future__ import annotations

import ast
import dis
from collections.abc import Iterable, Iterator
from types import CodeType

from .failures import Json
from .outline import DEFS, callee, text_of, within

DEFINITIONS = (*DEFS, ast.ClassDef)


def statements(tree: ast.Module, lines: list[str]) -> Iterator[Json]:
    """Leaves out the docstring, and the part that runs only as a script."""
    end = 0
    for node in tree.body:
        start, end = min(end + 1, node.lineno), node.end_lineno or node.lineno
        if is_remark(node) or isinstance(node, ast.If) and "__name__" in text_of(node.test):
            continue
        code = compile(ast.Module([node], []), "", "exec", dont_inherit=True)
        nested = list(instructions(code))
        uses = list(dict.fromkeys(each.argval for each in nested if each.opname in ("LOAD_NAME", "LOAD_GLOBAL")))
        rebound = [each.argval for each in nested if each.opname == "STORE_GLOBAL"]
        stored = [each.argval for each in dis.get_instructions(code) if each.opname in ("STORE_NAME", "STORE_GLOBAL")]
        yield {
            "Line": start,
            "EndLine": end,
            "Kind": kind_of(node),
            "Sets": [] if is_future(node) else stored + (written_into(node) if kind_of(node) == "assignment" else []),
            "Uses": uses,
            "Changes": rebound + [name for name in written_into(node) + acted_on(node) if name in uses],
            "Checks": any(isinstance(part, (ast.Assert, ast.Raise)) or callee(part) == "print" for part in ast.walk(node)),
            "Remarks": [line for part in ast.walk(node) for line in remark_lines(part, lines)],
        }


def kind_of(node: ast.stmt) -> str:
    if isinstance(node, DEFINITIONS):
        return "definition"
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return "import"
    return "assignment" if isinstance(node, (ast.Assign, ast.AnnAssign, ast.AugAssign)) else "action"


def is_future(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__"


def owner(node: ast.AST) -> str:
    """Returns memo for `memo[0]`, and Node for `Node.size`."""
    while isinstance(node, (ast.Subscript, ast.Attribute)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def written_into(node: ast.stmt) -> list[str]:
    parts = [part for part in ast.walk(node) if isinstance(part, (ast.Subscript, ast.Attribute))]
    return [owner(part) for part in parts if not isinstance(part.ctx, ast.Load)]


def acted_on(node: ast.stmt) -> list[str]:
    """Returns table for the statement `table.append(1)`, fill for `fill(table)`, and outside any def, table for that too."""
    outside = () if isinstance(node, DEFINITIONS) else (node, *within(node))
    arguments = [argument for call in calls_for_effect(outside) for argument in call.args]
    return [owner(call.func) for call in calls_for_effect(ast.walk(node))] + list(map(owner, arguments))


def calls_for_effect(nodes: Iterable[ast.AST]) -> list[ast.Call]:
    return [node.value for node in nodes if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)]


def instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from instructions(constant)


def is_remark(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)


def remark_lines(node: ast.AST, lines: list[str]) -> range:
    """Returns the lines of a docstring, or of another string that stands alone."""
    if isinstance(node, ast.Expr) and is_remark(node) and not lines[node.lineno - 1][: node.col_offset].strip():
        return range(node.lineno, (node.end_lineno or node.lineno) + 1)
    return range(0)
