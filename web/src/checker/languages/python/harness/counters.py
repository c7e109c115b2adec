"""The twin of sandbox/counters.ts, since a call into JavaScript for each count would take too long."""

import json
from collections import deque
from collections.abc import Callable
from typing import Any


class Counters:
    def __init__(self, limits: list[dict[str, Any]], reached: Callable[[str], None]) -> None:
        self.limits, self.reached, self.reported = limits, reached, False
        self.reset()

    def reset(self) -> None:
        self.sites = [{"times": 0, "elements": 0, "longest": 0, "repeated": 0} for _ in self.limits]
        self.visits: list[dict[float, int]] = [{} for _ in self.limits]

    def work(self) -> dict[str, int]:
        sites = list(zip(self.limits, self.sites, strict=True))
        return {
            "moves": max((seen["times"] for limit, seen in sites if limit["repeats"]), default=0),
            "elements": max((seen["elements"] for limit, seen in sites if not limit["drains"]), default=0),
        }

    def moves(self, site: int, subject: object) -> object:
        """Only a list moves its elements."""
        return self.count(site, subject) if type(subject) is list else subject

    def count(self, site: int, subject: Any) -> object:
        limit, seen, visits = self.limits[site], self.sites[site], self.visits[site]
        ahead = 0
        if limit["repeats"] and type(subject) in (int, float):
            visits[subject] = times = visits.get(subject, 0) + 1
            seen["repeated"] += times == 2
        elif not limit["repeats"] and type(subject) in (list, tuple, deque) and len(subject) >= limit["shortest"]:
            seen["elements"] += len(subject)
            seen["longest"] = max(seen["longest"], len(subject))
            ahead = limit["drains"] and min(seen["elements"], len(subject) ** 2 // 2)
        else:
            return subject
        seen["times"] += 1
        if seen["times"] < limit["times"] or seen["elements"] + ahead < limit["elements"] or self.reported:
            return subject
        if seen["repeated"] >= limit["repeats"] and seen["times"] >= limit["repeats"] * len(visits):
            self.reported = True
            self.reached(json.dumps(seen | {"habit": limit["habit"], "line": limit["line"], "values": len(visits)}))
        return subject
