"""The networks of io.tadpole.examples.Networks in eager PyTorch, with its fused optimisers."""

import math
from collections.abc import Callable

import torch
import torch.nn.functional as F
from spec import Spec, Task, sample

CLASSES = 10


class Network:
    forward: Callable[[], torch.Tensor]
    optimiser: torch.optim.Optimizer
    clip: float | None = None

    def __init__(self, dtype: torch.dtype) -> None:
        self.dtype, self.drawn, self.parameters = dtype, 0, []

    def noise(self, scale: float, *shape: int) -> torch.Tensor:
        self.drawn += 1
        at = torch.arange(math.prod(shape)) + 1000 * self.drawn
        return (scale * (at * at % 1_000_003).double().sin()).view(shape).to(self.dtype)

    def trained(self, values: torch.Tensor) -> torch.Tensor:
        self.parameters.append(values.requires_grad_())
        return values

    def dense(self, inputs: int, outputs: int) -> Callable[[torch.Tensor], torch.Tensor]:
        weight = self.trained(self.noise(inputs**-0.5, inputs, outputs).T.contiguous())
        bias = self.trained(self.noise(inputs**-0.5, outputs))
        return lambda x: F.linear(x, weight, bias)

    def norm(self, width: int) -> Callable[[torch.Tensor], torch.Tensor]:
        gain, bias = (self.trained(make(width, dtype=self.dtype)) for make in (torch.ones, torch.zeros))
        return lambda x: F.layer_norm(x, [width], gain, bias)

    def batch_norm(self, channels: int) -> torch.nn.Module:
        layer = torch.nn.BatchNorm2d(channels, dtype=self.dtype)
        self.parameters += layer.parameters()
        return layer

    def step(self) -> float:
        logits = self.forward()
        loss = F.cross_entropy(logits, torch.arange(len(logits)) * 7 % logits.shape[1])
        del logits
        loss.backward()
        if self.clip:
            torch.nn.utils.clip_grad_norm_(self.parameters, self.clip)
        self.optimiser.step()
        self.optimiser.zero_grad()
        return loss.item()


def cnn(dtype: torch.dtype, images: int, side: int, channels: int, nchw: bool = False) -> Network:
    net, layout = Network(dtype), torch.contiguous_format if nchw else torch.channels_last
    pixels = net.noise(1, images, side, side, 3).permute(0, 3, 1, 2).contiguous(memory_format=layout)
    layers = [
        (net.trained(net.noise((9 * i) ** -0.5, o, i, 3, 3).contiguous(memory_format=layout)), net.batch_norm(o))
        for i, o in ((3, channels), (channels, 2 * channels))
    ]
    head = net.dense(side * side // 8 * channels, CLASSES)

    def forward() -> torch.Tensor:
        x = pixels
        for weight, norm in layers:
            x = F.max_pool2d(norm(F.conv2d(x, weight, padding=1)).relu_(), 2)
        return head(x.permute(0, 2, 3, 1).flatten(1))

    net.forward, net.optimiser = forward, torch.optim.SGD(net.parameters, 0.001, 0.9, nesterov=True, fused=True)
    return net


def lstm(dtype: torch.dtype, series: int, steps: int, inputs: int, hidden: int) -> Network:
    net = Network(dtype)
    x = net.noise(1, steps, series, inputs)
    layer = torch.nn.LSTM(inputs, hidden, dtype=dtype)
    for parameter in (layer.weight_ih_l0, layer.weight_hh_l0, layer.bias_ih_l0):
        parameter.data = net.noise(hidden**-0.5, *reversed(parameter.shape)).t().contiguous()
        net.trained(parameter)
    layer.bias_hh_l0.requires_grad_(False).zero_()
    head = net.dense(hidden, CLASSES)
    net.forward = lambda: head(layer(x)[1][0][0])
    net.optimiser, net.clip = torch.optim.Adam(net.parameters, 0.003, fused=True), 0.25
    return net


def transformer(dtype: torch.dtype, texts: int, tokens: int, width: int, words: int) -> Network:
    net = Network(dtype)
    ids = (torch.arange(texts * tokens) * 31 % words).view(texts, tokens)
    table, positions = net.trained(net.noise(1, words, width)), net.trained(net.noise(1, tokens, width))
    sizes = (width, 3 * width), (width, width), (width, 4 * width), (4 * width, width)
    layers = [(net.norm(width), net.norm(width), *(net.dense(*size) for size in sizes)) for _ in range(2)]
    last, head = net.norm(width), net.dense(width, words)

    def forward() -> torch.Tensor:
        x = F.embedding(ids, table) + positions
        for first, second, project, merge, expand, contract in layers:
            parts = (part.transpose(1, 2) for part in project(first(x)).view(texts, tokens, 3, 4, -1).unbind(2))
            x = x + merge(F.scaled_dot_product_attention(*parts, is_causal=True).transpose(1, 2).reshape(x.shape))
            x = x + contract(F.gelu(expand(second(x))))
        return head(last(x)).view(-1, words)

    net.forward, net.optimiser = forward, torch.optim.AdamW(net.parameters, 0.003, weight_decay=0.1, fused=True)
    return net


def prepare(spec: Spec) -> Task:
    make = {"training.cnn": cnn, "training.lstm": lstm, "training.transformer": transformer}[spec.kind]
    network = make(torch.float32, **spec.options, **({"nchw": True} if "nchw" in spec.words else {}))
    return network.step, lambda loss: sample([loss, network.step()])
