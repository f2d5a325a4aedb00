"""Inputs and digests, as Spec, Operand and Task have them in Java."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

TYPES = {"f16": np.float16, "f32": np.float32, "f64": np.float64, "i8": np.int8, "i32": np.int32, "i64": np.int64}
SAMPLES = 500

# The call to time, and the function that makes a digest of its result.
Task = tuple[Callable[[], Any], Callable[[Any], list[float]]]


class Skipped(Exception):
    """A row needs something, such as a model, that this machine does not have."""


def hashes(seed, start, stop):
    bits = np.arange(start, stop, dtype=np.uint32) + np.uint32(seed * 0x9E3779B9 % 2**32)
    bits = (bits ^ (bits >> 16)) * np.uint32(0x85EBCA6B)
    bits = (bits ^ (bits >> 13)) * np.uint32(0xC2B2AE35)
    return (bits ^ (bits >> 16)) >> 8


def floats(seed, *shape):
    values = np.empty(math.prod(shape), np.float32)
    for start in range(0, values.size, 2**15):
        block = values[start : start + 2**15]
        block[:] = hashes(seed, start, start + block.size).astype(np.float32) * np.float32(2**-23) - 1
    return values.reshape(shape)


def sample(result):
    values = np.asarray(result)
    steps = np.arange(min(values.size, SAMPLES))
    positions = steps if values.size <= SAMPLES else steps * 2654435761 % values.size
    return [values.size, *values.flat[positions].astype(float).tolist()]


class Spec:
    def __init__(self, words):
        self.kind, self.words = words[0], words
        self.options = {name: int(value) for name, value in (word.split("=") for word in words if "=" in word)}

    def operands(self):
        return [operand(seed, *word.split(":")) for seed, word in enumerate(self.words) if ":" in word]


def operand(seed, dtype, sizes, traits=""):
    values = floats(seed, *map(int, sizes.split("x")))
    if dtype.startswith("i"):
        values *= 100
    if "p" in traits:
        values += 1.5
    if "d" in traits:
        values = np.triu(values) + np.triu(values, 1).T + len(values) * np.eye(len(values), dtype=np.float32)
    values = values.astype(TYPES[dtype], order="F" if "f" in traits else "C", copy=False)
    return np.repeat(values, 2, axis=-1)[..., ::2] if "s" in traits else values


def encoder_weights(width, hidden):
    """Weights and biases in the order that EncoderLayer asks for them."""
    sizes = [(width, 3 * width), (width, width), (width, hidden), (hidden, width)]
    return [
        (
            floats(2 + 2 * layer, rows, columns) / np.float32(math.sqrt(rows)),
            floats(3 + 2 * layer, columns) / np.float32(math.sqrt(rows)),
        )
        for layer, (rows, columns) in enumerate(sizes)
    ]


def digits_inputs():
    """The pixels, the one-hot targets and the first weights, as in Programs."""
    table = np.loadtxt("digits.csv", np.float32, delimiter=",")[:1438]
    targets = np.eye(10, dtype=np.float32)[table[:, 64].astype(int)]
    return table[:, :64] / 16, targets, floats(1, 64, 128), floats(2, 128, 10)


def kalman_model():
    """The transition, the observation, and the noise of each, as in KalmanFilter."""
    return np.eye(6) + 0.1 * np.eye(6, k=3), np.eye(3, 6), 0.01 * np.eye(6), 0.25 * np.eye(3)
