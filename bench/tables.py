"""Public tables as pandas reads them, and the pipelines that a user of scikit-learn would write for them."""

import os
from pathlib import Path
from typing import Any

import pandas as pd
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from .system import require

# The label of each file that has a header, and the columns to leave out. The other files end with their label.
COLUMNS: dict[str, tuple[str, list[str]]] = {
    "pima_diabetes.csv": ("Outcome", []),
    "wdbc_kaggle.csv": ("diagnosis", ["id", "Unnamed: 32"]),
    "penguins.csv": ("species", []),
    "titanic.csv": ("Survived", ["PassengerId", "Name", "Ticket", "Cabin"]),
    "winequality-red.csv": ("quality", []),
    "Default.xlsx": ("default", ["Unnamed: 0"]),
    "tables/Satellite.csv": ("classes", []),
    "tables/Vowel.csv": ("Class", []),
    "tables/mlc_churn.csv": ("churn", []),
    "tables/credit_data.csv": ("Status", []),
    "tables/Telco-Customer-Churn.csv": ("Churn", ["customerID"]),
    "tables/healthcare-dataset-stroke-data.csv": ("stroke", ["id"]),
    "tables/emp_attrition.csv": ("Attrition", ["EmployeeNumber"]),
    "Heart_R_rownames.csv": ("AHD", ["Unnamed: 0"]),
}


def public(name: str) -> Path:
    require("PERCEPTRAIL_CORPUS" in os.environ, f"set PERCEPTRAIL_CORPUS to the folder that holds {name}")
    return Path(os.environ["PERCEPTRAIL_CORPUS"]) / name


def read(name: str) -> Any:
    """The table, with its label last, named label, and numbered from 0 in sorted order."""
    if name.endswith(".xlsx"):
        table = pd.read_excel(public(name))
    else:
        table = pd.read_csv(public(name), sep=";" if "wine" in name else ",", header=0 if name in COLUMNS else None, skipinitialspace=True)
    label, unused = COLUMNS.get(name, (table.columns[-1], []))
    labels = pd.factorize(table.pop(label), sort=True)[0]
    return table.drop(columns=unused, errors="ignore").add_prefix("" if name in COLUMNS else "x").assign(label=labels)


def encoded(numbers: Any, model: Any) -> Any:
    return make_pipeline(make_column_transformer(
        (numbers, make_column_selector(dtype_include="number")),
        (OneHotEncoder(handle_unknown="ignore"), make_column_selector(dtype_exclude="number")), sparse_threshold=0), model)


def logistic() -> Any:
    return encoded(make_pipeline(SimpleImputer(), StandardScaler()), LogisticRegression(max_iter=1000))


def boosting() -> Any:
    return encoded("passthrough", HistGradientBoostingClassifier(random_state=0))
