# Runs once, at build time. The browser starts from the memory that this leaves.

import importlib
import sys

# The C lru_cache recurses on the native stack, which ends at a depth of some hundreds.
delattr(importlib.import_module("_functools"), "_lru_cache_wrapper")
importlib.reload(importlib.import_module("functools"))

USUAL = "ast bisect collections copy dataclasses heapq io itertools json math queue random re time traceback typing"
for name in USUAL.split():
    importlib.import_module(name)

# Learners use it as infinity, and on the judge it has 64 bits.
sys.maxsize = 2**63 - 1
