# The site has only the standard library, so what pip has installed here is put out of reach.

import sys

sys.path[:] = [path for path in sys.path if "-packages" not in path]
