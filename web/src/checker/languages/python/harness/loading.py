"""Loads a learner's program without its own tests. The judge's test program uses it too, on Python 3.8 and later."""

from __future__ import annotations

import ast
import sys
from collections.abc import Callable
from types import CodeType, ModuleType, TracebackType
from typing import Any, NoReturn

FILE = "solution.py"
TEST_PACKAGES = ("pytest", "nose", "hypothesis", "parameterized")


class OwnTest(BaseException):
    """Ends a statement of the learner's own tests, which may hang or wait for input."""


def own_test(*_arguments: object, **_options: object) -> NoReturn:
    raise OwnTest


class NoInput:
    def __getattr__(self, name: str) -> object:
        return self if name == "buffer" else own_test

    __iter__ = own_test


def is_test(node: ast.stmt) -> bool:
    called = node.value.func if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) else None
    return isinstance(node, ast.Assert) or getattr(called, "id", None) == "print"


def statements_of(source: str) -> list[CodeType]:
    """Compiles each top-level statement apart. With dont_inherit, this file's __future__ import does not reach it."""
    compile(source, FILE, "exec", dont_inherit=True)
    kept = [node for node in ast.parse(source, FILE).body if not is_test(node)]
    return [compile(ast.Module([node], []), FILE, "exec", dont_inherit=True) for node in kept]


def instance_of(statements: list[CodeType], **names: object) -> Callable[..., object] | None:
    """Runs the program in a new module that has those names, and returns its solution."""
    module = sys.modules["learner"] = ModuleType("learner")
    scope = module.__dict__
    scope.update(names, input=own_test, open=own_test)
    sys.stdin = NoInput()
    sys.setrecursionlimit(1000)
    loading, skipped = True, False
    guards: dict[object, Callable[..., object]] = {}

    def guarded(function: Callable[..., object]) -> object:
        def guard(*arguments: Any, **options: Any) -> object:
            return own_test() if loading else function(*arguments, **options)

        guards[guard] = function
        return guard

    for statement in statements:
        try:
            exec(statement, scope)
        except (OwnTest, SystemExit):
            skipped = True
        except NameError:
            if not skipped:
                raise
        except ModuleNotFoundError as error:
            if error.name not in TEST_PACKAGES:
                raise
            skipped = True
        if callable(defined := scope.get("solution")) and defined not in guards:
            scope["solution"] = guarded(defined)
    loading = False
    solution = scope["solution"] = guards.get(scope.get("solution"))
    return solution


def line_of(error: BaseException) -> int | None:
    """The learner's line that failed. It takes the traceback apart, since freeing a long one at once is fatal."""
    entries: list[TracebackType] = []
    while error.__traceback__:
        entries.append(error.__traceback__)
        error.__traceback__, entries[-1].tb_next = entries[-1].tb_next, None
    lines = [entry.tb_lineno for entry in entries if entry.tb_frame.f_code.co_filename == FILE]
    while entries:
        entries.pop()
    # The stack may run out anywhere, but the line that recurses fills it.
    if isinstance(error, RecursionError) and lines:
        return max(sorted(set(lines)), key=lines[-40:].count)
    return lines[-1] if lines else None
