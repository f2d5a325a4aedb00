"""PyTorch's side of the topic Layers."""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from spec import Spec, Task, sample

context = torch.inference_mode


def search(table: torch.Tensor, query: torch.Tensor, as_row: bool) -> Callable[[], torch.Tensor]:
    if table.dtype == torch.int8:
        row = query[None]
        return (lambda: torch._int_mm(row, table.T)) if as_row else (lambda: torch._int_mm(table, row.T))
    return (lambda: F.linear(query, table)) if as_row else (lambda: table @ query)


def prepare(spec: Spec) -> Task:
    a, b, *rest = map(torch.from_numpy, spec.operands())
    if spec.kind == "layers.search":
        call = search(a, b, "row" in spec.words)
    elif spec.kind == "layers.attention":
        call = lambda: F.scaled_dot_product_attention(a, b, rest[0], is_causal=True)
    else:
        images, weights = a.permute(0, 3, 1, 2), b.contiguous(memory_format=torch.channels_last)
        call = lambda: F.conv2d(images, weights, padding=1).permute(0, 2, 3, 1)
    return call, lambda result: sample(result.numpy())
