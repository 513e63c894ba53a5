"""Calls the submission as its site does, once for each argument, and keeps what the last returns."""

import json
import os
import sys
import types

# A traceback starts at the submission, without this file's frame.
sys.excepthook = lambda kind, error, trace: sys.__excepthook__(
    kind, error.with_traceback(trace.tb_next), trace.tb_next
)

answer = open("judges-answer", "w", encoding="utf-8")
submission = sys.modules["submission"] = types.ModuleType("submission")
for name in ["supplied.py", "submission.py"]:
    path = os.path.join(os.path.dirname(__file__), name)
    with open(path, encoding="utf-8") as file:
        exec(compile(file.read(), path, "exec"), vars(submission))

for call in sys.argv[1:]:
    returned = eval("{call}", vars(submission))(int(call.split()[0]))
if isinstance(returned, float) and returned.is_integer():
    returned = int(returned)
answer.write("None" if returned is None else json.dumps(returned, default=repr))
answer.close()
