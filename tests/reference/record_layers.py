"""Records what PyTorch gives for the layers of a transformer, in layers.txt.gz. `digests` explains the lines."""

import itertools
import math

import torch
import torch.nn.functional as F
from digests import Tensor, record, save, values


def linear() -> None:
    """The activations are numbered as in FusedActivation."""
    activations = [lambda x: x, F.relu, F.gelu, F.silu, torch.tanh]
    sizes = [([1], 1), ([5], 3), ([1, 1100], 17), ([3, 67], 32), ([4, 300], 7), ([2, 9, 13], 35), ([131, 6], 16)]
    for number, (shape, outputs) in enumerate(sizes):
        for kind in sorted({0, number % 5}):
            shapes = [shape, [shape[-1], outputs], [outputs]][: 3 - (number + kind) % 2]
            record("linear", [kind], shapes, lambda x, w, b=None: activations[kind](F.linear(x, w.T, b)))
    record("exactGelu", [0], [[3, 301]], F.gelu)


def norms() -> None:
    for shape in [[3], [2, 3, 37], [700, 100]]:
        row = shape[-1:]
        record("layerNorm", [0], [shape, row, row], lambda x, gain, bias: F.layer_norm(x, row, gain, bias, 1e-3))
        record("rmsNorm", [0], [shape, row], lambda x, gain: F.rms_norm(x, row, gain, 1e-3))


def rope(x: Tensor, start: int) -> Tensor:
    positions, features = x.shape[-2:]
    angles = torch.arange(start, start + positions).double()[:, None] / 1e4 ** (torch.arange(0, features, 2).double() / features)
    turned = torch.complex(*x.chunk(2, -1)) * torch.polar(torch.ones_like(angles), angles)
    return torch.cat([turned.real, turned.imag], -1)


def positions() -> None:
    for shape, start in [([1, 2], 0), ([2, 3, 5, 22], 0), ([3, 1, 64], 8000)]:
        record("rope", [start], [shape], lambda x: rope(x, start))
    ids = [4, 0, 4, 6, 1, 4]
    record("embedding", ids, [[7, 19]], lambda table: F.embedding(torch.tensor(ids).reshape(2, 3), table))


def attention() -> None:
    """The integers are whether it is causal, and the shape of a BOOL mask. A fourth operand is a mask that is added."""
    sizes = [(1, 1, 1, 1, 1, 1, 1), (2, 3, 3, 5, 7, 9, 4), (1, 6, 2, 1, 70, 32, 19), (1, 4, 2, 19, 19, 17, 32)]
    sizes += [(1, 2, 1, 9, 201, 3, 5), (2, 1, 1, 21, 6, 200, 2), (2, 2, 2, 3, 2, 16, 16)]
    for (batch, heads, key_heads, queries, keys, depth, width), causal in itertools.product(sizes, [0, 1]):
        shapes = [[batch, heads, queries, depth], [batch, key_heads, keys, depth], [batch, key_heads, keys, width]]
        seen = torch.ones(queries, keys).tril(keys - queries if causal else keys) > 0

        def attend(q: Tensor, k: Tensor, v: Tensor, added: Tensor) -> Tensor:
            return F.scaled_dot_product_attention(q, k, v, added.where(seen, -math.inf), enable_gqa=True)

        record("attention", [causal], shapes, lambda *x: attend(*x, torch.zeros(1).double()))
        record("attention", [causal], [*shapes, [[heads, queries, keys], [keys]][causal]], attend)
        hiding = [[batch, 1, 1, keys], [queries, keys]][causal]
        added = torch.zeros(1).double().where(values(hiding, 6) > -0.5, -math.inf)
        record("attention", [causal, *hiding], shapes, lambda *x: attend(*x, added))


for topic in [linear, norms, positions, attention]:
    topic()
save("layers.txt.gz")
