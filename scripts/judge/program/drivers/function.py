"""Calls submission.py as a judge does.

Arguments: the file for the last returned value, then n for each call.
"""

import importlib
import json
import os
import sys
import types

# What LeetCode has imported already. The builtins come last, to get `pow` back from `math`.
SUPPLIED = "string re collections heapq bisect copy math itertools functools typing builtins"


def load(path: str) -> types.ModuleType:
    module = sys.modules["submission"] = types.ModuleType("submission")
    exec("".join(f"from {name} import *\n" for name in SUPPLIED.split()), vars(module))
    for name in SUPPLIED.split() + ["sys"]:
        setattr(module, name, importlib.import_module(name))
    with open(path, encoding="utf-8") as file:
        exec(compile(file.read(), path, "exec"), vars(module))
    return module


answer, *calls = sys.argv[1:]
submission = load(os.path.join(os.path.dirname(__file__), "submission.py"))
for call in calls:
    returned = CALL(int(call.split()[0]))
    if isinstance(returned, float) and returned.is_integer():
        returned = int(returned)
    with open(answer, "w", encoding="utf-8") as file:
        file.write("None" if returned is None else json.dumps(returned, default=repr))
