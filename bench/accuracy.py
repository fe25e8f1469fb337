"""Quality on public tables, over the same five stratified folds for every system."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from sklearn.metrics import log_loss, roc_auc_score
from sklearn.model_selection import StratifiedKFold

from . import tables
from .system import System, heading, row, seconds

FILES = [
    "iris.data", "sonar.all-data", "data_banknote_authentication.txt", "pima_diabetes.csv", "wdbc_kaggle.csv", "spambase.data",
    "penguins.csv", "adult.data", "optdigits.tra", "titanic.csv", "winequality-red.csv", "tables/Satellite.csv", "tables/Vowel.csv",
    "tables/mlc_churn.csv", "tables/credit_data.csv", "tables/Telco-Customer-Churn.csv",
]
# No default was chosen on these.
OTHER_FILES = ["tables/emp_attrition.csv", "Heart_R_rownames.csv", "digits.csv.gz"]
RARE_FILES = ["tables/healthcare-dataset-stroke-data.csv", "tables/mammography.csv", "Default.xlsx"]


def run(system: System) -> None:
    warnings.simplefilter("ignore")
    for title, files in (("Accuracy", FILES), ("Accuracy on other files", OTHER_FILES)):
        heading(title, "File", "Logistic regression", "`ctl train`", "Gradient boosting", "`ctl tune`", "Log loss: regression", "ours")
        figures = []
        for name in files:
            figures.append(over_folds(system, name, accuracies))
            row(name.removeprefix("tables/"), *(f"{x:.1%}" for x in figures[-1][:4]), *(f"{x:.3f}" for x in figures[-1][4:]))
        means = np.mean(figures, axis=0)
        row("**Mean**", *(f"**{x:.2%}**" for x in means[:4]), *(f"**{x:.4f}**" for x in means[4:]))
    heading("Rare classes", "File", "AUC: logistic regression", "`ctl train`", "Recall with `--threshold recall=0.8`")
    for name in RARE_FILES:
        regression, ours, recall = over_folds(system, name, rankings)
        row(name.removeprefix("tables/"), f"{regression:.3f}", f"{ours:.3f}", f"{recall:.1%}")
    adult = tables.public("adult.data")
    print(f"\nTraining on adult.data stores {system.json('train', adult)['updates']:,} updates.")
    print("Tuning it takes", seconds(system.time(lambda: system.ctl("tune", adult))))


def over_folds(system: System, name: str, measure: Callable[[System, Any, Any], list[float]]) -> Any:
    table, figures = tables.read(name), []
    for train, test in StratifiedKFold(5, shuffle=True, random_state=int(system.random.integers(2**31))).split(table, table.label):
        for part, rows in (("train.csv", train), ("test.csv", test)):
            table.iloc[rows].to_csv(system.folder / part, index=False)
        figures.append(measure(system, table.iloc[train], table.iloc[test]))
    return np.mean(figures, axis=0)


def evaluate(system: System, command: str, *flags: str) -> Any:
    job = system.json(command, system.folder / "train.csv", "--label", "label", *flags)["id"]
    return system.json("model", "evaluate", job, system.folder / "test.csv")


def fitted(model: Any, train: Any) -> Any:
    return model.fit(train.drop(columns="label"), train.label)


def accuracies(system: System, train: Any, test: Any) -> list[float]:
    regression, boosting = fitted(tables.logistic(), train), fitted(tables.boosting(), train)
    trained, tuned = evaluate(system, "train"), evaluate(system, "tune")
    return [regression.score(test, test.label), trained["accuracy"], boosting.score(test, test.label), tuned["accuracy"],
            log_loss(test.label, regression.predict_proba(test), labels=regression.classes_), trained["log_loss"]]


def rankings(system: System, train: Any, test: Any) -> list[float]:
    regression = roc_auc_score(test.label, fitted(tables.logistic(), train).predict_proba(test)[:, 1])
    return [regression, evaluate(system, "train")["auc"], evaluate(system, "train", "--threshold", "recall=0.8")["recall"]]
