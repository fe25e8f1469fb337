"""Reading a log of a million updates, and verifying it."""

from . import data
from .system import TEXTBOOK, System, heading, row, seconds


def run(system: System) -> None:
    heading("A log of a million updates", "Features", "Updates", "`weights_at`, slowest step", "The job",
            "Reading its samples and updates", "`ctl job verify`")
    for features in (100, 784):
        system.store("d", *data.gaussian(system.random, 20_000, features, flipped=0.2))
        job = system.json("train", "d", *TEXTBOOK)
        trained = system.time(lambda: system.ctl("train", "d", *TEXTBOOK), system.settle)
        system.settle()
        # The step just before a snapshot has the most updates to replay.
        steps = system.sql(f"SELECT step - 1 FROM perceptron.snapshots WHERE job_id = {job['id']} AND step > 0").split()
        slowest = max(system.sql_time(f"SELECT * FROM perceptron.weights_at({job['id']}, {step})")
                      for step in (steps[0], steps[len(steps) // 2], steps[-1]))
        read = sum(system.sql_time(f"COPY (SELECT * FROM perceptron.{rows}) TO STDOUT (FORMAT binary)") for rows in (
            f"samples WHERE dataset_id = {job['dataset_id']}", f"updates WHERE job_id = {job['id']}"))
        verified = system.time(lambda: system.ctl("job", "verify", job["id"]))
        row(features, f"{job['updates']:,}", *map(seconds, (slowest, trained, read, verified)))
