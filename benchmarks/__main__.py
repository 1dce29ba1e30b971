"""Print every figure of cost and speed: python -m benchmarks [PART ...]

Run it from the root of a clone, on an idle machine. docs/performance.md gives the method of each part.
"""

import argparse
import platform
import sys
from importlib import import_module
from pathlib import Path

import psutil

from benchmarks.figures import Bench

PARTS = ("town", "engines", "latencies", "scale", "commands", "viewer", "interfaces")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--folder", type=Path, default=Path("bench"), help="where it keeps what is slow to make")
    parser.add_argument("--run", type=Path, help="a two-day run of Harrowmere, if you have one already")
    given = parser.parse_args()
    if unknown := set(given.parts).difference(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    given.folder.mkdir(parents=True, exist_ok=True)
    bench = Bench(given.folder.resolve(), (given.run or given.folder / "harrowmere.db").resolve())
    sys.path.append(str(Path(__file__).parents[1] / "tests"))  # for the scripted model and the mock server

    print(f"{platform.system()} {platform.machine()}, {psutil.cpu_count()} cores, Python {platform.python_version()}")
    for name in given.parts or PARTS:
        part = import_module(f"benchmarks.speed.{name}")
        print(f"\n{name}: {str(part.__doc__).splitlines()[0]}", flush=True)
        for figure in part.measure(bench):
            print(figure, flush=True)


if __name__ == "__main__":
    main()
