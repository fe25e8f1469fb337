"""A private PostgreSQL with a worker, and the means to time commands against it."""

import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from .data import Floats, Labels

TEXTBOOK = ("--preset", "textbook")


def heading(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def require(holds: bool, problem: str) -> None:
    if not holds:
        raise SystemExit(f"bench/run: {problem}")


def seconds(value: float) -> str:
    return f"{value:.2f} s" if value >= 1 else f"{value * 1000:.3g} ms"


def compare(work: str, peer: float, ours: float) -> None:
    row(work, seconds(peer), seconds(ours), f"{peer / ours:.2f}×")


def stopwatch(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def timings(psql_output: str) -> list[float]:
    return [float(ms) / 1000 for ms in re.findall(r"Time: ([\d.]+) ms", psql_output)]


class System:
    def __init__(self, seed: int, repeats: int) -> None:
        self.random = np.random.default_rng(seed)
        self.repeats = repeats
        self.scratch = tempfile.TemporaryDirectory(prefix="perceptrail-bench-")
        self.folder = Path(self.scratch.name)
        self.env = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
        self.env["PERCEPTRAIL_HOME"] = str(self.folder / "home")
        self.worker: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> "System":
        subprocess.run(["go", "build", "-o", f"{self.folder}/", "./cmd/...", "./bench/probe"], check=True)
        self.url = self.ctl("db", "url").strip()
        self.env["DATABASE_URL"] = self.url
        self.restart_worker()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop_worker()
        self.ctl("db", "stop")
        self.scratch.cleanup()

    def stop_worker(self) -> None:
        if self.worker:
            self.worker.terminate()
            self.worker.wait()
            self.worker = None

    def restart_worker(self, *flags: str) -> None:
        """Starts a worker with nothing cached, and waits until it takes jobs."""
        self.stop_worker()
        log = self.folder / "worker.log"
        with log.open("wb") as file:
            self.worker = subprocess.Popen([self.folder / "worker", *flags], env=self.env, stderr=file)
        while "worker started" not in log.read_text():
            if self.worker.poll() is not None:
                raise RuntimeError(log.read_text())
            time.sleep(0.01)

    @contextmanager
    def embedded(self) -> Iterator[None]:
        """Meanwhile there is no worker, and ctl runs its own."""
        self.stop_worker()
        del self.env["DATABASE_URL"]
        yield
        self.env["DATABASE_URL"] = self.url
        self.restart_worker()

    def worker_peak_bytes(self) -> int:
        assert self.worker
        status = Path(f"/proc/{self.worker.pid}/status").read_text()
        return 1024 * int(re.findall(r"VmHWM:\s+(\d+)", status)[0])

    def command(self, *words: object, stdin: bytes = b"") -> str:
        done = subprocess.run(list(map(str, words)), env=self.env, input=stdin, capture_output=True)
        if done.returncode != 0:
            raise RuntimeError(f"{words}: {done.stderr.decode()}")
        return done.stdout.decode()

    def ctl(self, *args: object) -> str:
        return self.command(self.folder / "ctl", *args)

    def json(self, *args: object) -> Any:
        return json.loads(self.ctl(*args, "--json"))

    def probe(self, *args: object, stdin: bytes = b"") -> str:
        return self.command(self.folder / "probe", *args, stdin=stdin)

    def sql(self, script: str) -> str:
        return self.command("psql", "-XAtq", "-v", "ON_ERROR_STOP=1", self.url, stdin=script.encode()).strip()

    def wait_for(self, rows: str, patience: float = 120) -> None:
        """Waits until a FROM clause gives a row."""
        deadline = time.monotonic() + patience
        while self.sql(f"SELECT EXISTS (SELECT FROM {rows})") != "t":
            require(time.monotonic() < deadline, f"no row came of {rows}")
            time.sleep(0.2)

    def sql_time(self, query: str) -> float:
        """The median time of a query in one session, after a first run."""
        output = self.sql("\\timing on\n\\o /dev/null\n" + f"{query};\n" * (self.repeats + 1))
        return statistics.median(timings(output)[1:])

    def copy_time(self, columns: str, source: str) -> float:
        """Times psql's \\copy. Each goes into a new table, since memory that a dropped one has just freed is quicker to fill."""
        def measure() -> float:
            self.sql(f"ALTER TABLE IF EXISTS copy RENAME TO copy_{time.monotonic_ns()}; CREATE TABLE copy ({columns})")
            self.settle()
            return timings(self.sql(f"\\timing on\n\\copy copy FROM {source}"))[0]

        return self.median(measure)

    def bare_copy_time(self, table: str, condition: str) -> float:
        """Times a binary COPY of some rows of a table into an empty one with the same indexes, which is the server's work alone."""
        path = self.folder / "rows.copy"
        self.sql(f"\\copy (SELECT * FROM perceptron.{table} WHERE {condition}) TO '{path}' BINARY")
        return self.copy_time(f"LIKE perceptron.{table} INCLUDING ALL", f"'{path}' BINARY")

    def bare_log_time(self, job: Any) -> float:
        return self.bare_copy_time("updates", f"job_id = {job['id']} ORDER BY step")

    def median(self, measure: Callable[[], float]) -> float:
        return statistics.median(measure() for _ in range(self.repeats))

    def time(self, work: Callable[[], object], before: Callable[[], object] = lambda: None) -> float:
        def measure() -> float:
            before()
            return stopwatch(work)

        return self.median(measure)

    def race(self, theirs: Callable[[], object], ours: Callable[[], object]) -> tuple[float, float]:
        """Times the two in turn, so that a slow spell of the machine falls on both."""
        times = []
        for work in [theirs, ours] * self.repeats:
            self.settle()
            times.append(stopwatch(work))
        return statistics.median(times[::2]), statistics.median(times[1::2])

    def settle(self) -> None:
        """Finishes the server's background writing, so that one timing does not pay for the one before."""
        self.sql("VACUUM ANALYZE; CHECKPOINT")

    def csv(self, name: str, x: Floats, y: Labels) -> Path:
        path = self.folder / name
        self.probe("csv", path, x.shape[1], stdin=np.column_stack([x, y]).astype("<f8").tobytes())
        return path

    def store(self, name: str, x: Floats, y: Labels) -> None:
        path = self.csv(name, x, y)
        self.ctl("dataset", "import", path)
        path.unlink()
