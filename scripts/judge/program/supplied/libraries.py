# What pip has installed here is hidden where the site has the standard library alone. Where it has
# more, an import of a package that it is not known to have leaves a doubt for the judge.

import sys
from importlib.machinery import PathFinder

if sys.version_info >= (3, 14):
    import judges_older_python

KNOWN = "{libraries}".split()


class Watcher:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        importer = sys._getframe(1)
        while importer.f_back and "importlib" in importer.f_code.co_filename:
            importer = importer.f_back
        is_own = importer.f_code.co_filename.endswith("submission.py")
        if is_own and name not in KNOWN and not path and "-packages" in repr(PathFinder.find_spec(name)):
            with open(__file__.replace("sitecustomize.py", "doubts.txt"), "w", encoding="utf-8") as doubts:
                doubts.write(f"your program imports {name}, and we do not know whether the site has it: try it there")


if KNOWN:
    sys.meta_path.insert(0, Watcher)
else:
    sys.path[:] = [path for path in sys.path if "-packages" not in path]
