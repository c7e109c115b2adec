# Tests your solution. Run: python minops_test.py
import multiprocessing
import os
import sys
import traceback

SOURCE = "".join([
__SOURCE__
])
CASES = [__CASES__]  # x, y, n, expected, x, y, n, expected, ...
LIMIT = 10  # seconds for one call


def serve(pipe):
    """Runs in a process of its own, so that a slow call can be stopped."""
    sys.stdout = open(os.devnull, "w", encoding="utf-8")
    scope = None
    while True:
        fresh, x, y, n = pipe.recv()
        try:
            if fresh or scope is None:
                module = sys.modules["learner"] = type(sys)("learner")
                scope = module.__dict__
                exec(compile(SOURCE, "solution.py", "exec"), scope)
            if "solution" not in scope:
                pipe.send(("invalid", "there is no function named solution"))
                continue
            got = scope["solution"](x, y, n)
            if isinstance(got, float) and got.is_integer():
                got = int(got)
            pipe.send(("returned", ascii(got)[:200]))
        except SyntaxError as error:
            pipe.send(("invalid", "line %s: %s" % (error.lineno, error.msg)))
        except BaseException as error:
            lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == "solution.py"]
            pipe.send(("crash", ascii(error)[:200] + (" at line %d" % lines[-1] if lines else "")))


def call(pipe, fresh, x, y, n):
    try:
        pipe.send((fresh, x, y, n))
        return pipe.recv() if pipe.poll(LIMIT) else ("slow", "one call ran past %d s" % LIMIT)
    except (EOFError, OSError):
        return "crash", "the program ended; it may have run out of stack"


def check(pipe):
    rows = [CASES[i:i + 4] for i in range(0, len(CASES), 4)]
    # The second round keeps global variables from call to call.
    for fresh in (True, False):
        for x, y, n, expected in rows if fresh else [row for row in rows if row[1] <= 100]:
            outcome, detail = call(pipe, fresh, x, y, n)
            if outcome == "invalid":
                return print("invalid: " + detail)
            if (outcome, detail) != ("returned", str(expected)):
                print("wrong" if outcome == "returned" or not fresh else outcome)
                print("x = %d, y = %d, n = %d" % (x, y, n))
                print("expected %d, %s" % (expected, "got " + detail if outcome == "returned" else detail))
                if not fresh:
                    print("State is left from an earlier call. A judge that starts each test afresh may accept it.")
                return False
    print("pass: nothing found in %d cases. That is not a proof." % len(rows))
    return True


if __name__ == "__main__":
    ours, theirs = multiprocessing.Pipe()
    worker = multiprocessing.Process(target=serve, args=(theirs,), daemon=True)
    worker.start()
    theirs.close()
    passed = check(ours)
    worker.terminate()
    sys.exit(0 if passed else 1)
