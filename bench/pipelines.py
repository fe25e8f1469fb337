"""A table in a file to a stored model, beside the pipelines that people would use instead."""

import itertools
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.model_selection import GridSearchCV

from . import data, tables
from .system import System, compare, heading, row, seconds, stopwatch


def files(system: System) -> list[tuple[str, Path, str, list[str]]]:
    """Each table's title, file, label and columns to leave out."""
    warnings.simplefilter("ignore")
    return [("200,000 rows, 15 numbers, 5 categories", generated(system), "label", []),
            ("weatherAUS.csv", tables.public("tables/weatherAUS.csv"), "RainTomorrow", ["RISK_MM", "Date"])]


def run(system: System) -> None:
    heading("A table to a stored model", "Table", "pandas and logistic regression", "`ctl train`", "Ratio",
            "With a separate worker", "Bare COPY")
    for table in files(system):
        race_training(system, *table)


def tuning(system: System) -> None:
    heading("Tuning", "Table", "`GridSearchCV` over gradient boosting", "`ctl tune`", "Ratio")
    for table in files(system):
        race_tuning(system, *table)


def generated(system: System, rows: int = 200_000) -> Path:
    numbers = system.random.standard_normal((rows, 15))
    sizes = (3, 5, 8, 12, 30)
    codes = [system.random.integers(0, size, rows) for size in sizes]
    effects = [system.random.standard_normal(size)[code] for size, code in zip(sizes, codes)]
    table = pd.DataFrame((numbers * 10 ** system.random.uniform(-1, 3, 15)).round(3)).add_prefix("n")
    for k, code in enumerate(codes):
        table[f"c{k}"] = np.char.add("v", code.astype(str))
    table["label"] = data.labels(system.random, np.column_stack([numbers, numbers[:, 0] * numbers[:, 1], *effects]), flipped=0.05)
    table.to_csv(system.folder / "table.csv", index=False)
    return system.folder / "table.csv"


def fit(model: Any, path: Path, label: str, dropped: list[str]) -> None:
    table = pd.read_csv(path).drop(columns=dropped).dropna(subset=label)
    model.fit(table.drop(columns=label), table[label])


def race_training(system: System, title: str, path: Path, label: str, dropped: list[str]) -> None:
    names = (f"{path.stem}-{i}" for i in itertools.count())
    command = ("train", path, "--label", label, *(f"--drop={name}" for name in dropped), "--dataset-name")
    with system.embedded():
        theirs, ours = system.race(lambda: fit(tables.logistic(), path, label, dropped), lambda: system.ctl(*command, next(names)))
    apart = system.time(lambda: system.ctl(*command, next(names)), system.settle)
    job = system.json(*command, next(names))
    bare = system.bare_copy_time("samples", f"dataset_id = {job['dataset_id']} ORDER BY sample") + system.bare_log_time(job)
    row(title, seconds(theirs), seconds(ours), f"{theirs / ours:.2f}×", seconds(apart), seconds(bare))


def race_tuning(system: System, title: str, path: Path, label: str, dropped: list[str]) -> None:
    trials: list[Any] = []
    command = ("tune", path, "--label", label, *(f"--drop={name}" for name in dropped))
    ours = stopwatch(lambda: trials.extend(system.json(*command)["search"]["trials"]))
    grid = [{"histgradientboostingclassifier__learning_rate": [rate], "histgradientboostingclassifier__max_leaf_nodes": [leaves]}
            for leaves in (31, 15, 63) for rate in (0.1, 0.2)][:len(trials)]
    theirs = stopwatch(lambda: fit(GridSearchCV(tables.boosting(), grid, cv=5, n_jobs=-1), path, label, dropped))
    compare(f"{title}, {len(grid)} trials", theirs, ours)


def disk(system: System) -> None:
    """Each table has 100,000 rows, and beside the columns that it lists, a label and a category of 150 towns."""
    heading("Disk", "Columns of numbers, and of four categories", "In PostgreSQL", "As a dataset", "Ratio")
    for numbers, categories in ((9, 1), (5, 5), (2, 8)):
        columns = [f"round(random()::numeric * 1000, 2)::float8 AS n{k}" for k in range(numbers)]
        columns += [f"'category ' || (random() * 3)::integer AS c{k}" for k in range(categories)]
        system.sql(f"""DROP TABLE IF EXISTS source; CREATE TABLE source AS SELECT {', '.join(columns)},
                       'town ' || (random() * 149)::integer AS town, random() < 0.3 AS label FROM generate_series(1, 100000)""")
        before = size_of(system, "perceptron.samples")
        system.ctl("dataset", "import", "--query", "SELECT * FROM source")
        source, samples = size_of(system, "source"), size_of(system, "perceptron.samples") - before
        row(f"{numbers} and {categories}", f"{source / 1e6:.1f} MB", f"{samples / 1e6:.1f} MB", f"{samples / source:.2f}×")


def size_of(system: System, table: str) -> int:
    return int(system.sql(f"SELECT pg_total_relation_size('{table}')"))
