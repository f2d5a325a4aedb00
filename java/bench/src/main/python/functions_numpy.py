"""The rows of Functions for NumPy and SciPy."""

from functools import partial

import numpy as np
import scipy.spatial.distance
import scipy.special
from spec import Spec, Task, sample

CALLS = {
    "functions.power": lambda a: np.power(a, 1.7),
    "functions.pow": np.power,
    "functions.expm1": np.expm1,
    "functions.erf": scipy.special.erf,
    "functions.distances": scipy.spatial.distance.cdist,
}


def prepare(spec: Spec) -> Task:
    return partial(CALLS[spec.kind], *spec.operands()), sample
