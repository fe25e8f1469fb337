"""Times Perceptrail beside its peers, with real processes and fsync on, and prints the ratios."""

import argparse
import os
from collections.abc import Callable

import sklearn

from . import accuracy, archives, audit, backlog, files, growth, kinds, latency, memory, pipelines, serving, storing, text, training
from .system import System

SECTIONS: dict[str, Callable[[System], None]] = {
    "quick": training.quick,
    "training": training.shapes,
    "random-shapes": training.random_shapes,
    "other-shapes": training.other_shapes,
    "files": files.run,
    "storing": storing.run,
    "pipelines": pipelines.run,
    "tuning": pipelines.tuning,
    "disk": pipelines.disk,
    "serving": serving.run,
    "scoring": serving.scoring,
    "audit": audit.run,
    "archives": archives.run,
    "growth": growth.run,
    "growth-kinds": kinds.growth,
    "latency": latency.run,
    "backlog": backlog.run,
    "deleting": backlog.deleting,
    "memory": memory.run,
    "large-state": memory.large_state,
    "accuracy": accuracy.run,
    "text-accuracy": text.accuracy,
    "text": text.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}, or all (default: quick)")
    parser.add_argument("--seed", type=int, default=1, help="the seed of the generated data")
    parser.add_argument("--repeats", type=int, default=3, help="each time is the median of this many runs")
    args = parser.parse_args()
    names = list(SECTIONS)[1:] if args.sections == ["all"] else args.sections or ["quick"]
    for name in names:
        if name not in SECTIONS:
            parser.error(f"there is no section {name}")
    print(f"scikit-learn {sklearn.__version__}, {os.cpu_count()} cores, seed {args.seed}, median of {args.repeats}")
    for name in names:
        with System(args.seed, args.repeats) as system:
            SECTIONS[name](system)


main()
