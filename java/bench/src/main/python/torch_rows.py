"""The rows for PyTorch on the CPU, in eager mode without gradients, with its fused layers where it has them."""

from functools import partial

import torch
import torch.nn.functional as F
from spec import digits_inputs, encoder_weights, kalman_model, sample

# The worker prepares and times a module's rows inside its context.
context = torch.inference_mode


def describe():
    return f"PyTorch {torch.__version__} on the CPU" + (" with MKL" if torch.backends.mkl.is_available() else "")


set_threads = torch.set_num_threads


def tensor(array):
    """A copy with the same strides, in memory that PyTorch has aligned."""
    source = torch.from_numpy(array)
    return torch.empty_strided(source.shape, source.stride(), dtype=source.dtype).copy_(source)


def digits(pixels, targets, w1, w2):
    w1, b1, w2, b2 = w1 / 8, torch.zeros(128), w2 / 8, torch.zeros(10)
    for _ in range(60):
        for x, y in zip(pixels.split(32), targets.split(32)):
            hidden = torch.addmm(b1, x, w1).tanh_()
            error = torch.addmm(b2, hidden, w2).softmax(1).sub_(y).mul_(0.3 / len(x))
            back = error.mm(w2.T)
            back.addcmul_(back, hidden * hidden, value=-1)
            w2.addmm_(hidden.T, error, alpha=-1)
            b2.sub_(error.sum(0))
            w1.addmm_(x.T, back, alpha=-1)
            b1.sub_(back.sum(0))
    return w2


def encoder(x, heads, weights, gain, bias):
    tokens, width = x.shape

    def dense(x, layer):
        return torch.addmm(weights[layer][1], x, weights[layer][0])

    q, k, v = dense(x, 0).view(1, tokens, 3, heads, -1).permute(2, 0, 3, 1, 4)
    attended = F.scaled_dot_product_attention(q, k, v).transpose(1, 2).reshape(tokens, width)
    x = F.layer_norm(dense(attended, 1).add_(x), [width], gain, bias)
    return F.layer_norm(dense(dense(x, 2).relu_(), 3).add_(x), [width], gain, bias)


def k_means(points, clusters, iterations):
    centres = points[:clusters]
    for _ in range(iterations):
        nearest = torch.addmm(centres.square().sum(1), points, centres.T, beta=-0.5).argmax(1)
        counts = torch.bincount(nearest, minlength=clusters).clamp_(min=1)
        centres = torch.zeros_like(centres).index_add_(0, nearest, points).div_(counts[:, None])
    return centres


def search(units, queries):
    return torch.stack([torch.mv(units, query).topk(10).indices for query in queries])


def kalman(positions, f, h, q, r):
    x, p, ft, ht = torch.zeros(6, dtype=f.dtype), torch.eye(6, dtype=f.dtype), f.T, h.T
    for z in positions:
        x = f.mv(x)
        p = torch.addmm(q, f.mm(p), ft)
        cross = p.mm(ht)
        gain = cross.mm(torch.addmm(r, h, cross).inverse())
        x.addmv_(gain, torch.addmv(z, h, x, alpha=-1))
        p.addmm_(gain, h.mm(p), alpha=-1)
    return x


PLAIN = {
    "add": torch.add,
    "addRow": torch.add,
    "mmul": torch.matmul,
    "matmul": torch.bmm,
    "exp": torch.exp,
    "log": torch.log,
    "tanh": torch.tanh,
    "sigmoid": torch.sigmoid,
    "softmax": partial(torch.softmax, dim=-1),
    "fused": lambda a, b, c: torch.addcmul(c, a, b).tanh_(),
    "toFloat": torch.Tensor.float,
    "transpose": lambda a: a.T.contiguous(),
    "nhwc": lambda a: a.permute(0, 2, 3, 1).contiguous(),
    "sort": torch.msort,
    "solve": torch.linalg.solve,
    "cholesky": torch.linalg.cholesky,
}
ALONG = {"sum": torch.sum, "max": torch.amax, "argMax": torch.argmax, "std": torch.std}
FACTORS = {"qr": (torch.linalg.qr, 1), "svd": (torch.linalg.svd, 1), "eigen": (torch.linalg.eigh, 0)}


def prepare(spec):
    """Returns the call to time, and the function that makes a digest of its result."""
    kind, options = spec.kind, spec.options
    if kind == "digits":
        return partial(digits, *map(tensor, digits_inputs())), sample
    a, *others = map(tensor, spec.operands())
    if kind in PLAIN:
        return partial(PLAIN[kind], a, *others), sample
    if kind in ALONG:
        return partial(ALONG[kind], a, *([options["axis"]] if "axis" in options else [])), sample
    if kind in FACTORS:
        decompose, checked = FACTORS[kind]
        return partial(decompose, a), lambda parts: sample(parts[checked].abs())
    if kind == "randn":
        return partial(torch.randn, a.numel()), lambda x: sample([x.mean().item(), x.std().item()])
    if kind == "fft":
        return partial(torch.fft.fft, torch.complex(a, *others)), lambda spectrum: sample(spectrum.real + spectrum.imag)
    if kind == "encoder":
        width = a.shape[1]
        weights = [list(map(tensor, layer)) for layer in encoder_weights(width, options["hidden"])]
        return partial(encoder, a, options["heads"], weights, torch.ones(width), torch.zeros(width)), sample
    calls = {
        "getRow": lambda: partial(a.select, 0, 2),
        "kmeans": lambda: partial(k_means, a, options["clusters"], options["iterations"]),
        "search": lambda: partial(search, F.normalize(a), *others),
        "kalman": lambda: partial(kalman, a, *map(tensor, kalman_model())),
    }
    return calls[kind](), sample
