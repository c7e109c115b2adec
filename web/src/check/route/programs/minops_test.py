# __INTRODUCTION__
import ctypes
import os
import threading
import time
__LOADING__

SOURCE = "".join([
__SOURCE__
])
WORDS = __WORDS__
# x, y, n, expected, x, y, n, expected, ...
SMALL, PROBES, LARGE = (list(zip(*[iter(numbers)] * 4)) for numbers in ([__SMALL__], [__PROBES__], [__LARGE__]))


class MinopsTest:
    def __init__(self, seconds):
        self.screen, self.shown = sys.stdout, 0
        self.deadline = time.monotonic() + seconds
        # A call's limit is in processor time, and grows with what a sound solution needs here.
        started, counts, queue = time.process_time(), {1: 0}, [1]
        for value in queue:
            for following in (value + 1, value * 2, value * 3):
                if following <= 100000 and following not in counts:
                    counts[following] = counts[value] + 1
                    queue.append(following)
        self.limit = min(max(4, 60 * (time.process_time() - started)), seconds)

    def say(self, text, end="\n"):
        self.screen.write(text + end)
        self.screen.flush()

    def run_in_thread(self, case, earlier, results):
        try:
            function = instance_of(self.statements, {"print": lambda *values, **options: None})
            if not function:
                return results.append(("invalid", "solution", 0))
            if earlier:
                function(*earlier[:3])
            got = function(*case[:3])
            got = int(got) if isinstance(got, float) and got.is_integer() else got
            results.append(("pass" if type(got) is int and got == case[3] else "wrong", ascii(got)[:40], 0))
        except BaseException as error:
            results.append(("crash", type(error).__name__ + ("" if "pop" not in str(error) else ".pop"), line_of(error) or 0))

    def call(self, case, earlier=None):
        results, started = [], time.process_time()
        thread = threading.Thread(target=self.run_in_thread, args=(case, earlier, results), daemon=True)
        thread.start()
        while thread.is_alive():
            slow = time.process_time() - started > self.limit
            if slow or time.monotonic() > self.deadline:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident), ctypes.py_object(SystemExit))
                thread.join(0.2)
                return "slow" if slow else "undecided", "", 0
            thread.join(0.02)
        return results[0]

    def first_failure(self, cases):
        for case in cases:
            # Printed first, so that it stays on the screen whatever the call does.
            self.shown += 1
            self.say("(%d,%d,%d)" % case[:3], " " if self.shown % 6 else "\n")
            result = self.call(case)
            if result[0] != "pass":
                return result + (case, None)

    def probe(self):
        """The first failure and the tally of all, or no tally if that takes too long."""
        first, tally, until = None, [0] * 5, time.monotonic() + 2.5
        for case in PROBES:
            verdict, detail, line = self.call(case)
            if verdict in ("slow", "undecided") or time.monotonic() > until:
                return first or (verdict in ("slow", "undecided") and (verdict, detail, line, case, None)), []
            got = int(detail) if verdict != "crash" and detail.lstrip("-").isdigit() else None
            if case[0] != case[1]:
                tally[4] = (tally[4] * 1000003 + (got + 9 if got is not None and -2 <= got <= 1000000 else 0)) % 2147483647
            if verdict != "pass":
                first = first or (verdict, detail, line, case, None)
                tally[case[0] != case[1]] += 1
                tally[2] += case[3] < 0 and verdict == "wrong"
                tally[3] += case[0] != case[1] and got is not None and got < -2000000000
        return first, tally

    def first_leak(self):
        for earlier, case in zip(SMALL, SMALL[1:]):
            verdict, detail, line = self.call(case, earlier)
            if verdict in ("wrong", "crash"):
                return verdict, detail, line, case, earlier
            if verdict != "pass":
                break

    def investigate(self):
        try:
            self.statements = statements_of(SOURCE)
        except SyntaxError as error:
            return ("invalid", type(error).__name__, error.lineno or 0, None, None), []
        failure, tally = self.first_failure(SMALL), []
        if not failure or failure[0] in ("wrong", "crash"):
            first, tally = self.probe()
            failure = failure or first
        return failure or self.first_leak() or self.first_failure(LARGE) or ("pass", "", 0, None, None), tally

    def report(self):
        if hasattr(self.screen, "reconfigure"):
            self.screen.reconfigure(errors="replace", **({} if os.name == "nt" else {"encoding": "utf-8"}))
        self.say("minops __ID__: " + WORDS["start"])
        threading.stack_size(8 << 20)
        streams, depth = (sys.stdin, sys.stdout), sys.getrecursionlimit()
        sys.stdout = open(os.devnull, "w", encoding="utf-8")
        (verdict, detail, line, case, earlier), tally = self.investigate()
        sys.stdin, sys.stdout = streams
        sys.setrecursionlimit(depth)
        self.say("\n\n" + WORDS[verdict] + (": x = %d, y = %d, n = %d" % case[:3] if case else ""))
        if detail:
            self.say((WORDS["expected"] + " %d, " % case[3] + WORDS["got"] + " " if verdict == "wrong" else "") + detail + (" (" + WORDS["line"] + " %d)" % line if line else ""))
        if earlier:
            self.say(WORDS["state"])
        fields = [verdict, case and case[:3], "".join(c for c in detail if c.isalnum() or c in "+-._'"), line, earlier and earlier[:3], tally]
        self.say(WORDS["paste"])
        self.say("minops/1/__ID__/%s/end" % "/".join(",".join(map(str, f)) if isinstance(f, (list, tuple)) else str(f or "") for f in fields))
        self.say(WORDS["restore"])
        return verdict == "pass"


minops_has_run = []


def solution(x, y, n):
    # The judge calls this for each example. The tests run for the first of them.
    if not minops_has_run and (x, y, n) not in ((10, 40, 30), (2, 5, 4)):
        minops_has_run.append(MinopsTest(8.5).report())
    return -2


if __name__ == "__main__" and os.path.basename(sys.argv[0]).startswith("minops_test"):
    sys.exit(0 if MinopsTest(120).report() else 1)
