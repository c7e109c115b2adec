import collections
import json


class Counters:
    """The twin of run/counters.ts, since a call into JavaScript for each count would take too long."""

    def __init__(self, limits, reached):
        self.limits, self.reached = limits, reached
        self.reset()

    def reset(self):
        self.lines = [dict(site=i, times=0, elements=0, longest=0, repeated=0, visits={}) for i in range(len(self.limits))]

    def moves(self, site, subject):
        return self.count(site, subject) if type(subject) is list else subject

    def count(self, site, subject):
        limit, line, kind = self.limits[site], self.lines[site], type(subject)
        if limit["repeats"]:
            if kind is not int and kind is not float:
                return subject
            visits = line["visits"][subject] = line["visits"].get(subject, 0) + 1
            line["repeated"] += visits == 2
        elif kind in (list, tuple, collections.deque) and len(subject) >= limit["shortest"]:
            line["elements"] += len(subject)
            line["longest"] = max(line["longest"], len(subject))
        else:
            return subject
        line["times"] += 1
        if line["times"] >= limit["times"] and line["elements"] >= limit["elements"] and line["repeated"] >= limit["repeats"]:
            if line["times"] >= limit["repeats"] * len(line["visits"]) and self.reached:
                self.reached(json.dumps(dict(line, visits=None, values=len(line["visits"]))))
                self.reached = None
        return subject
