"""Generated datasets."""

from typing import Any

import numpy as np
import numpy.typing as npt
import scipy.sparse

Floats = npt.NDArray[np.float64]
Labels = npt.NDArray[np.int64]
Random = np.random.Generator


def labels(random: Random, x: Any, classes: int = 2, flipped: float = 0.02) -> Labels:
    """Labels by a random linear rule through the samples' mean, with a share of them made wrong."""
    scores = x @ random.standard_normal((x.shape[1], classes))
    y: Labels = (scores - scores.mean(axis=0)).argmax(axis=1)
    wrong = random.random(len(y)) < flipped
    y[wrong] = (y[wrong] + 1) % classes
    return y


def gaussian(random: Random, samples: int, features: int, flipped: float = 0.02, classes: int = 2,
             digits: int = 6) -> tuple[Floats, Labels]:
    x = random.standard_normal((samples, features)).round(digits)
    return x, labels(random, x, classes, flipped)


def pixels(random: Random, samples: int = 60_000, classes: int = 2) -> tuple[Floats, Labels]:
    """Whole numbers from 0 to 255, four in five of them 0, as in scanned digits."""
    shape = (samples, 784)
    x = (random.integers(1, 256, shape) * (random.random(shape) < 0.2)).astype(np.float64)
    return x, labels(random, x, classes)


def sparse(random: Random, samples: int = 100_000, features: int = 1_000_000, filled: int = 100) -> tuple[Any, Labels]:
    indices = np.sort(random.integers(0, features - filled, (samples, filled)), axis=1) + np.arange(filled)
    values = (0.001 + np.abs(random.standard_normal(samples * filled))).round(3) * random.choice([-1, 1], samples * filled)
    starts = np.arange(samples + 1, dtype=np.int32) * filled
    x = scipy.sparse.csr_matrix((values, indices.astype(np.int32).ravel(), starts), (samples, features))
    return x, labels(random, x)
