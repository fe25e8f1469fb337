"""Prints scikit-learn's weights for a headerless CSV file, trained in file order: peer.py FILE EPOCHS."""

import csv
import json
import sys

import numpy as np
from sklearn.linear_model import Perceptron, SGDClassifier

with open(sys.argv[1], newline="") as file:
    rows = [row for row in csv.reader(file) if row]
x = np.array([[float(cell) for cell in row[:-1]] for row in rows])
y = [row[-1] for row in rows]
shared = {"eta0": 1, "shuffle": False, "tol": None, "max_iter": int(sys.argv[2])}
models = {
    "final": Perceptron(**shared),
    "average": SGDClassifier(loss="perceptron", learning_rate="constant", penalty=None, average=True, **shared),
}
fitted = {name: model.fit(x, y) for name, model in models.items()}
print(json.dumps({name: (np.column_stack([m.coef_, m.intercept_]) + 0.0).tolist() for name, m in fitted.items()}))
