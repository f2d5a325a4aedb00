"""The rows of Functions for PyTorch."""

from functools import partial

import torch
from spec import Spec, Task, sample
from torch_rows import tensor

context = torch.inference_mode

CALLS = {
    "functions.power": lambda a: a.pow(1.7),
    "functions.pow": torch.pow,
    "functions.expm1": torch.expm1,
    "functions.erf": torch.erf,
}


def prepare(spec: Spec) -> Task:
    return partial(CALLS[spec.kind], *map(tensor, spec.operands())), sample
