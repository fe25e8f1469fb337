"""Text files: accuracy over the same five stratified folds for both systems, and the time from a file to a model."""

import csv
import itertools
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import StratifiedKFold
from sklearn.pipeline import Pipeline, make_pipeline, make_union
from sklearn.svm import LinearSVC

from .system import System, compare, heading, row
from .tables import public


@dataclass
class File:
    name: str
    text: str
    label: str
    flags: list[str] = field(default_factory=list)
    csv_options: dict[str, Any] = field(default_factory=dict)

    @property
    def path(self) -> Path:
        return public(f"text/{self.name}")

    def read(self) -> pd.DataFrame:
        if self.name.endswith(".jsonl"):
            table = pd.read_json(self.path, lines=True)
        else:
            table = pd.read_csv(self.path, dtype=str, keep_default_na=False, **self.csv_options)
        return pd.DataFrame({"text": table[self.text], "label": table[self.label]})


FILES = [
    File("sms.tsv", "c2", "c1", csv_options={"sep": "\t", "names": ["c1", "c2"], "quoting": csv.QUOTE_NONE}),
    File("banking77-train.csv", "text", "category"),
    File("waimai_10k.csv", "review", "label"),
    File("language-detection.csv", "Text", "Language"),
    File("tnews.jsonl", "sentence", "label_desc", ["--drop", "label,keywords"]),
]


# With scikit-learn's own pattern a Chinese sentence is one word, which costs the peer 10 points on tnews.
TOKEN = r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W\u3040-\u30ff\u4e00-\u9fff]+|[^\w\s]"


def peer(table: pd.DataFrame) -> Pipeline:
    words = TfidfVectorizer(token_pattern=TOKEN, ngram_range=(1, 2), sublinear_tf=True)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    return make_pipeline(make_union(words, characters), LinearSVC()).fit(table["text"], table["label"])


def accuracy(system: System) -> None:
    heading("Accuracy on text", "File", "`LinearSVC` on word 1–2-grams and character 2–5-grams", "`ctl train`")
    shares = []
    for file in FILES:
        table = file.read()
        folds = StratifiedKFold(5, shuffle=True, random_state=int(system.random.integers(2**31))).split(table, table["label"])
        shares.append(np.mean([score_fold(system, table.iloc[train], table.iloc[test]) for train, test in folds], axis=0))
        row(file.name, *(f"{share:.1%}" for share in shares[-1]))
    row("**Mean**", *(f"**{share:.2%}**" for share in np.mean(shares, axis=0)))


def run(system: System) -> None:
    heading("A text file to a stored model", "File", "pandas, TF-IDF and `LinearSVC`", "`ctl train`", "Ratio")
    times = [time_file(system, file) for file in FILES]
    compare("**Geometric mean**", *np.exp(np.mean(np.log(times), axis=0)))


def score_fold(system: System, train: pd.DataFrame, test: pd.DataFrame) -> list[float]:
    train.to_csv(system.folder / "train.csv", index=False)
    test.to_csv(system.folder / "test.csv", index=False)
    job = system.json("train", system.folder / "train.csv")["id"]
    ours = system.json("model", "evaluate", job, system.folder / "test.csv")["accuracy"]
    return [peer(train).score(test["text"], test["label"]), float(ours)]


def time_file(system: System, file: File) -> tuple[float, float]:
    names = (f"{file.name}-{n}" for n in itertools.count())
    command = ("train", file.path, "--label", file.label, *file.flags)
    with system.embedded():
        theirs, ours = system.race(lambda: peer(file.read()), lambda: system.ctl(*command, "--dataset-name", next(names)))
    compare(file.name, theirs, ours)
    return theirs, ours
