"""A table in a file to a stored model, beside the pipelines that people would use instead."""

import itertools
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.model_selection import GridSearchCV

from . import data, tables
from .system import System, compare, heading, row, stopwatch


def run(system: System) -> None:
    warnings.simplefilter("ignore")
    heading("From a file to a model", "Work", "pandas and scikit-learn", "Perceptrail", "Ratio")
    race(system, "200,000 rows, 15 numbers, 5 categories", generated(system), "label", [])
    race(system, "weatherAUS.csv", tables.public("tables/weatherAUS.csv"), "RainTomorrow", ["RISK_MM", "Date"])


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


def race(system: System, work: str, path: Path, label: str, dropped: list[str]) -> None:
    names = (f"{path.stem}-{i}" for i in itertools.count())

    def ours(command: str) -> Any:
        return system.json(command, path, "--label", label, "--dataset-name", next(names), *(f"--drop={name}" for name in dropped))

    def peer(model: Any) -> None:
        table = pd.read_csv(path).drop(columns=dropped).dropna(subset=label)
        model.fit(table.drop(columns=label), table[label])

    compare(f"{work}: `ctl train`; logistic regression",
            system.time(lambda: peer(tables.logistic()), system.settle), system.time(lambda: ours("train"), system.settle))
    trials: list[Any] = []
    tuning = stopwatch(lambda: trials.extend(ours("tune")["search"]["trials"]))
    grid = [{"histgradientboostingclassifier__learning_rate": [rate], "histgradientboostingclassifier__max_leaf_nodes": [leaves]}
            for leaves in (31, 15, 63) for rate in (0.1, 0.2)][:len(trials)]
    searching = stopwatch(lambda: peer(GridSearchCV(tables.boosting(), grid, cv=5, n_jobs=-1)))
    compare(f"{work}: `ctl tune`; {len(grid)} trials of gradient boosting", searching, tuning)


def disk(system: System) -> None:
    heading("Disk", "Table", "In PostgreSQL", "As a dataset", "Ratio")
    numbers = ", ".join(f"round(random()::numeric * 1000, 2)::float8 AS n{k}" for k in range(9))
    system.sql(f"""CREATE TABLE source AS SELECT {numbers}, 'plan ' || i % 4 AS plan, 'town ' || (random() * 149)::integer AS town,
                   random() < 0.3 AS label FROM generate_series(1, 100000) i""")
    system.ctl("dataset", "import", "--query", "SELECT * FROM source")
    source, samples = (int(system.sql(f"SELECT pg_total_relation_size('{table}')")) for table in ("source", "perceptron.samples"))
    row("100,000 × 12, with 150 towns", f"{source / 1e6:.1f} MB", f"{samples / 1e6:.1f} MB", f"{samples / source:.2f}×")
