"""One row in SQL, and jobs with many classes."""

import json
from collections.abc import Callable
from pathlib import Path

import pandas as pd

from . import pipelines, tables
from .kinds import first_row, quoted, texts
from .system import TEXTBOOK, System, heading, row, seconds


def towns(system: System, values: int) -> Path:
    codes = system.random.integers(0, values, 10 * values)
    pd.DataFrame({"town": [f"t{code}" for code in codes], "label": codes % 2}).to_csv(system.folder / "towns.csv", index=False)
    return system.folder / "towns.csv"


def run(system: System) -> None:
    heading("One row, and many classes", "Work", "Time")
    banking = tables.public("text/banking77-train.csv")
    cases: list[tuple[str, Callable[[], Path], str]] = [
        ("a category of 5,000 values", lambda: towns(system, 5000), ""),
        ("a category of 50,000 values", lambda: towns(system, 50_000), ""),
        ("a short text with 77 classes", lambda: banking, ""),
        ("a short text with 2 classes, trained on 200,000", lambda: texts(system, 200_000, 2), "--epochs 3"),
        ("20 columns with pairs", lambda: pipelines.generated(system, 5000), "--pairs --bins 8"),
    ]
    for work, write, flags in cases:
        file = write()
        job = system.json("train", file, *flags.split())["id"]
        query = f"SELECT perceptron.predict_row({job}, {quoted(json.dumps(first_row(file)))})"
        row(f"`predict_row`: {work}", seconds(system.sql_time(query)))
    job = system.json("train", banking.name)["id"]
    row("`ctl train` on banking77", seconds(system.time(lambda: system.ctl("train", banking.name), system.settle)))
    row("`ctl job suspects` on that job", seconds(system.time(lambda: system.ctl("job", "suspects", job))))
    lines = [line.split() for line in tables.public("text/cooking.stackexchange.txt").read_text().splitlines()]
    (system.folder / "cooking.txt").write_text("".join(
        " ".join([words[0], *(word for word in words if not word.startswith("__label__"))]) + "\n" for words in lines))
    classes = len(system.json("dataset", "import", system.folder / "cooking.txt")["classes"])
    command = ("train", "cooking.txt", *TEXTBOOK, "--epochs", 5, "--mistake", "rival")
    row(f"5 epochs of cooking, with {classes} classes", seconds(system.time(lambda: system.ctl(*command), system.settle)))
