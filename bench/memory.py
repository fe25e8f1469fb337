"""Checks the memory that a job books against what its worker uses. A missed limit ends the run with an error."""

import re
from collections.abc import Iterator

import numpy as np
from sklearn.datasets import dump_svmlight_file

from . import data
from .system import System, heading, require, row

MIB = 1 << 20
SLACK = 64 * MIB  # as docs/operating.md states it
TEXTBOOK = "preset => 'textbook', max_epochs => 2"
PRACTICAL = "preset => 'practical', max_epochs => 2"


def store_sparse(system: System, name: str, samples: int, features: int, filled: int, classes: int) -> None:
    x, _ = data.sparse(system.random, samples, features, filled)
    dump_svmlight_file(x, system.random.integers(0, classes, samples), str(system.folder / name))
    system.ctl("dataset", "import", system.folder / name)


def store_cells(system: System, name: str, cells: list[str], classes: int, *flags: str, columns: str = "x") -> None:
    (system.folder / name).write_text(f"{columns},y\n" + "".join(f"{cell},c{i % classes}\n" for i, cell in enumerate(cells)))
    system.ctl("dataset", "import", system.folder / name, "--label", "y", *flags)


def jobs(system: System) -> Iterator[tuple[str, str]]:
    """Stores each dataset, and yields the title of each job on it with the SQL that queues the job."""
    def submit(dataset: str, title: str, settings: str) -> tuple[str, str]:
        return title, f"perceptron.submit('{dataset}', {settings})"

    system.store("dense", *data.gaussian(system.random, 100_000, 100))
    yield submit("dense", "100,000 × 100, textbook", TEXTBOOK)
    yield submit("dense", "the same, practical", PRACTICAL)
    system.store("narrow", *data.gaussian(system.random, 50_000, 12))
    yield submit("narrow", "50,000 × 12, with bins", PRACTICAL + ", bins => 8")
    yield submit("narrow", "the same, with bins and pairs", PRACTICAL + ", bins => 8, pairs => true")
    system.ctl("dataset", "import", system.csv("classes", *data.gaussian(system.random, 20_000, 20, classes=300)), "--label", "label")
    yield submit("classes", "20,000 × 20, 300 classes, practical", PRACTICAL)
    store_sparse(system, "sparse", 30_000, 1_000_000, 100, 2)
    yield submit("sparse", "30,000 × 1,000,000, 100 set, textbook", TEXTBOOK)
    yield submit("sparse", "the same, practical", PRACTICAL)
    store_sparse(system, "many", 5_060, 20_000, 20, 506)
    yield submit("many", "5,060 × 20,000, 20 set, 506 classes, textbook", TEXTBOOK + ", name => 'start'")
    yield submit("many", "the same, from that model", TEXTBOOK + ", from_model => 'start'")
    yield submit("many", "the same, with the last weights", TEXTBOOK + ", keep => 'last', sample_order => 'shuffle'")
    yield submit("many", "the same, practical", PRACTICAL)
    yield "the same, as a trial and its job", f"perceptron.search(ARRAY[perceptron.submit('many', {PRACTICAL})], folds => 2)"
    words = np.minimum(system.random.zipf(1.2, (20_000, 20)), 100_000)
    store_cells(system, "text", [" ".join(f"w{word:x}" for word in text) for text in words], 40, "--text", "x")
    yield submit("text", "20,000 texts, 40 classes, practical", PRACTICAL)
    store_cells(system, "groups", [f"{i % 7},{i // 2}" for i in range(1_000_000)], 2, "--group", "g", columns="x,g")
    yield submit("groups", "1,000,000 × 1 in 500,000 groups, textbook", TEXTBOOK + ", holdout => 0.2")
    names = [system.random.bytes(2500).hex() for _ in range(8_000)]
    store_cells(system, "names", names * 2, 2, "--categorical", "x")
    yield submit("names", "8,000 categories of 5,000 bytes, textbook", TEXTBOOK)


def run_on_smallest_worker(system: System, queue: str) -> int:
    """Runs a job on a worker with just the memory that smaller ones say it needs, and returns that."""
    memory = MIB
    while True:
        system.restart_worker("--memory", str(memory), "--concurrency", "1")
        # A larger worker that has only just stopped would be waited for.
        system.sql(f"UPDATE perceptron.workers SET memory = {memory}")
        first = system.sql(f"SELECT coalesce(max(id), 0) FROM perceptron.tasks; SELECT {queue}").split()[0]
        system.wait_for("(SELECT) s WHERE NOT EXISTS (SELECT FROM perceptron.tasks WHERE finished_at IS NULL)", patience=600)
        error = system.sql(f"SELECT error FROM perceptron.tasks WHERE id > {first} AND error IS NOT NULL")
        if not error:
            return memory
        needs = re.search(r"needs ([\d.]+) ([KMG])iB", error)
        if not needs:
            raise RuntimeError(error)
        # The message rounds the size to its last digit.
        memory = int((float(needs[1]) + (0.1 if "." in needs[1] else 1)) * 1024 ** ("KMG".index(needs[2]) + 1))


def run(system: System) -> None:
    heading("Memory", "Job", "Booked, as `--memory`", "The worker's peak", "Beyond `--memory`", "Booked ÷ peak")
    within = True
    for title, queue in jobs(system):
        booked = run_on_smallest_worker(system, queue)
        peak = system.worker_peak_bytes()
        row(title, f"{booked / MIB:.0f} MiB", f"{peak / MIB:.0f} MiB", f"{(peak - booked) / MIB:+.0f} MiB", f"{booked / peak:.2f}")
        # Sparse samples with many classes may set any weight, and mostly set few.
        unforeseeable = "'many'" in queue or "'text'" in queue
        within &= peak <= booked + SLACK and (unforeseeable or booked <= 2 * peak)
    require(within, "a worker passed its slack, or a job booked more than twice its use")


def large_state(system: System) -> None:
    """Resumes a job from a checkpoint that is larger than one value of PostgreSQL can be."""
    store_sparse(system, "wide", 4_600, 100_000, 100, 460)
    system.ctl("train", "wide", "--preset", "textbook", "--order", "cyclic", "--epochs", 1, "--name", "start")
    job = system.json("train", "wide", "--from", "start", "--margin", 1e9, "--detach")["id"]
    system.wait_for("perceptron.checkpoint_parts", patience=600)
    assert system.worker
    system.worker.kill()
    size = int(system.sql("SELECT sum(octet_length(state)) FROM perceptron.checkpoint_parts"))
    system.restart_worker()
    system.ctl("job", "wait", job)
    system.ctl("job", "verify", job)
    outcomes = system.sql(f"SELECT string_agg(outcome, ', ' ORDER BY id) FROM perceptron.attempts WHERE job_id = {job}")
    heading("A job of 100,000 features and 460 classes, killed and then verified", "Its checkpoint", "Its attempts")
    row(f"{size / MIB:,.0f} MiB", outcomes)
    require(size > 1 << 30 and outcomes == "taken_over, succeeded", "the job did not resume from a checkpoint of over 1 GiB")
