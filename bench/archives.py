"""Checks the size of an archive, and the memory that it takes. A missed limit ends the run with an error."""

import time
import zipfile

from . import data
from .system import TEXTBOOK, System, heading, require, row, seconds

UPDATES = 20_000_000
MB = 1_000_000


def measure(system: System, *args: object) -> tuple[float, int]:
    """Runs ctl, and returns its time and its peak memory in bytes."""
    peak = system.folder / "peak"
    began = time.perf_counter()
    # GNU time starts it, because a child of this process would count the memory that it was forked with.
    system.command("time", "--format=%M", f"--output={peak}", system.folder / "ctl", *args)
    return time.perf_counter() - began, 1024 * int(peak.read_text())


def run(system: System) -> None:
    x, y = data.gaussian(system.random, 200_000, 10, flipped=0.4)
    system.store("d", x, y)
    job = system.json("train", "d", *TEXTBOOK, "--order", "shuffle", "--epochs", 100_000, "--max-updates", UPDATES)
    path = system.folder / "archive.zip"
    costs = {"export": measure(system, "job", "export", job["id"], "-o", path), "verify": measure(system, "job", "verify", path)}
    system.ctl("job", "delete", job["id"], "--yes")
    costs["import"] = measure(system, "job", "import", path)
    with zipfile.ZipFile(path) as archive:
        each = (path.stat().st_size - archive.getinfo("samples.parquet").compress_size) / job["updates"]
    heading(f"An archive of {job['updates']:,} updates, at {each:.1f} bytes each", "Command", "Time", "Peak memory beyond the dataset")
    for command, (taken, peak) in costs.items():
        row(f"`ctl job {command}`", seconds(taken), f"{(peak - x.nbytes) / MB:.0f} MB")
    require(each <= 16, "an update takes over 16 bytes")
    require(all(peak - x.nbytes < 300 * MB for _, peak in costs.values()), "a command took over 300 MB beyond the dataset")
