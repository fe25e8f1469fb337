"""Checks that a long queue and large deletions cost the database little. A missed limit ends the run with an error."""

import os
import subprocess
import time
from pathlib import Path

from . import data
from .system import TEXTBOOK, System, heading, require, row, seconds, stopwatch

JOBS = 1_000_000
UPDATES = 20_000_000


def server_cpu(system: System) -> float:
    """The CPU seconds of all the server's processes, those that have ended included."""
    postmaster = next(system.folder.glob("home/*/postmaster.pid")).read_text().split()[0]
    ticks = 0
    for pid in [postmaster, *Path(f"/proc/{postmaster}/task/{postmaster}/children").read_text().split()]:
        try:
            ticks += sum(map(int, Path(f"/proc/{pid}/stat").read_text().rsplit(")")[-1].split()[11:15]))
        except (FileNotFoundError, ProcessLookupError):
            continue
    return ticks / os.sysconf("SC_CLK_TCK")


def queue_copies(system: System, copies: int) -> None:
    """Copies a queued job, with the rows that submit would add, in a small part of its time."""
    job = system.sql("SELECT perceptron.submit('noise', queue => 'idle', timeout => '1 year')")
    columns = system.sql("""SELECT string_agg(attname, ', ') FROM pg_attribute WHERE attrelid = 'perceptron.tasks'::regclass
                            AND attnum > 0 AND NOT attisdropped AND attname NOT IN ('id', 'river_job_id')""")
    system.sql(f"""
        WITH queued AS (
          INSERT INTO perceptron_queue.river_job (kind, args, queue, priority, max_attempts)
          SELECT 'train', jsonb_build_object('job_id', nextval('perceptron.tasks_id_seq')), 'idle', 2, 25
          FROM generate_series(1, {copies}) RETURNING id AS delivery, (args -> 'job_id')::bigint AS job)
        INSERT INTO perceptron.tasks (id, river_job_id, {columns})
        SELECT job, delivery, {columns} FROM queued, perceptron.tasks WHERE id = {job}""")


def run(system: System) -> None:
    system.store("noise", *data.gaussian(system.random, 1000, 4, flipped=0.5))
    queue_copies(system, JOBS - 1)
    system.settle()
    heading(f"{JOBS:,} queued jobs", "Work", "Result", "Limit")

    before, began = server_cpu(system), time.monotonic()
    time.sleep(60)
    share = (server_cpu(system) - before) / (time.monotonic() - began)
    row("The idle database, with one worker", f"{share:.1%} of a core", "5%")

    job = system.sql("SELECT perceptron.submit('noise', preset => 'textbook', max_epochs => 2000000000, max_updates => 0, "
                     "sample_order => 'shuffle')")
    system.wait_for(f"perceptron.attempts WHERE job_id = {job} AND last_step > 0")
    assert system.worker
    system.worker.kill()
    began = time.monotonic()
    system.restart_worker()
    system.wait_for(f"perceptron.attempts WHERE job_id = {job} AND first_step > 1")
    takeover = time.monotonic() - began
    system.ctl("job", "cancel", job)
    row("From a worker's death until another has committed steps of its job", seconds(takeover), "15 s")

    command = [str(system.folder / "ctl"), "job", "list", "--limit", "100000", "--json"]
    listed = subprocess.run(["time", "-f", "%M", *command], env=system.env, check=True,
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    peak = int(listed.stderr.split()[-1]) // 1024
    row("The peak memory of `ctl job list --limit 100000 --json`", f"{peak} MiB", "100 MiB")
    require(share < 0.05 and takeover < 15 and peak < 100, "a limit was missed")


def deleting(system: System) -> None:
    system.store("noise", *data.gaussian(system.random, 100_000, 4, flipped=0.5))
    job = system.json("train", "noise", *TEXTBOOK, "--max-updates", UPDATES, "--epochs", 100_000, "--order", "shuffle")
    system.settle()
    command = [str(system.folder / "ctl"), "job", "delete", str(job["id"]), "--yes"]
    before = server_cpu(system)
    with subprocess.Popen(command, env=system.env) as killed:
        system.wait_for(f"perceptron.leftovers WHERE last_row < {UPDATES * 0.9}")
        killed.kill()
    require(system.sql("SELECT count(*) FROM perceptron.models") == "0", "a model is left with part of its log")

    ages = [0.0]

    def finish() -> None:
        with subprocess.Popen(command, env=system.env, stdout=subprocess.DEVNULL) as again:
            while again.poll() is None:
                ages.append(float(system.sql("""SELECT coalesce(max(extract(epoch FROM clock_timestamp() - xact_start)), 0)
                                                FROM pg_stat_activity WHERE application_name = 'perceptrail ctl'""")))
                time.sleep(0.5)
        require(again.returncode == 0, "the second run failed")

    took = stopwatch(finish)
    heading(f"Deleting {job['updates']:,} updates, killed once", "The second run", "Server CPU", "Oldest transaction seen")
    row(seconds(took), seconds(server_cpu(system) - before), seconds(max(ages)))
    require(system.sql("SELECT count(*) FROM perceptron.updates") == "0" and max(ages) < 2, "a limit was missed")
