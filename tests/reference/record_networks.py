"""Prints networks.txt: PyTorch's loss at each of 50 steps, in float64, for the benchmark's networks at small sizes."""

import sys
from pathlib import Path

import torch

sys.path.insert(0, str(Path(__file__).parents[2] / "java/bench/src/main/python"))
from training_torch import cnn, lstm, transformer

torch.set_num_threads(1)
for make, sizes in [(cnn, (6, 8, 4)), (lstm, (6, 7, 5, 9)), (transformer, (3, 6, 16, 23))]:
    network, losses = make(torch.float64, *sizes), []
    for step in range(1, 51):
        # ND4J's Adam adds epsilon before it corrects the bias.
        network.optimiser.param_groups[0]["eps"] = 1e-8 / (1 - 0.999**step) ** 0.5
        losses.append(network.step())
    print(make.__name__, *(f"{loss:.10g}" for loss in losses))
