"""From a file to a dataset, a model or predictions."""

import itertools
import subprocess

import pandas as pd
from sklearn.linear_model import Perceptron

from . import data
from .system import TEXTBOOK, System, compare, heading


def run(system: System) -> None:
    heading("Files", "Work", "Peer", "Perceptrail", "Ratio")
    for digits, samples in ((6, 210_000), (17, 102_000)):
        importing(system, samples, digits)
    for samples in (1_000, 1_000_000):
        predicting(system, samples)


def importing(system: System, samples: int, digits: int) -> None:
    path = system.csv("big.csv", *data.gaussian(system.random, samples, 100, digits=digits))
    file = f"{path.stat().st_size / 1e6:.0f} MB CSV ({samples:,} × 100, {digits} decimals)"
    names = (f"copy-{digits}-{n}" for n in itertools.count())

    def read_and_fit() -> None:
        table = pd.read_csv(path)
        Perceptron(max_iter=20, tol=None, shuffle=False).fit(table.iloc[:, :-1].to_numpy(), table["label"])

    def cold() -> None:
        system.restart_worker()
        system.settle()

    def train() -> None:
        system.ctl("train", path, *TEXTBOOK, "--dataset-name", next(names), "--epochs", 20, "--max-updates", 0)

    theirs = system.time(read_and_fit, system.settle)
    compare(f"{file} to a stored model, by a worker; pandas and `fit`", theirs, system.time(train, cold))
    with system.embedded():
        compare("The same by `ctl`'s own worker", theirs, system.time(train, system.settle))

    theirs = system.copy_time(f"{''.join(f'f{j} float8, ' for j in range(100))} label text", f"'{path}' CSV HEADER")
    ours = system.time(lambda: system.ctl("dataset", "import", path, "--name", next(names)), system.settle)
    compare("Importing it; psql's `\\copy`", theirs, ours)
    alone = system.bare_copy_time("samples", "dataset_id = (SELECT max(id) FROM perceptron.datasets) ORDER BY sample")
    compare("The server's part alone: a binary COPY of the finished rows", theirs, alone)


def predicting(system: System, samples: int) -> None:
    x, y = data.gaussian(system.random, samples, 20)
    path, out = system.csv("rows.csv", x, y), system.folder / "out.csv"
    job = system.json("train", system.csv("few.csv", x[:1000], y[:1000]), *TEXTBOOK, "--epochs", 5)["id"]
    peer = Perceptron().fit(x[:1000], y[:1000])

    def with_pandas() -> None:
        table = pd.read_csv(path)
        pd.DataFrame({"prediction": peer.predict(table.iloc[:, :-1].to_numpy())}).to_csv(out, index=False)

    def with_ctl() -> None:
        with out.open("wb") as file:
            subprocess.run([system.folder / "ctl", "predict", str(job), path], env=system.env, stdout=file, check=True)

    system.settle()
    compare(f"`ctl predict`, {samples:,} × 20; pandas", system.time(with_pandas), system.time(with_ctl))
    assert len(pd.read_csv(out)) == samples
