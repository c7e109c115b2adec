import ast
import sys
import types

FILE = "solution.py"
TEST_PACKAGES = ("pytest", "nose", "hypothesis", "parameterized")


class OwnTest(BaseException):
    """Ends a statement of the learner's own tests, which may hang or wait for input."""


def own_test(*arguments, **options):
    raise OwnTest


class NoInput:
    def __getattr__(self, name):
        return self if name == "buffer" else own_test

    __iter__ = own_test


def statements_of(source):
    """Compiles each top-level statement apart, but for prints and asserts."""
    compile(source, FILE, "exec")
    kept = []
    for node in ast.parse(source, FILE).body:
        called = getattr(getattr(node, "value", None), "func", None) if isinstance(node, ast.Expr) else None
        if not isinstance(node, ast.Assert) and getattr(called, "id", None) != "print":
            module = ast.parse("")
            module.body = [node]
            kept.append(compile(module, FILE, "exec"))
    return kept


def instance_of(statements, names):
    """Runs the program in a new module, and returns its solution, or None."""
    module = sys.modules["learner"] = types.ModuleType("learner")
    scope = module.__dict__
    scope.update(names, input=own_test, open=own_test)
    sys.stdin = NoInput()
    sys.setrecursionlimit(1000)
    loading, skipped, guards = [True], False, {}

    def guarded(function):
        guard = lambda *arguments, **options: own_test() if loading else function(*arguments, **options)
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
        if callable(scope.get("solution")) and scope["solution"] not in guards:
            scope["solution"] = guarded(scope["solution"])
    loading.clear()
    scope["solution"] = guards.get(scope.get("solution"))
    return scope["solution"]


def line_of(error):
    """The learner's line that failed. It takes the traceback apart, since freeing a long one at once is fatal."""
    lines, entry, entries = [], error.__traceback__, []
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE:
            lines.append(entry.tb_lineno)
        entries.append(entry)
        entry = entry.tb_next
    error.__traceback__ = None
    for entry in entries:
        entry.tb_next = None
    entry = None
    while entries:
        entries.pop()
    # The stack may run out anywhere, but the line that recurses fills it.
    if isinstance(error, RecursionError) and lines:
        return max(sorted(set(lines)), key=lines[-40:].count)
    return lines[-1] if lines else None
