"""Compiles the parts of a job, and loads the program afresh for each run."""

from __future__ import annotations

import ast
import builtins
import collections
import functools
import os
import random
import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import decode_source
from types import CodeType, ModuleType
from typing import Any

from .failures import JobError, Json, failure_at, sources, syntax_failure
from .outline import COMPREHENSIONS, SCOPES, Outline, callee, last_name, within
from .reprs import PROGRAM, own_modules, written
from .rewrite import Level, Rewriter, Site, hook

ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.Call, ast.Name, ast.Constant, ast.operator, ast.unaryop, ast.Load)
RANDOM = "__cleave_random__"  # what `random` means in the options, whatever it means in the program


def decode(source: bytes, file: str) -> str:
    hint = "save the file as UTF-8"
    if source.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0" in source:
        raise JobError(failure_at("invalid", file, 0, "the file is UTF-16 or not text, and Python cannot read it", hint))
    try:
        return decode_source(source)
    except (SyntaxError, UnicodeDecodeError) as error:
        line = source.decode("utf-8", "replace").partition("\ufffd")[0].count("\n") + 1 if not source.isascii() else 1
        sources[file] = source.decode("utf-8", "replace").splitlines()
        raise JobError(failure_at("invalid", file, line, f"Python cannot decode the file: {getattr(error, 'msg', error)}", hint)) from None


def parse(text: str, file: str, mode: str = "exec") -> Any:
    sources[file] = text.split("\n")
    try:
        compile(text, file, mode, dont_inherit=True)  # finds more than parsing does
        return ast.parse(text, file, mode)
    except SyntaxError as error:
        raise JobError(syntax_failure(error, file)) from None


class Option:
    """The code of given, call or against."""

    def __init__(self, name: str, text: str) -> None:
        self.file, self.mode = f"<{name}>", "exec" if name == "given" else "eval"
        self.text = text.rstrip() if name == "given" else text.strip()
        tree = parse(self.text, self.file, self.mode)
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        self.names = list(dict.fromkeys(node.id for node in names))
        top = within(tree, (*SCOPES, *COMPREHENSIONS))
        self.assigned = list(dict.fromkeys(node.id for node in top if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)))
        self.callee = callee(tree.body)
        imports = [node.asname or node.name for node in ast.walk(tree) if isinstance(node, ast.alias)]
        called = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
        for node in names:
            if node.id == "random" and node not in called and "random" not in imports + self.assigned:
                node.id = RANDOM
        if isinstance(call := tree.body, ast.Call):
            call.args = [arg if isinstance(arg, ast.Starred) else hook("argument", arg, arg) for arg in call.args]
            for keyword in call.keywords:
                keyword.value = hook("argument", call, keyword.value)
            if isinstance(call.func, ast.Attribute):
                call.func.value = hook("argument", call, call.func.value)
        rewriter = Rewriter(Level.COMPARISONS if name == "call" else Level.STEPS, Outline(tree))
        self.code: CodeType = compile(rewriter.rewrite(tree), self.file, self.mode, dont_inherit=True)

    def written_with(self, inputs: dict[str, str], sizes: dict[str, int | range]) -> str:
        """Returns the expression with these texts in place of their variables, and with arguments such as len(a) - 1 worked out."""
        tree = ast.parse(self.text, mode="eval")
        bound = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
        bound |= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        sizes = {name: size for name, size in sizes.items() if name not in bound}

        def replacements(parent: ast.AST) -> Iterator[tuple[Any, str]]:
            for node in ast.iter_child_nodes(parent):
                if isinstance(node, ast.Name) and node.id in inputs and node.id not in bound:
                    yield node, bracketed(inputs[node.id], parent)
                elif isinstance(parent, (ast.Call, ast.keyword)) and (number := worked_out(node, sizes)) is not None:
                    yield node, written(number)
                else:
                    yield from replacements(node)

        lines = [line.encode() for line in self.text.split("\n")]  # columns count bytes
        for node, text in sorted(replacements(tree), key=lambda each: -each[0].col_offset):
            line = lines[node.lineno - 1]
            lines[node.lineno - 1] = line[: node.col_offset] + text.encode() + line[node.end_col_offset :]
        return b" ".join(line.strip() for line in lines).decode()


def bracketed(text: str, parent: ast.AST) -> str:
    if isinstance(parent, ast.Attribute):
        return f"({text})" if text[0] == "-" or text.isdigit() else text
    is_power = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Pow)
    return f"({text})" if is_power and text[0] == "-" else text


def worked_out(node: ast.AST, sizes: dict[str, int | range]) -> int | None:
    """Returns the value of arithmetic on the inputs' whole numbers and lengths, or None for anything else."""
    if not isinstance(node, (ast.BinOp, ast.Call)) or node.lineno != node.end_lineno:
        return None
    parts = list(ast.walk(node))
    if not all(isinstance(part, ARITHMETIC) for part in parts) or not any(last_name(part) in sizes for part in parts):
        return None
    try:
        value = eval(compile(ast.Expression(node), "", "eval"), {"__builtins__": {"len": len}, **sizes})
    except Exception:
        return None
    return value if type(value) is int else None


class Neighbours:
    """Imports the files beside the program, with counts of steps and comparisons, and without reading or writing __pycache__."""

    def __init__(self, folder: str) -> None:
        self.folder = os.path.join(folder, "")
        self.codes: dict[str, CodeType] = {}
        self.loaded: set[str] = set()
        for name in list(sys.modules):  # a file of the user's comes before a module that only the recorder has imported
            if name not in sys.builtin_module_names and os.path.isfile(os.path.join(folder, name + ".py")):
                del sys.modules[name]
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target)
        if spec is None:
            return None
        file = spec.origin or next(iter(spec.submodule_search_locations or ()), "")
        if file.startswith(self.folder) and not file.startswith(self.installed()):
            self.loaded.add(name)
            own_modules.add(name)
            if isinstance(spec.loader, SourceFileLoader):
                vars(spec.loader)["get_code"] = lambda _: self.code(file)
        return spec

    def installed(self) -> tuple[str, ...]:
        """Returns the folders of a Python or a virtual environment that is kept inside the program's folder."""
        folders = (os.path.join(prefix, "") for prefix in (sys.prefix, sys.base_prefix))
        return tuple(folder for folder in folders if not self.folder.startswith(folder))

    def code(self, file: str) -> CodeType:
        if file not in self.codes:
            with open(file, "rb") as stream:
                tree = parse(decode(stream.read(), file), file)
            self.codes[file] = compile(Rewriter(Level.COMPARISONS, Outline(tree)).rewrite(tree), file, "exec", dont_inherit=True)
        return self.codes[file]


@functools.cache
def compiled(text: str, mode: str) -> CodeType:
    return compile(text, "<string>", mode, dont_inherit=True)


def reuse_generated_code() -> None:
    """Dataclasses and named tuples write their methods as text, and compiling that at every load would take most of a search's time."""
    vars(collections)["eval"] = lambda text, *scopes: eval(compiled(text, "eval"), *scopes)
    if dataclasses := sys.modules.get("dataclasses"):
        vars(dataclasses)["exec"] = lambda text, *scopes: eval(compiled(text, "exec"), *scopes)


class Program:
    def __init__(self, source: bytes, job: Json) -> None:
        self.text = decode(source, "<program>")
        tree = parse(self.text, "<program>")
        self.outline = Outline(tree)
        self.given, self.call = Option("given", job["Given"]), Option("call", job["Call"])
        self.against = Option("against", job["Against"]) if job["Against"] else None
        self.uses_n = any("n" in option.names for option in (self.given, self.call, self.against) if option)
        self.settable = self.settable_globals(tree)
        self.max_steps: int = job["MaxSteps"]
        self.file = os.path.join(job["Folder"], job["Name"] or "program.py")
        self.builds: dict[Level, tuple[CodeType, list[Site]]] = {}
        self.neighbours = Neighbours(job["Folder"]) if job["Folder"] else None
        if job["Folder"]:
            sys.path.insert(0, job["Folder"])
        sys.path[:] = job["Path"] or sys.path
        sys.argv = [self.file]
        setattr(builtins, RANDOM, random)

    def settable_globals(self, tree: ast.AST) -> list[str]:
        """Returns the names that functions read and that given may set. Writing out all the others for each run would be slow."""
        bodies = [(function.nodes, function.local) for function in self.outline.functions]
        bodies += [(list(ast.walk(node.body)), set()) for node in ast.walk(tree) if isinstance(node, ast.Lambda)]
        names = [node for nodes, local in bodies for node in nodes if isinstance(node, ast.Name) and node.id not in local]
        read = {node.id for node in names if isinstance(node.ctx, ast.Load)}
        uses_functions = any(name in self.outline.named for name in self.given.names)
        return sorted(read if uses_functions else read & {"n", *self.given.names})

    def build(self, level: Level) -> tuple[CodeType, list[Site]]:
        if level not in self.builds:
            rewriter = Rewriter(level, self.outline)
            tree = rewriter.rewrite(ast.parse(self.text))
            self.builds[level] = compile(tree, "<program>", "exec", dont_inherit=True), rewriter.sites
        return self.builds[level]

    def fresh_module(self) -> dict[str, Any]:
        while self.neighbours and self.neighbours.loaded:
            sys.modules.pop(self.neighbours.loaded.pop(), None)
        reuse_generated_code()
        module = sys.modules[PROGRAM] = ModuleType(PROGRAM)
        module.__file__ = self.file
        sys.setrecursionlimit(1000)
        return vars(module)
