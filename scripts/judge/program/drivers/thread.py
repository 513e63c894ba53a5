"""Runs a Python file in a thread, which can have a larger stack than the process has.

Arguments: the stack in bytes, the file, and the file's own.
"""

import os
import sys
import threading
import types

size, sys.argv = int(sys.argv[1]), sys.argv[2:]
sys.path[0] = os.path.dirname(sys.argv[0])
main = sys.modules["__main__"] = types.ModuleType("__main__")
main.__file__ = sys.argv[0]
errors = []


def run() -> None:
    try:
        with open(main.__file__, "rb") as file:
            exec(compile(file.read(), main.__file__, "exec"), vars(main))
    except BaseException as error:
        errors.append(error.with_traceback(error.__traceback__.tb_next))


threading.stack_size(size)
thread = threading.Thread(target=run)
thread.start()
thread.join()
for error in errors:
    if isinstance(error, SystemExit):
        raise error
    sys.excepthook(type(error), error, error.__traceback__)
    sys.exit(1)
