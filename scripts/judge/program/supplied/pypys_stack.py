
# PyPy reserves memory for each call that the recursion limit allows, up to a million calls. The
# most that it has reserved is left in a file for the judge.

import os

BYTES_FOR_A_CALL = 1310
RESERVED = os.path.abspath("judges-reserved")
set_usual_limit, most_calls = sys.setrecursionlimit, 0


def set_limit(limit: int) -> None:
    global most_calls
    set_usual_limit(limit)
    if limit > most_calls:
        most_calls = limit
        with open(RESERVED, "w") as file:
            file.write(str(min(limit, 10**6) * BYTES_FOR_A_CALL))


sys.setrecursionlimit = set_limit
