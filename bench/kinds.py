"""Commands and SQL functions on tables, text and many classes."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd

from . import pipelines, tables
from .system import TEXTBOOK, System, heading, row, seconds, stopwatch

COMMANDS = [
    "predict {job} {file} --probabilities", "model evaluate {job} {file}", "model compare {job} {twin} {file}",
    "model promote {job} {name} {file}", "model explain {job} {file} --row 1", "job suspects {job}", "job diff {job} {twin}",
    "job export {job} -o {folder}/{name}.zip", "job verify {folder}/{name}.zip", "train {file} --from {job}",
]
QUERIES = ["predict_row({job}, {row})", "probability_row({job}, {row}, {label})", "reasons_row({job}, {row})"]


def texts(classes: int) -> Callable[[System, int], Path]:
    def write(system: System, rows: int) -> Path:
        labels = system.random.integers(0, classes, rows)
        words = system.random.zipf(1.3, (rows, 12)) % 50_000
        words[:, :3] = (words[:, :3] % 20) * classes + labels[:, None]  # These tell the class.
        lines = [" ".join(f"w{word:x}" for word in line) for line in words]
        pd.DataFrame({"text": lines, "label": [f"c{c}" for c in labels]}).to_csv(system.folder / "text.csv", index=False)
        return system.folder / "text.csv"

    return write


def towns(system: System, values: int) -> Path:
    codes = system.random.integers(0, values, 10 * values)
    pd.DataFrame({"town": [f"t{code}" for code in codes], "label": codes % 2}).to_csv(system.folder / "towns.csv", index=False)
    return system.folder / "towns.csv"


def quoted(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def first_row(file: Path) -> Any:
    return json.loads(pd.read_csv(file, nrows=1).to_json(orient="records"))[0]


def growth(system: System) -> None:
    writers: dict[str, Callable[[System, int], Path]]
    writers = {"A table": pipelines.generated, "Text": texts(2), "Text with 100 classes": texts(100)}
    for title, write in writers.items():
        small, large = (time_all(system, write(system, rows), f"{title[-4:]}-{rows}") for rows in (2_000, 20_000))
        heading(title, "Work", "2,000 rows", "20,000 rows", "Growth")
        for work in small:
            row(work, seconds(small[work]), seconds(large[work]), f"{large[work] / small[work]:.1f}×")


def time_all(system: System, file: Path, name: str) -> dict[str, float]:
    jobs: list[int] = []
    times = {"`ctl train`": stopwatch(lambda: jobs.append(system.json("train", file, "--dataset-name", name)["id"]))}
    twin, cells = system.json("train", name, "--seed", 1)["id"], first_row(file)
    names = {"job": jobs[0], "twin": twin, "file": file, "folder": system.folder, "name": name,
             "row": quoted(json.dumps(cells)), "label": quoted(cells["label"])}
    for command in COMMANDS:
        title = " ".join(word for word in command.split() if "{" not in word)
        times[f"`ctl {title}`"] = stopwatch(lambda: system.ctl(*command.format(**names).split()))
    for query in QUERIES:
        times[f"`{query.split('(')[0]}`"] = system.sql_time("SELECT * FROM perceptron." + query.format(**names))
    return times


def latency(system: System) -> None:
    heading("One row, and many classes", "Work", "Time")
    banking = tables.public("text/banking77-train.csv")
    cases: list[tuple[str, Callable[[], Path], str]] = [
        ("a category of 5,000 values", lambda: towns(system, 5000), ""),
        ("a category of 50,000 values", lambda: towns(system, 50_000), ""),
        ("a short text with 77 classes", lambda: banking, ""),
        ("a short text with 2 classes, trained on 200,000", lambda: texts(2)(system, 200_000), "--epochs 3"),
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
