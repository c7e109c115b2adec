"""Finds the lines that this Python takes and 3.10 does not. The judge has 3.10 or later."""

import ast
import builtins
import importlib
import io
import tokenize
from collections.abc import Iterator

# What came after 3.10, in the modules that solutions use.
NEWER = {
    "builtins": "BaseExceptionGroup ExceptionGroup",
    "copy": "replace",
    "enum": "EnumType ReprEnum StrEnum member nonmember verify",
    "functools": "Placeholder",
    "heapq": "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
    "itertools": "batched",
    "math": "cbrt exp2 fma sumprod",
    "operator": "call is_none is_not_none",
    "queue": "ShutDown",
    "random": "binomialvariate",
    "re": "NOFLAG PatternError",
    "sys": "exception",
    "typing": "LiteralString Never NotRequired ReadOnly Required Self TypeIs TypeVarTuple Unpack assert_never "
    "assert_type dataclass_transform override reveal_type",
}
NEWER_MODULES = ("annotationlib", "compression", "tomllib")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)

Found = Iterator["tuple[int, str]"]


def notes_on(source: str) -> list[tuple[str, int, str]]:
    """Each is the reason of a Note, a line, and what stands there. The source must compile."""
    tree = ast.parse(source)
    newer = [*newer_syntax(source), *newer_f_strings(source), *newer_names(tree)]
    return [("newer-python", *one) for one in newer] + [("annotation", *one) for one in early_annotations(tree)]


def newer_syntax(source: str) -> Found:
    try:
        ast.parse(source, feature_version=(3, 10))
    except SyntaxError as error:
        line = error.lineno or 1
        yield line, source.split("\n")[line - 1].strip()[:60]


def newer_f_strings(source: str) -> Found:
    """Before 3.12 the braces of an f-string could not hold its own quote, a backslash, a comment or a line break."""
    quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if kind == "FSTRING_END":
            quotes.pop()
        # The quotes of the f-strings whose braces it stands in.
        around = quotes[:-1] if kind == "FSTRING_MIDDLE" else quotes
        breaks = kind == "NL" and any(len(quote) == 1 for quote in around)
        if around and (breaks or kind == "COMMENT" or any(mark in token.string for mark in (*around, "\\"))):
            yield token.start[0], token.line.strip()[:60]
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))


def newer_names(tree: ast.Module) -> Found:
    """An import or a use under `try` is the learner's own way round an older version."""
    nodes = list(ast.walk(tree))
    tried = {inner for node in nodes if isinstance(node, ast.Try) for part in node.body for inner in ast.walk(part)}
    modules = {one.asname or one.name: one.name for node in nodes if isinstance(node, ast.Import) for one in node.names}
    starred = [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.names[0].name == "*"]
    own = names_bound_in(tree, with_stars=False)

    def is_newer(module: str | None, name: str) -> bool:
        return name in NEWER.get(module or "", "").split()

    for node in (node for node in nodes if node not in tried):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, one.name) for one in node.names if one.name in NEWER_MODULES)
        elif isinstance(node, ast.ImportFrom):
            yield from (
                (node.lineno, f"{node.module}.{one.name}") for one in node.names if is_newer(node.module, one.name)
            )
        elif isinstance(node, ast.Attribute) and is_newer(modules.get(getattr(node.value, "id", "")), node.attr):
            yield node.lineno, ast.unparse(node)
        elif isinstance(node, ast.Name) and node.id not in own:
            yield from ((node.lineno, node.id) for module in (*starred, "builtins") if is_newer(module, node.id))


def names_bound_in(root: ast.AST, with_stars: bool = True) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(root):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, (*FUNCTIONS, ast.ClassDef)) or type(node).__name__ == "TypeVar":
            names.add(vars(node)["name"])
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*" and with_stars:
            names.update(names_offered_by(node.module or ""))
    return names


def names_offered_by(module: str) -> list[str]:
    try:
        return dir(importlib.import_module(module))
    except ImportError, ValueError:
        return []


def annotations_in(node: ast.AST, in_function: bool = False) -> Iterator[tuple[ast.expr, bool]]:
    """Those that 3.10 evaluates, and whether that waits for a call. A local variable's is never evaluated."""
    for child in ast.iter_child_nodes(node):
        yield from annotations_in(child, in_function or (isinstance(node, FUNCTIONS) and child in node.body))
    annotation = getattr(node, "returns", None) or getattr(node, "annotation", None)
    if annotation and not (in_function and isinstance(node, ast.AnnAssign)):
        yield annotation, in_function


def early_annotations(tree: ast.Module) -> Found:
    """Before 3.14 an annotation is evaluated where it stands, so its names must be defined by then."""
    imported = (one.name for node in tree.body if isinstance(node, ast.ImportFrom) for one in node.names)
    if "annotations" in imported:
        return
    defined = set(dir(builtins))
    inner = [names_bound_in(statement) for statement in tree.body]
    own = [{node.name} if isinstance(node, (*FUNCTIONS, ast.ClassDef)) else None for node in tree.body]
    at_the_end = defined.union(*(name or bound for name, bound in zip(own, inner, strict=False)))
    for statement, name, bound in zip(tree.body, own, inner, strict=False):
        for annotation, waits in annotations_in(statement):
            known = at_the_end | bound if waits else defined | (bound - (name or set()))
            unknown = (node for node in ast.walk(annotation) if isinstance(node, ast.Name) and node.id not in known)
            yield from ((node.lineno, node.id) for node in unknown)
        defined |= name or bound
