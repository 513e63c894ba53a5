# Of what pip has installed here, only the site's libraries stay within reach.

import sys

installed = [path for path in sys.path if "-packages" in path]
sys.path[:] = [path for path in sys.path if path not in installed]


class SitesLibraries:
    @staticmethod
    def find_spec(name: str, *_: object) -> object:
        from importlib.machinery import PathFinder

        return PathFinder.find_spec(name, installed) if name in "{libraries}".split() else None


sys.meta_path.append(SitesLibraries)
