"""Writes recurrent.npz: PyTorch's LSTM and GRU, and its losses, with their gradients. Needs PyTorch."""

from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

torch.manual_seed(0)
torch.set_default_dtype(torch.float64)
recorded: dict[str, np.ndarray] = {}


def keep(case: str, **arrays: torch.Tensor) -> None:
    recorded.update({f"{case}.{name}": array.detach().numpy() for name, array in arrays.items()})


def layer(case: str, kind: type, both_ways: bool, lengths: list[int]) -> None:
    batch, times, features, units = len(lengths), max(lengths), 3, 5
    net = kind(features, units, batch_first=True, bidirectional=both_ways)
    x = torch.randn(batch, times, features, requires_grad=True)
    first = torch.randn(2, 1 + both_ways, batch, units, requires_grad=True)
    packed = pack_padded_sequence(x, lengths, batch_first=True, enforce_sorted=False)
    y, last = net(packed, tuple(first) if kind is torch.nn.LSTM else first[0])
    y = pad_packed_sequence(y, batch_first=True)[0]
    results = [y, *(state.squeeze(0) for state in (last if kind is torch.nn.LSTM else [last]))]
    sum((result**3).sum() for result in results).backward()
    keep(case, x=x, dx=x.grad, lengths=torch.tensor(lengths), **dict(zip(["y", "lastH", "lastC"], results)))
    for name, value, gradient in zip("hc", first, first.grad):
        keep(case, **{name: value.squeeze(0), f"d{name}": gradient.squeeze(0)})
    for name, own in dict(w="weight_ih", r="weight_hh", b="bias_ih", rb="bias_hh").items():
        parts = [getattr(net, f"{own}_l0{way}") for way in ["", "_reverse"][: 1 + both_ways]]
        keep(case, **{name: torch.stack([part.t() for part in parts]).squeeze(0)})
        keep(case, **{f"d{name}": torch.stack([part.grad.t() for part in parts]).squeeze(0)})


def losses() -> None:
    x, y = torch.randn(3, 7, requires_grad=True), torch.rand(3, 7)
    classes, counts = torch.tensor([6, 0, 2]), torch.randint(2, 6, (3, 7)).double()
    chances = y / y.sum(1, keepdim=True)
    logits = torch.randn(4, 6, 5, requires_grad=True)
    labels = torch.tensor([[1, 1, 4], [2, 3, 0], [0, 0, 0], [3, 1, 3]])
    label_lengths, logit_lengths = torch.tensor([3, 2, 0, 3]), torch.tensor([6, 4, 3, 3])
    keep("loss", x=x, y=y, classes=classes, counts=counts, chances=chances)
    keep("ctc", x=logits, labels=labels, labelLengths=label_lengths, logitLengths=logit_lengths)
    logs = logits.log_softmax(2).transpose(0, 1)
    for name, loss in dict(
        squared=F.mse_loss(x, y),
        absolute=F.l1_loss(x, y),
        huber=F.huber_loss(x, y, delta=0.7),
        poisson=F.poisson_nll_loss(x, counts, full=True),
        sigmoid=F.binary_cross_entropy_with_logits(x, y),
        softmax=F.cross_entropy(x, chances, label_smoothing=0.1),
        sparse=F.cross_entropy(x, classes, reduction="none"),
        ctc=F.ctc_loss(logs, labels, logit_lengths, label_lengths, reduction="none"),
    ).items():
        keep(name, loss=loss, dx=torch.autograd.grad(loss.sum(), logits if name == "ctc" else x)[0])


for name, kind in dict(lstm=torch.nn.LSTM, gru=torch.nn.GRU).items():
    layer(f"{name}.one", kind, False, [4] * 7)
    layer(f"{name}.both", kind, True, [2, 5, 1])
losses()
np.savez_compressed(Path(__file__).with_name("recurrent.npz"), **recorded)
