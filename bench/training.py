"""Training beside scikit-learn's Perceptron, which stores nothing."""

import statistics
from typing import Any, NamedTuple

import numpy as np
from sklearn.datasets import dump_svmlight_file
from sklearn.linear_model import Perceptron

from . import data
from .system import TEXTBOOK, System, heading, row, seconds

EPOCHS = 20
COLUMNS = ("Shape", "Order", "Updates", "scikit-learn", "Trainer alone", "Ratio", "`ctl train`", "Ratio", "Bare COPY",
           "Worker's peak, of its allowance")


class Times(NamedTuple):
    theirs: float
    alone: float
    whole: float
    bare: float


def race(system: System, name: str, x: Any, y: data.Labels, exact: bool = True) -> list[Times]:
    """Prints a row for each order of the dataset "d"."""
    times = []
    system.restart_worker()
    allowed = 1.6 * 8 * x.size + 100e6  # A sparse matrix's size counts the values that are set.
    for order in ("cyclic", "shuffle"):
        command = ("train", "d", *TEXTBOOK, "--epochs", EPOCHS, "--max-updates", 0, "--order", order)
        job = system.json(*command)  # This also fills the worker's cache.
        # A job that converges early is not credited with the epochs that it skipped.
        peer = Perceptron(max_iter=job["epochs"], tol=None, shuffle=order == "shuffle")
        theirs, whole = system.race(lambda: peer.fit(x, y), lambda: system.ctl(*command))
        system.settle()
        alone = statistics.median(map(float, system.probe("train", job["id"], system.repeats).split()))
        if exact and order == "cyclic":
            ours = [[*w["final_weights"], w["final_bias"]] for w in job["model"]["weights"]]
            if not np.array_equal(ours, np.column_stack([peer.coef_, peer.intercept_])):
                raise AssertionError(f"{name}: the final weights differ from scikit-learn's")
        times.append(Times(theirs, alone, whole, system.bare_log_time(job)))
        row(name, order, f"{job['updates']:,}", seconds(theirs), seconds(alone), f"{theirs / alone:.2f}×", seconds(whole),
            f"{theirs / whole:.2f}×", seconds(times[-1].bare), f"{system.worker_peak_bytes() / 1e6:.0f} of {allowed / 1e6:.0f} MB")
    return times


def print_means(times: list[Times]) -> None:
    mean = Times(*map(statistics.geometric_mean, zip(*times)))
    row("**Geometric mean**", "", "", seconds(mean.theirs), seconds(mean.alone), f"**{mean.theirs / mean.alone:.2f}×**",
        seconds(mean.whole), f"**{mean.theirs / mean.whole:.2f}×**", seconds(mean.bare), "")


def race_dense(system: System, name: str, x: data.Floats, y: data.Labels) -> list[Times]:
    system.store("d", x, y)
    return race(system, f"{len(x):,} × {x.shape[1]:,}{name}", x, y)


def quick(system: System) -> None:
    heading("Training", *COLUMNS)
    race_dense(system, "", *data.gaussian(system.random, 200_000, 100))


def shapes(system: System) -> None:
    heading("Training", *COLUMNS)
    times = []
    for samples, features in ((1_000_000, 20), (200_000, 100), (20_000, 2_000)):
        times += race_dense(system, "", *data.gaussian(system.random, samples, features))
    times += race_dense(system, ", none flipped", *data.gaussian(system.random, 200_000, 100, flipped=0))
    times += race_dense(system, ", pixels", *data.pixels(system.random))
    print_means(times)


def random_shapes(system: System) -> None:
    """Draws a width from each fifth of the range. How the range is divided decides how many shapes are narrow."""
    for scale, edges in (("an even", np.linspace(20, 2000, 6)), ("a logarithmic", np.geomspace(20, 2000, 6))):
        heading(f"Widths drawn on {scale} scale", *COLUMNS)
        times = []
        for low, high in zip(edges, edges[1:]):
            features, flipped = round(system.random.uniform(low, high)), system.random.uniform(0, 0.03)
            samples = int(system.random.uniform(15e6, 35e6) / features)
            times += race_dense(system, f", {flipped:.1%} flipped", *data.gaussian(system.random, samples, features, flipped))
        print_means(times)


def other_shapes(system: System) -> None:
    heading("More classes, and sparse samples", *COLUMNS)
    race_dense(system, ", 10 classes", *data.gaussian(system.random, 60_000, 100, classes=10))
    race_dense(system, ", 10 classes, pixels", *data.pixels(system.random, 20_000, classes=10))
    x, y = data.sparse(system.random)
    dump_svmlight_file(x, y, str(system.folder / "d"))
    system.ctl("dataset", "import", system.folder / "d")
    # On sparse input scikit-learn damps its bias, so the weights are not comparable.
    race(system, "100,000 × 1,000,000, 100 set", x, y, exact=False)
