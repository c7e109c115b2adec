"""Runs a learner's Python in the page. worker.ts calls a Harness, and each reply is JSON."""

import io
import json
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from .counters import Counters
from .loading import NoInput, instance_of, line_of, statements_of
from .versions import notes_on
from .watching import Halted, Recorder, Watcher

Reply = dict[str, object]
compiled = lru_cache(maxsize=1)(statements_of)
# These types have 32 bits here, and 64 on the judge.
TOO_FEW_BITS = re.compile(
    r"C (s?size_t|(unsigned )?long(?! long))|index-sized|<= sys\.maxsize|'[lLnN]' format requires"
)
# With no memory left for a traceback, CPython loses the MemoryError and says this in its place.
LOST_ERROR = re.compile("without (exception set|setting an exception)")


class Output(io.TextIOBase):
    def __init__(self, show: Callable[[str], bool]) -> None:
        self.show, self.wanted = show, True

    def write(self, text: str) -> int:
        self.wanted = self.wanted and self.show(text)
        return len(text)


def failure(error: BaseException) -> Reply:
    line, text = line_of(error), str(error)
    if isinstance(error, SystemError) and LOST_ERROR.search(text):
        error, text = MemoryError(), ""
    name = "EOFError" if isinstance(error, NoInput) else type(error).__name__
    reply: Reply = {"verdict": "crash", "message": (name + (text and ": " + text))[:300]}
    if isinstance(error, RecursionError) and "Stack overflow" in text:
        return reply | {"verdict": "undecided", "obstacle": "stack"}
    if isinstance(error, ModuleNotFoundError) or "start new thread" in text or "thread stack size" in text:
        reply |= {"verdict": "undecided", "obstacle": "module"}
    elif TOO_FEW_BITS.search(text):
        reply |= {"verdict": "undecided", "obstacle": "bits"}
    elif isinstance(error, (RecursionError, MemoryError)):
        reply["error"] = "memory" if isinstance(error, MemoryError) else "recursion"
    elif isinstance(error, IndexError) and "index out of range" in text and "pop" not in text:
        reply["error"] = "out-of-range"
    return reply | {"line": line} if line else reply


def returned(got: object) -> Reply:
    is_number = (type(got) is int or type(got) is float) and abs(got) < 1e300
    fits_json = is_number or got is None or type(got) is bool or (type(got) is str and len(got) < 200)
    text = repr(got)[:200]
    return {"got": got if fits_json else text, "gotText": text}


class Harness:
    def __init__(
        self,
        show: Callable[[str], bool],
        counted: Callable[[str], None],
        noted: Callable[[str], None],
        recorder: Recorder,
    ) -> None:
        self.show, self.counted, self.noted = show, counted, noted
        self.reviewed = ""
        self.watcher = Watcher(recorder)

    def note(self, reason: str, line: int, subject: str = "") -> None:
        self.noted(json.dumps({"reason": reason, "line": line, "subject": subject}))

    def parse(self, source: str) -> None:
        """Raises, or ends the interpreter, only where the source is nested too deeply. `load` reports other errors."""
        with suppress(SyntaxError, ValueError):
            compiled(source)

    def load(self, source: str, limits: str, is_variant: bool, has_trials: bool) -> str:
        sys.stdout = sys.stderr = Output(self.show)
        self.source = source
        self.counters = Counters(json.loads(limits), self.counted)
        try:
            statements = compiled(source)
        except (SyntaxError, ValueError) as error:
            message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            line = getattr(error, "lineno", None) or 1
            return json.dumps({"verdict": "invalid", "reason": "syntax", "message": message, "line": line})
        if source != self.reviewed and not is_variant:
            self.reviewed = source
            for note in notes_on(source):
                self.note(*note)
        counters, watcher = self.counters, self.watcher
        names = {"Count": counters.count, "Moves": counters.moves, "See": watcher.see, "Tick": watcher.tick}
        try:
            solution = instance_of(
                statements, has_trials, self.note, **{f"minops{name}": one for name, one in names.items()}
            )
        except BaseException as error:
            return json.dumps(failure(error))
        if solution:
            self.solution = solution
        return json.dumps("ready" if solution else "missing")

    def call(self, x: int, y: int, n: int, fuel: int, watch: str) -> str:
        self.counters.reset()
        try:
            self.watcher.begin(fuel, watch, self.source)
            try:
                got = self.solution(x, y, n)
            except Exception as error:
                self.watcher.crashed(error)
                raise
            finally:
                self.watcher.end()
            return json.dumps(returned(got))
        except Halted as error:
            line_of(error)
            return json.dumps({"verdict": "slow", "isHalted": True})
        except BaseException as error:
            return json.dumps(failure(error))

    def work(self) -> str:
        """Of the latest call."""
        return json.dumps(self.counters.work())
