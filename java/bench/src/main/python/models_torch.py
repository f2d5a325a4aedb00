"""The pretrained models in PyTorch, written as bare functions, which are faster than its modules."""

from collections.abc import Callable

import models
import numpy as np
import torch
import torch.nn.functional as F
from models import CONTEXT, HEAD, HEADS, KEY_HEADS, LAYERS, WIDTH
from spec import Spec, sample

context = torch.inference_mode

Work = Callable[[], torch.Tensor]
Layer = Callable[[torch.Tensor], torch.Tensor]


def tensors(weights: models.Weights) -> dict[str, torch.Tensor]:
    return {name: torch.tensor(array) for name, array in weights.items()}


def resnet(image: np.ndarray) -> Work:
    """oneDNN's convolutions, on weights in its own layout and with the sum and the ReLU fused."""
    w = tensors(models.resnet())
    image = torch.tensor(image).permute(0, 3, 1, 2)
    packed = {}

    def conv(x: torch.Tensor, name: str, stride: int, relu: bool = True, plus: torch.Tensor | None = None) -> torch.Tensor:
        geometry = [w[name + ".weight"].shape[2] // 2] * 2, [stride] * 2, [1, 1], 1
        if name not in packed:
            packed[name] = torch.ops.mkldnn._reorder_convolution_weight(w[name + ".weight"], *geometry, x.shape)
        layer = packed[name], w[name + ".bias"], *geometry
        if plus is None:
            return torch.ops.mkldnn._convolution_pointwise(x, *layer, "relu" if relu else "none", [], "")
        return torch.ops.mkldnn._convolution_pointwise_.binary(plus, x, *layer, "add", None, "relu", [], "")

    def logits() -> torch.Tensor:
        x = F.max_pool2d(conv(image, "conv1", 2), 3, 2, 1)
        for name, stride in models.resnet_blocks():
            shortcut = x if stride == 1 else conv(x, name + "downsample.0", 2, relu=False)
            x = conv(conv(x, name + "conv1", stride), name + "conv2", 1, plus=shortcut)
        return F.linear(x.mean((2, 3)), w["fc.weight"], w["fc.bias"])

    return logits


def packed_linear(weight: torch.Tensor, bias: torch.Tensor | None, rows: int, gelu: bool = False) -> Layer:
    """oneDNN's product, on weights in its own layout."""
    packed = torch.ops.mkldnn._reorder_linear_weight(weight, rows)
    return lambda x: torch.ops.mkldnn._linear_pointwise(x, packed, bias, "gelu" if gelu else "none", [], "none" if gelu else "")


def minilm(batch: int, tokens: int, plain: bool) -> Work:
    w = tensors(models.minilm())
    ids = torch.tensor(models.token_ids(batch, tokens))

    def dense(name: str) -> Layer:
        weight, bias, gelu = w[name + ".weight"], w[name + ".bias"], "intermediate" in name
        if plain:
            return lambda x: F.gelu(F.linear(x, weight, bias)) if gelu else F.linear(x, weight, bias)
        return packed_linear(weight, bias, batch * tokens, gelu)

    def norm(x: torch.Tensor, name: str) -> torch.Tensor:
        return F.layer_norm(x, [384], w[name + ".LayerNorm.weight"], w[name + ".LayerNorm.bias"], 1e-12)

    parts = "attention.self.qkv", "attention.output.dense", "intermediate.dense", "output.dense"
    layers = [(name, *(dense(name + part) for part in parts)) for name in (f"encoder.layer.{i}." for i in range(6))]

    def embed() -> torch.Tensor:
        x = norm(F.embedding(ids, w["embeddings.word_embeddings.weight"]).add_(w["positions"][:tokens]), "embeddings")
        for name, project, merge, expand, contract in layers:
            attended = F.scaled_dot_product_attention(*project(x).view(batch, tokens, 3, 12, 32).permute(2, 0, 3, 1, 4))
            x = norm(merge(attended.transpose(1, 2).reshape(x.shape)).add_(x), name + "attention.output")
            x = norm(contract(expand(x)).add_(x), name + "output")
        return F.normalize(x.mean(1))

    return embed


def smollm(precision: str, plain: bool) -> Work:
    weights = models.smollm()
    dtype = torch.bfloat16 if precision == "bfloat16" else torch.float32
    w = {name: torch.tensor(array, dtype=dtype) for name, array in weights.items() if "proj" not in name}

    def dense(name: str) -> Layer:
        weight = torch.tensor(weights[name + ".weight"], dtype=dtype)
        if precision == "int8":
            # Faster than _weight_int8pack_mm, as it rounds its input to bytes too.
            scales = torch.tensor(models.quantised(weight.numpy())[1])
            zeros = torch.zeros(len(scales), dtype=torch.int64)
            packed = torch.ops.quantized.linear_prepack(torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8), None)
            return lambda x: torch.ops.quantized.linear_dynamic(x, packed, True)
        return (lambda x: F.linear(x, weight)) if plain or dtype == torch.bfloat16 else packed_linear(weight, None, 1)

    def norm(x: torch.Tensor, name: str) -> torch.Tensor:
        return F.rms_norm(x, [WIDTH], w[name + ".weight"], 1e-5)

    parts = "self_attn.qkv_proj", "self_attn.o_proj", "mlp.both_proj", "mlp.down_proj"
    layers = [(name, *(dense(name + part) for part in parts)) for name in (f"model.layers.{i}." for i in range(LAYERS))]
    head = dense("model.embed_tokens")
    cos, sin = torch.cat([w["cos"], w["cos"]], 1), torch.cat([-w["sin"], w["sin"]], 1)
    cache = torch.zeros(LAYERS, 2, 1, KEY_HEADS, CONTEXT + 1, HEAD, dtype=dtype)

    def forward(ids: torch.Tensor, start: int) -> torch.Tensor:
        end = start + len(ids)
        x = F.embedding(ids, w["model.embed_tokens.weight"])
        for (name, project, merge, expand, contract), (keys, values) in zip(layers, cache):
            heads = project(norm(x, name + "input_layernorm")).view(1, len(ids), -1, HEAD).transpose(1, 2)
            turned = heads[:, : HEADS + KEY_HEADS]
            turned = torch.addcmul(turned * cos[start:end], turned.roll(HEAD // 2, -1), sin[start:end])
            keys[:, :, start:end], values[:, :, start:end] = turned[:, HEADS:], heads[:, HEADS + KEY_HEADS :]
            attended = F.scaled_dot_product_attention(
                turned[:, :HEADS], keys[:, :, :end], values[:, :, :end], is_causal=start == 0, enable_gqa=True
            )
            x = merge(attended.transpose(1, 2).reshape(x.shape)).add_(x)
            gate, up = expand(norm(x, name + "post_attention_layernorm")).chunk(2, 1)
            x = contract(F.silu(gate).mul_(up)).add_(x)
        return head(norm(x[-1:], "model.norm")).float()

    ids = torch.tensor(models.token_ids(1, CONTEXT + 1)[0])
    forward(ids[:CONTEXT], 0)
    return lambda: forward(ids[CONTEXT:], CONTEXT)


def prepare(spec: Spec) -> tuple[Work, Callable[[torch.Tensor], list[float]]]:
    if spec.kind == "models.resnet":
        return resnet(*spec.operands()), sample
    if spec.kind == "models.minilm":
        return minilm(spec.options["batch"], spec.options["tokens"], "plain" in spec.words), sample
    return smollm(spec.words[1], "plain" in spec.words), sample
