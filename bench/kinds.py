"""How the commands and SQL functions for practical models grow, on tables, text and many classes."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd

from . import pipelines
from .system import System, heading, row, seconds, stopwatch

COMMANDS = [
    "dataset import {file} --from {job} --name {name}-batch", "train {file} --from {job} --allow-forgetting", "model show {job}",
    "predict {job} {file} --probabilities -o {folder}/out.csv", "predict {job} {file} --top 2",
    "predict {job} --query {query} --into {name}_scores",
    "model evaluate {job} {file}", "model evaluate {job} {file} --by label", "model compare {job} {twin} {file}",
    "model promote {job} {name} {file} --allow-trained-rows", "model name {twin} {name} --note again",
    "model explain {job} {file} --row 1", "model explain {job} {file} --row 1 --by-feature", "model export {job}",
    "job suspects {job}", "job diff {job} {twin}", "job verify {job}",
    "plot {job} --kind roc -o {folder}/p.svg", "plot {job} --kind precision-recall -o {folder}/p.svg",
    "plot {job} --kind calibration -o {folder}/p.svg", "plot {job} --kind weights -o {folder}/p.svg", "plot {job} -o {folder}/p.gif",
    "job export {job} -o {folder}/{name}.zip", "job verify {folder}/{name}.zip",
]
TABLE_COMMANDS = ["model export {job} --format sql-probability", "tune {name} --epochs 2"]
# These remove what the others need.
LAST_COMMANDS = ["db prune --older-than 0s --named --archive {folder}/{name} --yes", "job import {folder}/{name}.zip"]

SAMPLE = "perceptron.samples s WHERE dataset_id = {dataset} AND sample = 1"
QUERIES = {
    "predict_row": "perceptron.predict_row({job}, {row})",
    "probability_row": "perceptron.probability_row({job}, {row}, {label})",
    "reasons_row": "perceptron.reasons_row({job}, {row})",
    "probability": "(SELECT perceptron.probability({job}, features, label, indices) FROM " + SAMPLE + ") p",
    "reasons": "(SELECT * FROM " + SAMPLE + ") s, perceptron.reasons({job}, features, indices)",
    "weight_names": "perceptron.weight_names({job}, (SELECT indices FROM perceptron.weights WHERE job_id = {job} LIMIT 1))",
    "alpha_at": "perceptron.alpha_at({job}, (perceptron.job({job})).updates / 2)",
    "move_name, move_name_back": "perceptron.move_name({job}, '{name}', 'there'), perceptron.move_name_back('{name}', 'back')",
    "evaluations": "perceptron.evaluations WHERE job_id = {job}",
    "vocabularies": "perceptron.vocabularies WHERE dataset_id = {dataset}",
}


def texts(system: System, rows: int, classes: int) -> Path:
    labels = system.random.integers(0, classes, rows)
    words = system.random.zipf(1.3, (rows, 12)) % 50_000
    words[:, :3] = (words[:, :3] % 20) * classes + labels[:, None]  # These tell the class.
    lines = [" ".join(f"w{word:x}" for word in line) for line in words]
    pd.DataFrame({"text": lines, "label": [f"c{c}" for c in labels]}).to_csv(system.folder / "text.csv", index=False)
    return system.folder / "text.csv"


def quoted(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def first_row(file: Path) -> Any:
    return json.loads(pd.read_csv(file, nrows=1).to_json(orient="records"))[0]


def growth(system: System) -> None:
    # Each has a file of a size, two sizes, their unit, and further flags for its jobs.
    cases: dict[str, tuple[Callable[[int], Path], int, str, str]] = {
        "A table": (lambda rows: pipelines.generated(system, rows), 5_000, "rows", ""),
        "A table with bins and pairs": (lambda rows: pipelines.generated(system, rows), 2_000, "rows", "--bins 8 --pairs"),
        "Text": (lambda rows: texts(system, rows, 2), 5_000, "rows", ""),
        "Text with 100 classes": (lambda rows: texts(system, rows, 100), 2_000, "rows", ""),
        "10,000 texts": (lambda classes: texts(system, 10_000, classes), 100, "classes", ""),
    }
    for number, (title, (write, size, unit, flags)) in enumerate(cases.items()):
        small, large = (time_all(system, write(n), f"d{number}_{n}", flags.split()) for n in (size, 10 * size))
        heading(title, "Work", f"{size:,} {unit}", f"{10 * size:,} {unit}", "Growth")
        for work in small:
            row(work, seconds(small[work]), seconds(large[work]), f"{large[work] / small[work]:.1f}×")


def time_all(system: System, file: Path, name: str, flags: list[str]) -> dict[str, float]:
    times = {"`ctl train`": stopwatch(lambda: system.ctl("train", file, "--dataset-name", name, "--name", name, *flags))}
    twin, cells = system.json("train", name, "--seed", 1, *flags), first_row(file)
    columns = ", ".join(f"{column} {'text' if isinstance(cell, str) else 'float8'}" for column, cell in cells.items())
    system.sql(f"CREATE TABLE {name} ({columns});\n\\copy {name} FROM '{file}' CSV HEADER")
    names = {"job": system.sql(f"SELECT perceptron.model_id('{name}')"), "twin": twin["id"], "dataset": twin["dataset_id"], "name": name,
             "file": file, "folder": system.folder, "query": f"TABLE {name}",
             "row": quoted(json.dumps(cells)), "label": quoted(cells["label"])}

    def time_commands(commands: list[str]) -> None:
        for command in commands:
            title = command.replace("{folder}/", "").replace("{", "").replace("}", "")
            times[f"`ctl {title}`"] = stopwatch(lambda: system.ctl(*(word.format(**names) for word in command.split())))

    time_commands(COMMANDS if "text" in cells else COMMANDS + TABLE_COMMANDS)
    for title, query in QUERIES.items():
        times[f"`{title}` in SQL"] = system.sql_time("SELECT * FROM " + query.format(**names))
    time_commands(LAST_COMMANDS)
    system.ctl("dataset", "delete", name, "--cascade", "--named", "--yes")
    return times
