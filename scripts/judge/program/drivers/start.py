"""Runs a Python file as the interpreter would, but through `compile`, which a site's files may replace.

Arguments: the file and its own. A number of bytes before them asks for a thread with that much stack,
for a system on which the process cannot have it.
"""

import builtins
import os
import sys

del sys.argv[0]
stack = int(sys.argv.pop(0)) if sys.argv[0].isdigit() else 0
sys.path[0] = os.path.dirname(sys.argv[0])
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__, main.__builtins__ = sys.argv[0], builtins
errors = []


def discount_calls_so_far() -> None:
    """Keeps the calls that lead to the file out of any limit on recursion that it has or sets."""
    # Before Python 3.12, `exec` counts as one.
    calls, frame = int(sys.version_info < (3, 12)), sys._getframe(1)
    while frame:
        calls, frame = calls + 1, frame.f_back
    # The judge sets this when it looks for the line of an endless recursion.
    most_calls = int(os.environ.get("JUDGES_MOST_CALLS", 2**31 - 1))
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit

    def set_discounted(limit: int) -> None:
        set_limit(limit)  # so that a bad one fails as usual
        set_limit(min(limit + calls, most_calls))

    set_discounted(get_limit())
    sys.getrecursionlimit, sys.setrecursionlimit = lambda: get_limit() - calls, set_discounted


def run() -> None:
    try:
        with open(main.__file__, "rb") as file:
            code = compile(file.read(), main.__file__, "exec")
        discount_calls_so_far()
        exec(code, vars(main))
    except BaseException as error:
        errors.append(error.with_traceback(error.__traceback__.tb_next))


if stack:
    import threading

    threading.stack_size(stack)
    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
else:
    run()
for error in errors:
    if isinstance(error, SystemExit):
        raise error
    sys.excepthook(type(error), error, error.__traceback__)
    sys.exit(1)
