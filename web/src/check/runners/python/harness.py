import io
import math


class Output(io.TextIOBase):
    def __init__(self, show):
        self.show, self.wanted = show, True

    def write(self, text):
        self.wanted = self.wanted and self.show(text)
        return len(text)


def failure(error):
    line, text = line_of(error), str(error)
    message = (type(error).__name__ + (": " + text if text else ""))[:300]
    if isinstance(error, RecursionError) and "Stack overflow" in text:
        return dict(verdict="undecided", obstacle="stack", message=message)
    if isinstance(error, ModuleNotFoundError) or "start new thread" in text or "thread stack size" in text:
        return dict(verdict="undecided", obstacle="module", message=message, line=line)
    outcome = dict(verdict="crash", message=message, line=line)
    if isinstance(error, RecursionError):
        outcome["error"] = "recursion"
    elif isinstance(error, MemoryError):
        outcome["error"] = "memory"
    elif isinstance(error, IndexError) and "index out of range" in text and "pop" not in text:
        outcome["error"] = "out-of-range"
    return {key: value for key, value in outcome.items() if value is not None}


def returned(got):
    is_number = type(got) in (int, float) and abs(got) < 1e300 and not math.isnan(got)
    text = repr(got)[:200]
    return dict(got=got if is_number or got is None or type(got) is bool or type(got) is str and len(got) < 200 else text, gotText=text)


class Harness:
    """What worker.ts calls."""

    def __init__(self, show, counted):
        self.show, self.counted, self.source = show, counted, None

    def load(self, source, limits):
        sys.stdout = sys.stderr = Output(self.show)
        self.counters = Counters(json.loads(limits), self.counted)
        try:
            if source != self.source:
                self.statements, self.source = statements_of(source), source
        except (SyntaxError, ValueError) as error:
            message = "%s: %s" % (type(error).__name__, getattr(error, "msg", error))
            return json.dumps(dict(verdict="invalid", invalid="syntax", message=message, line=getattr(error, "lineno", None) or 1))
        try:
            self.solution = instance_of(self.statements, dict(minopsCount=self.counters.count, minopsMoves=self.counters.moves))
        except BaseException as error:
            return json.dumps(failure(error))
        return json.dumps("ready" if self.solution else "missing")

    def call(self, x, y, n):
        self.counters.reset()
        try:
            return json.dumps(returned(self.solution(x, y, n)))
        except BaseException as error:
            return json.dumps(failure(error))
