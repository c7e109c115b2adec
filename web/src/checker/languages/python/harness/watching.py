"""Reports a call's steps and values to sandbox/recorder.ts, and ends a call that is out of fuel."""

import ast
import dis
import json
import sys
from functools import lru_cache
from itertools import islice
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any, Protocol

from .loading import FILE
from .showing import MOST_CELLS, elements_of, is_data, shown, type_of

TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
FOR_ITER = dis.opmap["FOR_ITER"]
PARTS = 16
MOST_HELD = 10_000


class Halted(BaseException):
    """Ends the call."""


class Recorder(Protocol):
    def step(self, line: int, depth: int, enters: bool) -> str: ...
    def last(self, line: int, depth: int) -> None: ...
    def variables(self, pairs: str) -> None: ...
    def see(self, sightings: str) -> None: ...
    def indexes(self, name: str, size: int) -> str: ...


def is_function(code: CodeType) -> bool:
    """A lambda or a generator expression is part of its line, unless it is the solution itself."""
    return code.co_filename == FILE and not code.co_name.startswith("<")


@lru_cache(maxsize=1)
def for_statements(source: str) -> set[tuple[int, int]]:
    return {(one.iter.lineno, one.iter.col_offset) for one in ast.walk(ast.parse(source)) if isinstance(one, ast.For)}


def number(value: Any) -> float | None:
    """None for what is no number. JSON has no infinity, but reads a number that is too large as one."""
    kind = type_of(value)
    if kind is bool or kind is int or kind is float:
        return None if value != value else +value if abs(value) < 1e300 else 10**400 * (1 if value > 0 else -1)
    return None


class Watcher:
    def __init__(self, recorder: Recorder) -> None:
        self.recorder, self.fuel, self.is_on, self.is_muted = recorder, -1, False, False
        self.held: list[tuple[int, float | None, bool]] = []
        self.frames: list[FrameType] = []
        sys.monitoring.use_tool_id(TOOL, "minops")
        sys.monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        sys.monitoring.register_callback(TOOL, EVENTS.JUMP, self.on_jump)

    def begin(self, fuel: int, watch: str, source: str) -> None:
        """Negative fuel never runs out. `watch` has the flip, and whether values count once steps are skipped."""
        self.fuel, self.is_on, self.source, self.turn = fuel, bool(watch), source, 0
        if watch:
            (self.flipped, self.first_turn, self.last_turn), self.has_values = json.loads(watch)
            sys.monitoring.restart_events()
            sys.monitoring.set_events(TOOL, EVENTS.LINE | EVENTS.JUMP)

    def end(self) -> None:
        if self.is_on:
            sys.monitoring.set_events(TOOL, 0)
            self.flush()
        self.fuel, self.is_on, self.frames = -1, False, []

    def crashed(self, error: Exception) -> None:
        """Its last step may have been skipped, but the frame still has its variables."""
        if not (self.is_on and self.is_muted) or isinstance(error, MemoryError):
            return
        if calls := [(frame, line) for frame, line in walk_tb(error.__traceback__) if is_function(frame.f_code)]:
            self.recorder.last(calls[-1][1], len(calls))
            self.recorder.variables(json.dumps(self.variables(calls[-1][0])))

    def tick(self) -> None:
        if self.fuel == 0:
            raise Halted
        self.fuel -= 1

    def see(self, site: int, value: object, *others: object) -> object:
        """`others` are the site's parts."""
        if self.is_on:
            held = self.held
            for other in others:
                held.append((site + 1, number(other), False))
            if type(value) is int and -(2**53) < value < 2**53:
                held.append((site, value, False))
            else:
                held.append((site, number(value), False))
                if site % PARTS == 0:
                    held.extend((site, number(member), True) for member in self.members(value))
            if len(held) > MOST_HELD:
                if self.is_muted and not self.has_values:
                    del held[:-1]
                self.flush()
            if site == self.flipped:
                self.turn += 1
                return not value if self.first_turn <= self.turn <= self.last_turn else value
        return value

    @staticmethod
    def members(value: object) -> list[object]:
        """The numbers of a collection, and of the pairs in it."""
        found: list[object] = []
        for element in elements_of(value):
            found += [element] if number(element) is not None else islice(elements_of(element), 4)
        return [member for member in found if number(member) is not None]

    def flush(self) -> None:
        if self.held:
            self.recorder.see(json.dumps(self.held))
            self.held.clear()

    def on_jump(self, code: CodeType, source: int, target: int) -> object:
        """A loop on one line starts that line again with no event of its own."""
        first, second = (
            next(line for start, end, line in code.co_lines() if start <= at < end) for at in (source, target)
        )
        if target > source or first != second or not first or self.is_comprehension(code, target):
            return sys.monitoring.DISABLE
        return self.report(code, first)

    def is_comprehension(self, code: CodeType, offset: int) -> bool:
        """That counts as one step. Like a `for` statement's, its instruction has the place of what it goes through."""
        if code.co_code[offset] != FOR_ITER:
            return False
        line, _, column, _ = next(islice(code.co_positions(), offset // 2, None))
        return (line, column) not in for_statements(self.source)

    def on_line(self, code: CodeType, line: int) -> object:
        return self.report(code, line)

    def report(self, code: CodeType, line: int) -> object:
        if code.co_filename != FILE:
            return sys.monitoring.DISABLE
        frame = sys._getframe(2)  # pyright: ignore[reportPrivateUsage] (it is documented)
        frames = self.frames_to(frame)
        if frames[-1] is not frame:
            return sys.monitoring.DISABLE
        enters = len(frames) > len(self.frames) or self.frames[len(frames) - 1] is not frame
        self.frames = frames
        self.flush()
        answer = self.recorder.step(line, len(frames), enters)
        if answer == "halted":
            raise Halted
        if answer == "skipped":
            self.is_muted = True
            return sys.monitoring.DISABLE
        if self.is_muted:
            self.is_muted = False
            sys.monitoring.restart_events()
        if answer == "variables":
            self.recorder.variables(json.dumps(self.variables(frame)))
        return None

    def frames_to(self, frame: FrameType) -> list[FrameType]:
        """The calls under way, from the solution's on."""
        if self.frames and self.frames[-1] is frame:
            return self.frames
        own: list[FrameType] = []
        outer: FrameType | None = frame
        while outer:
            if outer.f_code.co_filename == FILE:
                own.append(outer)
            outer = outer.f_back
        return [one for i, one in enumerate(reversed(own)) if i == 0 or is_function(one.f_code)]

    def variables(self, frame: FrameType) -> list[tuple[str, object]]:
        used = {name: value for name, value in frame.f_globals.items() if name in frame.f_code.co_names}
        scope: dict[str, Any] = used | dict(frame.f_locals)

        def indexes(name: str, size: int) -> list[int] | None:
            return json.loads(self.recorder.indexes(name, size)) if size > MOST_CELLS else None

        return [(name, shown(value, name, indexes)) for name, value in scope.items() if is_data(value)]
