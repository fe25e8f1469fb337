"""How every command and SQL function grows with its data, and with the rest of the database."""

import itertools

from . import data
from .system import TEXTBOOK, System, heading, row, seconds, stopwatch

COMMANDS = [
    "dataset import {file} --id 1 --name {fresh}", "dataset show d", "dataset list", "dataset find --key 7",
    "train d --epochs 5", "tune d --epochs 2", "sweep d --epochs 2 --margin 0,1", "predict {job} {file}",
    "job list", "job show {job}", "job updates {job}", "job verify {job}", "job suspects {job}", "job diff {job} {twin}",
    "model list", "model show {job}", "model evaluate {job} {file}", "model explain {job} --sample 1",
    "model explain {job} --sample 1 --by-sample", "model export {job}", "model export {job} --format sql",
    "plot {job} -o {folder}/p.png", "plot {job} --kind curve -o {folder}/p.svg", "plot {job} --kind weights -o {folder}/p.svg",
    "db prune --older-than 0s --dry-run",
]
SAMPLES = "FROM perceptron.samples WHERE dataset_id = {dataset}"
QUERIES = {
    "trajectory": "SELECT * FROM perceptron.trajectory({job})",
    "weights_at": "SELECT * FROM perceptron.weights_at({job}, least(127, (perceptron.job({job})).updates))",
    "steps, the first 20": "SELECT * FROM perceptron.steps WHERE job_id = {job} ORDER BY step LIMIT 20",
    "alphas": "SELECT * FROM perceptron.alphas WHERE job_id = {job}",
    "coefficients": "SELECT * FROM perceptron.coefficients WHERE job_id = {job}",
    "predict": "SELECT perceptron.predict({job}, features) " + SAMPLES,
    "score": "SELECT perceptron.score({job}, features) " + SAMPLES,
    "explain": "SELECT * FROM perceptron.explain({job}, (SELECT features " + SAMPLES + " AND sample = 1))",
    "influence": "SELECT * FROM perceptron.influence({job}, (SELECT features " + SAMPLES + " AND sample = 1))",
    "suspects": "SELECT * FROM perceptron.suspects({job})",
    "holdout": "SELECT * FROM perceptron.holdout({job})",
    "confusion": "SELECT * FROM perceptron.confusion({job})",
}


def run(system: System) -> None:
    small, large = (time_all(system, samples) for samples in (10_000, 100_000))
    heading("Ten times the data", "Work", "10,000 × 20, 100 jobs", "100,000 × 20, 1,100 jobs", "Growth")
    for work in small:
        row(work, seconds(small[work]), seconds(large[work]), f"{large[work] / small[work]:.1f}×")
    crowded(system)


def time_all(system: System, samples: int) -> dict[str, float]:
    x, y = data.gaussian(system.random, samples, 21)
    x[:, 0] = range(samples)
    file = system.csv("d", x, y)
    job, twin = (system.json("train", file, *TEXTBOOK, "--id", 1, "--epochs", 5, "--holdout", 0.2) for _ in range(2))
    system.sql(f"SELECT count(perceptron.cancel(perceptron.submit('d', queue => 'idle'))) FROM generate_series(1, {samples // 100})")
    names = {"file": file, "job": job["id"], "twin": twin["id"], "dataset": job["dataset_id"], "folder": system.folder}
    fresh = (f"{samples}-{n}" for n in itertools.count())
    system.settle()
    times = {f"`{name}` in SQL": system.sql_time(query.format(**names)) for name, query in QUERIES.items()}
    for command in COMMANDS:
        title = "`ctl " + command.replace("{folder}/", "").replace("{", "").replace("}", "") + "`"
        times[title] = system.time(lambda: system.ctl(*command.format(**names, fresh=next(fresh)).split()))
    idle = system.json("train", "d", *TEXTBOOK, "--detach", "--queue", "idle")["id"]
    # These can be done only once.
    for command in (f"job cancel {idle}", f"job retry {idle}", f"job delete {twin['id']} --yes",
                    f"dataset delete {samples}-0 --yes"):
        times["`ctl " + " ".join(command.split()[:2]) + "`"] = stopwatch(lambda: system.ctl(*command.split()))
    return times


def crowded(system: System) -> None:
    job = system.json("train", "examples/lihang.csv")

    def time_small() -> dict[str, float]:
        system.settle()
        times = {f"`{name}`": system.sql_time(query.format(job=job["id"], dataset=job["dataset_id"]))
                 for name, query in QUERIES.items()}
        return times | {"`ctl train`": system.time(lambda: system.ctl("train", "lihang.csv")),
                        "`ctl job verify`": system.time(lambda: system.ctl("job", "verify", job["id"]))}

    before = time_small()
    system.store("noise", *data.gaussian(system.random, 100_000, 4, flipped=0.5))
    for seed in range(10):
        system.ctl("train", "noise", *TEXTBOOK, "--max-updates", 5_000_000, "--order", "shuffle", "--seed", seed)
    heading("A small job beside 50 million updates", "Work", "Before", "After")
    for work, after in time_small().items():
        row(work, seconds(before[work]), seconds(after))
