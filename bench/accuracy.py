"""Accuracy on public datasets, over the same five stratified folds for every system."""

import json
import os
import warnings
from pathlib import Path

import numpy as np
from sklearn.datasets import dump_svmlight_file
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.model_selection import StratifiedKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from .data import Floats, Labels
from .system import System, heading, row, seconds

FILES = [
    "iris.data", "sonar.all-data", "data_banknote_authentication.txt", "pima_diabetes.csv",
    "breast-cancer-wisconsin.data --id 1 --missing mean", "wdbc_kaggle.csv --label diagnosis", "spambase.data",
    "penguins.csv --label species --missing mean", "adult.data", "optdigits.tra", "heart_scale", "a1a",
]


def run(system: System) -> None:
    if "PERCEPTRAIL_CORPUS" not in os.environ:
        print("\nThe accuracy table needs PERCEPTRAIL_CORPUS, the folder of these files:", *FILES, sep="\n  ")
        return
    warnings.simplefilter("ignore")
    heading("Accuracy", "File", "scikit-learn's `Perceptron`", "`ctl train`", "Scaled logistic regression", "`ctl tune`")
    table = []
    for line in FILES:
        name, *flags = line.split()
        dataset = system.json("dataset", "import", Path(os.environ["PERCEPTRAIL_CORPUS"]) / name, *flags)
        x, y = encoded(system, dataset["id"], dataset["features"], dataset["classes"])
        folds = StratifiedKFold(5, shuffle=True, random_state=int(system.random.integers(2**31))).split(x, y)
        table.append(np.mean([score_fold(system, x, y, train, test, dataset["sparse"]) for train, test in folds], axis=0))
        row(name, *(f"{share:.1%}" for share in table[-1]))
    row("**Mean**", *(f"**{share:.2%}**" for share in np.mean(table, axis=0)))
    print("\nTuning adult.data takes", seconds(system.time(lambda: system.ctl("tune", "adult.data"))))


def encoded(system: System, dataset: int, features: int, classes: list[str]) -> tuple[Floats, Labels]:
    """The features that the import made, so that every system gets the same ones."""
    rows = [json.loads(line) for line in system.sql(
        f"SELECT json_build_array(label, features, indices) FROM perceptron.samples WHERE dataset_id = {dataset} ORDER BY sample"
    ).splitlines()]
    x = np.zeros((len(rows), features))
    for i, (_, values, indices) in enumerate(rows):
        x[i, slice(None) if indices is None else np.array(indices, dtype=int) - 1] = values
    return x, np.array([classes.index(label) for label, _, _ in rows])


def score_fold(system: System, x: Floats, y: Labels, train: Labels, test: Labels, sparse: bool) -> list[float]:
    for name, part in (("train", train), ("test", test)):
        if sparse:
            dump_svmlight_file(x[part], y[part], str(system.folder / name), zero_based=False)
        else:
            system.csv(name, x[part], y[part])

    def ours(command: str) -> float:
        job = system.json(command, system.folder / "train")["id"]
        return float(system.json("model", "evaluate", job, system.folder / "test")["accuracy"])

    logistic = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))
    perceptron, regression = (model.fit(x[train], y[train]).score(x[test], y[test]) for model in (Perceptron(), logistic))
    return [perceptron, ours("train"), regression, ours("tune")]
