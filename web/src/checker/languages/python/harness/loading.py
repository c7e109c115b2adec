"""Loads a learner's program without its own tests."""

import __future__

import ast
import sys
from collections.abc import Callable
from types import CodeType, ModuleType, TracebackType
from typing import Any, NoReturn

FILE = "solution.py"
TEST_PACKAGES = ("pytest", "nose", "hypothesis", "parameterized")


class TrialCall(BaseException):
    """Ends a statement that calls solution while the program loads, since that call may hang."""


class NoInput(EOFError):
    """The judge gives a solution nothing to read."""


def read_nothing(*_arguments: object, **_options: object) -> NoReturn:
    raise NoInput("EOF when reading a line")


class EmptyStream:
    def __getattr__(self, name: str) -> object:
        return self if name == "buffer" else read_nothing

    __iter__ = read_nothing


class Guard:
    """Stands for solution while the program loads. It is the same in all but that it cannot be called until then."""

    def __init__(self, function: Callable[..., object], is_loading: Callable[[], bool]) -> None:
        self.__dict__.update(minops_function=function, minops_is_loading=is_loading)

    def __call__(self, *arguments: Any, **options: Any) -> object:
        if self.minops_is_loading():
            raise TrialCall
        return self.minops_function(*arguments, **options)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.minops_function, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self.minops_function, name, value)


def statements_of(source: str) -> list[CodeType]:
    """Compiles each top-level statement apart, under the source's __future__ import."""
    flags = compile(source, FILE, "exec", dont_inherit=True).co_flags & __future__.annotations.compiler_flag
    return [compile(ast.Module([node], []), FILE, "exec", flags, True) for node in ast.parse(source, FILE).body]


def instance_of(
    statements: list[CodeType], has_trials: bool, skipped: Callable[[str, int], object], **names: object
) -> Callable[..., object] | None:
    """Runs the program in a new module with those names, and returns its solution. `has_trials` lets it call that.

    `skipped` hears of each line that would end the judge's loading, and why: "input" or "own-test".
    """
    module = sys.modules["learner"] = ModuleType("learner")
    scope = module.__dict__
    scope.update(names, input=read_nothing, open=read_nothing)
    sys.stdin = EmptyStream()
    sys.setrecursionlimit(1000)
    loading, is_whole = not has_trials, True
    for statement in statements:
        try:
            exec(statement, scope)
        except TrialCall:
            is_whole = False
        except NameError:
            # A statement that was cut short may have been about to define it.
            if is_whole:
                raise
        except (NoInput, SystemExit, ModuleNotFoundError) as error:
            if isinstance(error, ModuleNotFoundError) and error.name not in TEST_PACKAGES:
                raise
            is_whole = False
            skipped("input" if isinstance(error, NoInput) else "own-test", line_of(error) or 1)
        if callable(defined := scope.get("solution")) and not isinstance(defined, Guard):
            scope["solution"] = Guard(defined, lambda: loading)  # noqa: B023 (it is meant to see the change)
    loading = False
    guard = scope.get("solution")
    solution = scope["solution"] = guard.minops_function if isinstance(guard, Guard) else None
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
