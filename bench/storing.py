"""What the database side of a job costs."""

import statistics
import time

from . import data
from .system import TEXTBOOK, System, compare, heading, row, seconds, stopwatch

SMALL_JOBS = 1000


def run(system: System) -> None:
    heading("Storing", "Work", "Peer", "Perceptrail", "Ratio")
    updates(system)
    small_jobs(system)
    small_train(system)


def updates(system: System) -> None:
    # Random labels on few features: half of all visits are updates, and training costs least.
    system.store("noise", *data.gaussian(system.random, 100_000, 4, flipped=0.5))
    command = ("train", "noise", *TEXTBOOK, "--epochs", 40, "--max-updates", 0, "--keep", "last")
    job = system.json(*command)
    ours = system.time(lambda: system.ctl(*command), system.settle)
    compare(f"A job of {job['updates']:,} updates; bare binary COPY", system.bare_log_time(job), ours)
    short = system.worker_peak_bytes()
    longer = system.json("train", "noise", *TEXTBOOK, "--epochs", 200, "--max-updates", 0)["updates"]
    peaks = f"{short / 1e6:.0f} MB, {system.worker_peak_bytes() / 1e6:.0f} MB"
    row(f"The worker's peak memory after that job, and after one of {longer:,}", "", peaks, "")


def small_jobs(system: System) -> None:
    system.ctl("dataset", "import", "examples/lihang.csv")
    for concurrency in (2, 8):
        def drain() -> float:
            system.restart_worker("--concurrency", str(concurrency))
            system.settle()
            first = system.sql(f"SELECT min(perceptron.submit('lihang.csv')) FROM generate_series(1, {SMALL_JOBS})")
            while system.sql("SELECT count(*) FROM perceptron.jobs WHERE finished_at IS NULL") != "0":
                assert system.worker and system.worker.poll() is None
                time.sleep(0.5)
            assert system.sql(f"SELECT count(*) FROM perceptron.models WHERE job_id >= {first}") == str(SMALL_JOBS)
            return float(system.sql("SELECT extract(epoch FROM max(finished_at) - min(submitted_at)) "
                                    f"FROM perceptron.jobs WHERE id >= {first}"))

        ours = system.median(drain)
        system.settle()
        theirs = system.median(lambda: float(system.probe("river", SMALL_JOBS, concurrency)))
        compare(f"{SMALL_JOBS:,} small jobs, {concurrency} at a time; River jobs of one commit", theirs, ours)


def small_train(system: System) -> None:
    def typical() -> str:
        system.settle()
        return seconds(statistics.median(stopwatch(lambda: system.ctl("train", "examples/lihang.csv")) for _ in range(21)))

    row("`ctl train examples/lihang.csv`, with a worker", "", typical(), "")
    with system.embedded():
        row("The same on the embedded server, with no worker", "", typical(), "")
