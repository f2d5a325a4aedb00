"""Records calls of PyTorch in little room.

A line is `op; integers; shape; ... = digest; ...`: the operands' shapes, and then a digest of the result and of each
operand's gradient. Operands, and the gradient of the result, come from `values`.
"""

import gzip
import math
from collections.abc import Callable, Sequence
from pathlib import Path

import torch

Tensor = torch.Tensor
Shape = Sequence[int]

torch.set_num_threads(1)
lines: list[str] = []


def values(shape: Shape, seed: int) -> Tensor:
    """Multiples of 1/64 from -2 to 2, which every floating-point type holds exactly."""
    i = torch.arange(math.prod(shape)) + 1000 * seed
    return ((i * i * 31 + i * 17) % 65521 % 255 - 127).double().reshape(tuple(shape)) / 64


def digest(x: Tensor) -> str:
    """The shape, the largest magnitude, two weighted means of all elements, and a few of the elements."""
    flat = x.detach().double().flatten()
    means = [(flat * values(flat.shape, seed)).sum() / len(flat) ** 0.5 for seed in (8, 9)]
    some = [flat[k * (len(flat) - 1) // 5] for k in range(6)]
    return words(x.shape) + ":" + " ".join(f"{float(number):.12g}" for number in [flat.abs().max(), *means, *some])


def words(numbers: Shape) -> str:
    return " ".join(str(int(number)) for number in numbers)


def record(op: str, integers: Shape, shapes: Sequence[Shape], function: Callable[..., Tensor]) -> None:
    operands = [values(shape, seed).requires_grad_() for seed, shape in enumerate(shapes)]
    result = function(*operands)
    gradients = torch.autograd.grad(result, operands, values(result.shape, 7)) if result.requires_grad else ()
    call = "; ".join([op, words(integers), *map(words, shapes)])
    lines.append(call + " = " + "; ".join(map(digest, [result, *gradients])))


def save(name: str) -> None:
    Path(__file__).with_name(name).write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
