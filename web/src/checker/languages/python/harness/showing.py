"""Spells values as Python does. It uses only the methods of built-in types, so it runs none of the learner's code."""

from array import array
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from types import GetSetDescriptorType, MemberDescriptorType, ModuleType
from typing import Any

MOST_CELLS = 48
MOST_INNER = 8
BRACKETS: dict[Any, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    deque: ("deque([", "])"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
    dict: ("{", "}"),
    bytearray: ("bytearray([", "])"),
    array: ("array([", "])"),
}
Container = dict[str, Any]
Indexes = Callable[[str, int], list[int] | None]


def type_of(value: object) -> object:
    return type(value)


def base_of(value: object) -> Any:
    kind = type(value)
    return next((base for base in BRACKETS if issubclass(kind, base)), None)


def elements_of(value: object) -> Iterator[object]:
    base = base_of(value)
    return base.__iter__(value) if base else iter(())


def is_data(value: object) -> bool:
    return not callable(value) and type(value) is not ModuleType


def attributes_of(value: object) -> dict[str, object]:
    """Those in its dictionary, and in its slots."""
    found: dict[str, object] = {}
    for kind in reversed(type.__dict__["__mro__"].__get__(type(value))):
        members = type.__dict__["__dict__"].__get__(kind)
        for name in [*members.get("__slots__", ()), *members]:
            holder = members.get(name)
            if name == "__dict__" and type(holder) is GetSetDescriptorType:
                found |= holder.__get__(value)
            elif "__slots__" in members and type(holder) is MemberDescriptorType:
                with suppress(AttributeError):
                    found[name] = holder.__get__(value)
    return {name: one for name, one in found.items() if is_data(one) and not name.endswith("__")}


def container(value: Any, most: int, depth: int, indexes: list[int] | None = None) -> Container:
    base = base_of(value)
    if not base:
        name = type.__dict__["__name__"].__get__(type(value))
        attributes = attributes_of(value)
        items = [text_of(one, depth + 1) for one in islice(attributes.values(), most)]
        opening, closing = (f"{name}(", ")") if attributes else (f"<{name}", ">")
        return {"open": opening, "close": closing, "size": len(attributes), "items": items} | {
            "keys": list(attributes),
            "link": "=",
        }
    (opening, closing), size = BRACKETS[base], base.__len__(value)
    kind: object = base_of(value)
    if kind is set and size == 0:
        opening, closing = "set(", ")"
    reply: Container = {"open": opening, "close": ",)" if kind is tuple and size == 1 else closing, "size": size}
    if kind is dict:
        pairs: list[tuple[object, object]] = list(islice(base.items(value), most))
        keys, items = ([text_of(pair[side], depth + 1) for pair in pairs] for side in (0, 1))
        return reply | {"keys": keys, "items": items, "link": ": "}
    elements = [base.__getitem__(value, i) for i in indexes] if indexes else islice(base.__iter__(value), most)
    items = [text_of(one, depth + 1) for one in elements]
    return reply | {"items": items, "isList": kind not in (set, frozenset), "indexes": indexes}


def plain(value: Any) -> str | None:
    kind = type_of(value)
    if kind is int:
        return repr(value) if value.bit_length() < 200 else f"<int of {value.bit_length()} bits>"
    if kind is str:
        return repr(value[:60]) + "…" * (len(value) > 60)
    return repr(value) if kind is float or kind is bool or kind is range or value is None else None


def text_of(value: object, depth: int) -> str:
    if (text := plain(value)) is not None:
        return text
    if depth > 2:
        return "…"
    inner = container(value, MOST_INNER, depth)
    items = inner["items"]
    if "keys" in inner:
        items = [key + inner["link"] + item for key, item in zip(inner["keys"], items, strict=False)]
    return inner["open"] + ", ".join(items + ["…"] * (inner["size"] > len(items))) + inner["close"]


def shown(value: Any, name: str, indexes: Indexes) -> str | Container:
    """What sandbox/recorder.ts takes as a variable's value."""
    base = base_of(value)
    wanted = indexes(name, base.__len__(value)) if base_of(value) in (list, tuple, bytearray, array) else None
    return plain(value) or container(value, MOST_CELLS, 0, wanted)
