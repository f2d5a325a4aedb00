"""Records what PyTorch and Pillow give for convolution and its kin, in convolution.txt.gz. `digests` explains the lines."""

import itertools
import math
import random
from collections.abc import Callable

import numpy as np
import torch
import torch.nn.functional as F
from digests import Shape, Tensor, record, save
from PIL import Image

dice = random.Random(16)


def shape_in(last: int, batch: int, channels: int, sizes: Shape) -> list[int]:
    return [batch, *sizes, channels] if last else [batch, channels, *sizes]


def in_format(last: int, function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    return (lambda x, *rest: function(x.movedim(-1, 1), *rest).movedim(1, -1)) if last else function


def weights_shape(layout: int, outputs: int, inputs: int, taps: Shape) -> list[int]:
    return [[*taps, inputs, outputs], [outputs, inputs, *taps], [outputs, *taps, inputs]][layout]


def as_torch(layout: int, weights: Tensor) -> Tensor:
    return [weights.movedim((-1, -2), (0, 1)), weights, weights.movedim(-1, 1)][layout]


class Window:
    """A window of random sizes over an input that it fits."""

    def __init__(self, rank: int, modes: Shape = (0, 0, 1, 2), pools: bool = False) -> None:
        def some(*choices: int) -> list[int]:
            return [dice.choice(choices) for _ in range(rank)]

        self.taps, self.strides, self.dilations = some(1, 2, 3, 3, 4), some(1, 1, 2, 3), some(1, 1, 1, 2, 3)
        self.pads = [dice.randint(0, taps // 2 if pools else 3) for taps in self.taps]
        self.mode, self.last = dice.choice(modes), dice.randint(0, 1)
        self.sizes = [reach + dice.randint(0, [40, 12, 3][rank - 1]) for reach in self.reaches()]

    def reaches(self) -> list[int]:
        return [(taps - 1) * dilation + 1 for taps, dilation in zip(self.taps, self.dilations)]

    def integers(self) -> list[int]:
        return [*self.taps, *self.strides, *self.pads, *self.dilations, self.mode]

    def pad(self, x: Tensor, value: float = 0.0) -> Tensor:
        widths: list[int] = []
        for size, reach, stride, pad in zip(x.shape[2:], self.reaches(), self.strides, self.pads):
            same = max((size - 1) // stride * stride + reach - size, 0)
            widths = [[pad, pad], [same // 2, same - same // 2], [reach - 1, 0]][self.mode] + widths
        return F.pad(x, widths, value=value)

    def convolve(self, x: Tensor, weights: Tensor, bias: Tensor | None, groups: int) -> Tensor:
        convolution = [F.conv1d, F.conv2d, F.conv3d][len(self.taps) - 1]
        return convolution(self.pad(x), weights, bias, self.strides, 0, self.dilations, groups)


def convolution(w: Window, batch: int, groups: int, inputs: int, outputs: int) -> None:
    layout, bias = dice.randrange(3), [[groups * outputs]] * (dice.random() < 0.7)
    shapes = [shape_in(w.last, batch, groups * inputs, w.sizes), weights_shape(layout, groups * outputs, inputs, w.taps)]
    function = in_format(w.last, lambda x, weights, b=None: w.convolve(x, as_torch(layout, weights), b, groups))
    record(f"conv{len(w.taps)}d", [*w.integers(), w.last, layout, groups], shapes + bias, function)


def transposed(w: Window, groups: int, inputs: int, outputs: int) -> None:
    rank, layout = len(w.taps), dice.randrange(3)
    extra = [dice.randrange(stride) for stride in w.strides]
    sizes = [dice.randint(1, 4) + 2 * pad for pad in w.pads]
    shapes = [shape_in(w.last, 2, groups * inputs, sizes), weights_shape(layout, groups * inputs, outputs, w.taps)]

    def function(x: Tensor, weights: Tensor, bias: Tensor) -> Tensor:
        transpose = [F.conv_transpose2d, F.conv_transpose3d][rank - 2]
        return transpose(x, as_torch(layout, weights), bias, w.strides, w.pads, extra, groups, w.dilations)

    integers = [*w.integers(), w.last, layout, groups, *extra]
    record(f"deconv{rank}d", integers, [*shapes, [groups * outputs]], in_format(w.last, function))


def depthwise(w: Window, channels: int, times: int) -> None:
    layout = dice.randrange(3)

    def each(x: Tensor, weights: Tensor, bias: Tensor | None) -> Tensor:
        return w.convolve(x, as_torch(layout, weights).transpose(0, 1).reshape(-1, 1, *w.taps), bias, channels)

    def separable(x: Tensor, weights: Tensor, points: Tensor, bias: Tensor) -> Tensor:
        return F.conv2d(each(x, weights, None), as_torch(layout, points), bias)

    integers = [*w.integers(), w.last, layout, 0]
    shapes = [shape_in(w.last, 2, channels, w.sizes), weights_shape(layout, times, channels, w.taps)]
    record("depthwise", integers, [*shapes, [channels * times]], in_format(w.last, each))
    points = weights_shape(layout, 5, channels * times, [1, 1])
    record("separable", integers, [*shapes, points, [5]], in_format(w.last, separable))


def pooling(w: Window, channels: int) -> None:
    rank, counts_padding = len(w.taps), dice.randint(0, 1)
    shapes, largest = [shape_in(w.last, 2, channels, w.sizes)], [F.max_pool2d, F.max_pool3d][rank - 2]
    function = in_format(w.last, lambda x: largest(w.pad(x, -math.inf), w.taps, w.strides, 0, w.dilations))
    record(f"maxpool{rank}d", [*w.integers(), 0, w.last], shapes, function)
    if rank == 2 and w.mode == 0 and not w.last:
        planes = torch.arange(channels).reshape(-1, 1, 1) * math.prod(w.sizes)
        places = lambda x: F.max_pool2d_with_indices(x, w.taps, w.strides, w.pads, w.dilations)[1] + planes
        record("argmax", [*w.integers(), 0, 0], shapes, places)

    def mean(x: Tensor) -> Tensor:
        if w.mode == 0 and max(w.dilations) == 1:
            return [F.avg_pool2d, F.avg_pool3d][rank - 2](x, w.taps, w.strides, w.pads, False, bool(counts_padding))
        sums = lambda x: w.convolve(x, torch.ones(channels, 1, *w.taps).double(), None, channels)
        return sums(x) / (math.prod(w.taps) if counts_padding else sums(torch.ones_like(x)))

    record(f"avgpool{rank}d", [*w.integers(), counts_padding, w.last], shapes, in_format(w.last, mean))


def plain(taps: int, stride: int, pad: int, size: Shape, last: int) -> Window:
    w = Window(2)
    w.taps, w.strides, w.pads, w.dilations = [taps] * 2, [stride] * 2, [pad] * 2, [1, 1]
    w.mode, w.last, w.sizes = 0, last, list(size)
    return w


def convolutions() -> None:
    channels = [(1, 1, 1), (1, 3, 17), (1, 5, 7), (2, 3, 2), (3, 2, 9), (19, 1, 1), (3, 1, 2), (2, 1, 9), (4, 2, 1)]
    for rank, groups in itertools.product([1, 2, 2, 3], channels):
        convolution(Window(rank), dice.randint(1, 2), *groups)
    # More terms than one pass takes, more pixels than one block or slice, and both sizes of Winograd's patches.
    convolution(plain(3, 1, 1, [7, 9], 1), 2, 1, 32, 35)
    convolution(plain(3, 1, 0, [5, 6], 0), 1, 1, 144, 128)
    convolution(plain(3, 1, 1, [27, 29], 1), 3, 1, 2, 16)
    convolution(plain(7, 2, 3, [23, 25], 0), 1, 1, 3, 32)
    convolution(plain(1, 2, 0, [6, 5], 1), 1, 1, 300, 16)
    convolution(plain(3, 1, 0, [6, 7], 1), 1, 32, 1, 1)
    for rank, groups in itertools.product([2, 3], channels):
        transposed(Window(rank, [0]), *groups)
    for sizes in [(1, 3), (16, 1), (21, 1), (5, 2), (2, 8)]:
        depthwise(Window(2), *sizes)


def windows() -> None:
    for rank, channels in itertools.product([2, 2, 2, 3], [1, 3, 11]):
        pooling(Window(rank, [0, 0, 1], pools=True), channels)
    for window, last in itertools.product([(2, 2, 0), (3, 2, 1), (3, 1, 1)], [0, 1]):
        pooling(plain(*window, [11, 20], last), 9)
    for last, (sizes, wanted) in itertools.product([0, 1], [([7, 70], [1, 1]), ([7, 5], [3, 8]), ([3, 5, 4], [2, 2, 3])]):
        mean = [F.adaptive_avg_pool2d, F.adaptive_avg_pool3d][len(sizes) - 2]
        shapes = [shape_in(last, 2, 9, sizes)]
        record("adaptive", [last, *wanted], shapes, in_format(last, lambda x: mean(x, wanted)))
        scales = [3, 1, 2][: len(sizes)]
        record("upsample", [last, *scales], shapes, in_format(last, lambda x: F.interpolate(x, scale_factor=scales)))
    for w in [Window(2, [0]) for _ in range(4)]:
        places = [(n + 2 * p - r) // s + 1 for n, p, r, s in zip(w.sizes, w.pads, w.reaches(), w.strides)]
        window, columns = (w.taps, w.dilations, w.pads, w.strides), [2, 3, *w.taps, *places]
        record("im2col", w.integers(), [[2, 3, *w.sizes]], lambda x: F.unfold(x, *window).reshape(columns))
        fold = lambda x: F.fold(x.reshape(2, -1, math.prod(places)), w.sizes, *window)
        record("col2im", [*w.integers(), *w.sizes], [columns], fold)


def normalisations() -> None:
    for shape, axis in [([7, 5], 1), ([3, 4, 5, 7], 1), ([3, 5, 7, 19], 3), ([70, 2, 23, 21], 1), ([9, 31, 29, 9], 3)]:
        each, last = [shape[axis]], axis == 3
        own = lambda x, gamma, beta: F.batch_norm(x, None, None, gamma, beta, True, eps=1e-3)
        record("batchNormTraining", [axis], [shape, each, each], in_format(last, own))
    for radius in [0, 2, 9]:
        size = 2 * radius + 1
        response = in_format(1, lambda x: F.local_response_norm(x, size, 0.3 * size, 0.75, 2.0))
        record("lrn", [radius], [[2, 3, 2, 7]], response)


def with_pillow(x: Tensor, size: Shape, method: Image.Resampling) -> Tensor:
    planes = [Image.fromarray(plane.detach().float().numpy()).resize((size[1], size[0]), method) for plane in x[0]]
    return torch.from_numpy(np.stack(planes))[None]


def resizing() -> None:
    """The methods are numbered as in ImageResizeMethod."""
    for (sizes, wanted), antialias in itertools.product([([13, 6], [5, 11]), ([2, 90], [7, 2]), ([9, 1], [9, 3])], [0, 1]):
        for method, mode in enumerate(["bilinear", "nearest-exact", "bicubic", "area"]):
            smooths = bool(antialias) and mode.startswith("bi")
            function = in_format(1, lambda x: F.interpolate(x, wanted, mode=mode, antialias=smooths))
            record("resize", [*wanted, method, antialias], [[2, *sizes, 3]], function)
    for method, resampling in [(0, Image.BILINEAR), (2, Image.BICUBIC), (5, Image.LANCZOS)]:
        record("pillow", [8, 23, method, 1], [[1, 31, 10, 3]], in_format(1, lambda x: with_pillow(x, [8, 23], resampling)))
    for mode in ["bilinear", "bicubic"]:
        corners = in_format(1, lambda x: F.interpolate(x, [4, 13], mode=mode, align_corners=True))
        record(mode + "Corners", [4, 13], [[2, 9, 5, 3]], corners)


for topic in [convolutions, windows, normalisations, resizing]:
    topic()
save("convolution.txt.gz")
