# __INTRODUCTION__
from __future__ import annotations

import contextlib
import ctypes
import functools
import json
import os
import re
import signal
import sys
import threading
import time
from collections.abc import Callable

from .loading import instance_of, line_of, statements_of

__all__ = ["solution"]

# fmt: off
SOURCE = (
    "__SOURCE__"
)
HEADLINES = {"wrong": "__WRONG__", "crash": "__CRASH__", "slow": "__SLOW__", "undecided": "__UNDECIDED__",
             "invalid": "__INVALID__"}
# fmt: on
# Five numbers for each call: x, y, n, the right answer and one of these modes.
CALLS: list[tuple[int, ...]] = list(zip(*[iter(json.loads("[__CALLS__]"))] * 5))
ALONE, PROBE, AFTER_PREVIOUS = range(3)
SECONDS_ON_JUDGE = float("__SECONDS__")
STARTED = time.monotonic()
compiled = functools.lru_cache(maxsize=1)(statements_of)


def call_here(index: int) -> str:
    """Returns "verdict:detail:line", after a "note:reason:line " for each line that the judge would not load."""
    notes: list[str] = []
    result = result_of(index, lambda reason, line: notes.append(f"note:{reason}:{line} "))
    return "".join(notes) + result


def result_of(index: int, skipped: Callable[[str, int], None]) -> str:
    x, y, n, expected, mode = CALLS[index]
    try:
        statements = compiled(SOURCE)
    except SyntaxError as error:
        words = re.sub(r"[^A-Za-z\d]", lambda sign: f"%{min(ord(sign[0]), 126):02x}", error.msg[:80])
        return f"invalid:{type(error).__name__}.{words}:{error.lineno or ''}"
    try:
        function = instance_of(statements, skipped, print=do_nothing)
        if not function:
            return "invalid:solution:"
        if mode == AFTER_PREVIOUS:
            function(*CALLS[index - 1][:3])
        got = function(x, y, n)
        got = int(got) if isinstance(got, float) and got.is_integer() else got
        text = re.sub(r"[^\w+.,'()\[\]-]", "_", ascii(got)[:40])
        return "pass::" if type(got) is int and got == expected else f"wrong:{text}:"
    except BaseException as error:
        name = type(error).__name__.replace("NoInput", "EOFError")
        return f"crash:{name}{'.pop' if 'pop' in str(error) else ''}:{line_of(error) or ''}"


def do_nothing(*_values: object, **_options: object) -> None:
    pass


class MinopsTest:
    def __init__(self, seconds: float) -> None:
        self.screen = sys.stdout
        self.deadline = STARTED + seconds
        self.notes: set[str] = set()
        # The numbers of the calls that did not pass, by their result.
        self.failures: dict[str, list[int]] = {}
        # A call's limit is in processor time, and grows with what a sound solution needs here.
        started, counts, queue = time.process_time(), {1: 0}, [1]
        for value in queue:
            for following in (value + 1, value * 2, value * 3):
                if following <= 100000 and following not in counts:
                    counts[following] = counts[value] + 1
                    queue.append(following)
        self.limit = max(4, 60 * (time.process_time() - started))

    def say(self, text: str, end: str = "\n") -> None:
        print(text, end=end, file=self.screen, flush=True)

    def call(self, index: int) -> str:
        if time.monotonic() >= self.deadline:
            return "undecided::"
        # A small input needs less, which leaves a busy judge the time to tell.
        limit = self.limit if CALLS[index][1] > 1000 else self.limit / 2
        try:
            reply = self.call_in_process(index, limit)
        except (AttributeError, OSError):
            reply = self.call_in_thread(index, limit)
        *notes, result = reply.split()
        self.notes.update(notes)
        return result

    def call_in_process(self, index: int, limit: float) -> str:
        """Nothing that the call does can reach the report, or keep it waiting."""
        reading, writing = os.pipe()
        child = os.fork()
        if child == 0:
            try:
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                signal.setitimer(signal.ITIMER_PROF, limit)
                signal.setitimer(signal.ITIMER_REAL, max(0.001, self.deadline - time.monotonic()))
                os.write(writing, call_here(index).encode())
            finally:
                os._exit(0)
        os.close(writing)
        with open(reading, encoding="utf-8") as pipe:
            reply = pipe.read()
        ending = os.WTERMSIG(os.waitpid(child, 0)[1])
        if reply or not ending:
            return reply or "crash:exit:"
        timers = {"SIGPROF": "slow::", "SIGALRM": "undecided::"}
        return timers.get(name := signal.Signals(ending).name, f"crash:{name}:")

    def call_in_thread(self, index: int, limit: float) -> str:
        """For Windows, and wherever else a process cannot fork."""
        results: list[str] = []
        started = time.process_time()
        thread = threading.Thread(target=lambda: results.append(call_here(index)), daemon=True)
        thread.start()
        while thread.is_alive():
            slow = time.process_time() - started > limit
            if slow or time.monotonic() > self.deadline:
                interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
                interrupt(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit))
                thread.join(0.2)
                return "slow::" if slow else "undecided::"
            thread.join(0.02)
        return results[0]

    def make_calls(self) -> int:
        """Returns how many probes were answered."""
        probes, probing, shown, skipped = 0, 0.0, 0, None
        for index, (x, y, n, _, mode) in enumerate(CALLS):
            if mode == skipped or (mode != PROBE and self.failures):
                continue
            if mode == ALONE:
                # Printed first, so that it stays on the screen whatever the call does.
                shown += 1
                self.say(f"({x},{y},{n})", " " if shown % 6 else "\n")
            started, result = time.monotonic(), self.call(index)
            answered = result.startswith(("pass", "wrong", "crash"))
            if not answered and mode == AFTER_PREVIOUS:
                skipped = mode
            elif result != "pass::":
                self.failures.setdefault(result, []).append(index)
                if not answered:
                    break
            if mode == PROBE:
                probes, probing = probes + 1, probing + time.monotonic() - started
                if probing > int("__PROBING__") / 1000 or len(self.failures) > int("__RESULTS__"):
                    skipped = mode
        return probes

    def report(self) -> bool:
        reconfigure = getattr(self.screen, "reconfigure", do_nothing)
        reconfigure(errors="replace", encoding=None if os.name == "nt" else "utf-8")
        self.say("minops __ID__: __START__")
        # Once here, and not in each call's process. A call reports the error.
        with contextlib.suppress(SyntaxError):
            compiled(SOURCE)
        threading.stack_size(8 << 20)
        streams, depth = (sys.stdin, sys.stdout), sys.getrecursionlimit()
        with open(os.devnull, "w", encoding="utf-8") as sys.stdout:
            probes = self.make_calls()
        sys.stdin, sys.stdout = streams
        sys.setrecursionlimit(depth)
        self.say("\n" if self.failures else "\n\n__PASS__")
        for result, indexes in list(self.failures.items())[:1]:
            (verdict, detail, line), (x, y, n, expected, mode) = result.split(":"), CALLS[indexes[0]]
            self.say(HEADLINES[verdict] + ("" if verdict == "invalid" else f": x = {x}, y = {y}, n = {n}"))
            self.say(f"__EXPECTED__ {expected}, __GOT__ " if verdict == "wrong" else "", end="")
            self.say(
                re.sub(r"(?<=Error)\..*", "", detail)
                + (line and f" (__LINE__ {line})")
                + ("\n__STATE__" if mode == AFTER_PREVIOUS else "")
            )
        results = "".join(f"{result}={','.join(map(str, indexes))}/" for result, indexes in self.failures.items())
        results += "".join(f"{note}=0/" for note in sorted(self.notes))
        self.say(f"__PASTE__\nminops/2/__ID__/{probes}/{results}end\n__RESTORE__")
        return not self.failures


minops_has_run: list[bool] = []


def solution(x: int, y: int, n: int) -> int:
    # The judge calls this for each example. The tests run for the first of them.
    if not minops_has_run and (x, y, n) not in ((10, 40, 30), (2, 5, 4)):
        minops_has_run.append(MinopsTest(SECONDS_ON_JUDGE).report())
    return -2


if __name__ == "__main__" and os.path.basename(sys.argv[0]).startswith("minops_test"):
    sys.exit(0 if MinopsTest(120).report() else 1)
