"""Says what each statement of a program's top level sets and uses, so that a listing can leave out what a call does not need."""

from __future__ import annotations

import ast
import dis
from collections.abc import Iterator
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
        stored = [each.argval for each in dis.get_instructions(code) if each.opname in ("STORE_NAME", "STORE_GLOBAL")]
        yield {
            "Line": start,
            "EndLine": end,
            "Kind": kind_of(node),
            "Sets": list(dict.fromkeys([*stored, *changed(node)])),
            "Uses": list(dict.fromkeys(each.argval for each in nested if each.opname in ("LOAD_NAME", "LOAD_GLOBAL"))),
            "Rebinds": any(each.opname == "STORE_GLOBAL" for each in nested),
            "Checks": checks(node),
            "Remarks": [line for part in ast.walk(node) for line in remark_lines(part, lines)],
        }


def kind_of(node: ast.stmt) -> str:
    if isinstance(node, DEFINITIONS):
        return "definition"
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return "import"
    return "assignment" if isinstance(node, (ast.Assign, ast.AnnAssign, ast.AugAssign)) else "action"


def checks(node: ast.stmt) -> bool:
    """A function may raise an error in the course of its work, but at the top level that is a test."""
    if isinstance(node, DEFINITIONS):
        return any(isinstance(part, ast.Assert) or callee(part) == "print" for part in ast.walk(node))
    return any(isinstance(part, (ast.Assert, ast.Raise)) or callee(part) == "print" for part in (node, *within(node)))


def changed(node: ast.stmt) -> Iterator[str]:
    """Yields memo for `memo[0] = 1`, and Node for `Node.size = 0`."""
    for part in within(node) if kind_of(node) == "assignment" else ():
        if isinstance(getattr(part, "ctx", None), ast.Store):
            while isinstance(part, (ast.Subscript, ast.Attribute)):
                part = part.value
                if isinstance(part, ast.Name):
                    yield part.id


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
