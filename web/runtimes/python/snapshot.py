# Runs once, at build time. The browser starts from the memory that this leaves.

import _functools
import importlib
import sys

# The C lru_cache recurses on the native stack, which ends at a depth of some hundreds.
del _functools._lru_cache_wrapper
importlib.reload(importlib.import_module("functools"))

for name in "ast bisect collections copy dataclasses heapq io itertools json math queue random re time traceback typing".split():
    importlib.import_module(name)

# Learners use it as infinity, and on the judge it has 64 bits.
sys.maxsize = 2**63 - 1
