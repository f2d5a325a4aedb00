"""The pretrained models' weights and inputs, as topics.Models has them in Java."""

import ml_dtypes  # noqa: F401  Gives NumPy the type bfloat16.
import numpy as np
from huggingface_hub import try_to_load_from_cache
from safetensors.numpy import load_file
from spec import Skipped

Weights = dict[str, np.ndarray]

# SmolLM2's sizes, and the tokens that it has read before the one that is timed.
LAYERS, WIDTH, HEADS, KEY_HEADS, HEAD = 30, 576, 9, 3, 64
CONTEXT = 64


def load(name: str) -> Weights:
    file = try_to_load_from_cache(name, "model.safetensors")
    if not isinstance(file, str):
        raise Skipped(f"{name} is not here: run scripts/fetch-models all")
    return {key: value.astype(np.float32, copy=False) for key, value in load_file(file).items()}


def token_ids(batch: int, tokens: int) -> np.ndarray:
    return (1000 + np.arange(batch * tokens) * 7919 % 20000).reshape(batch, tokens)


def resnet() -> Weights:
    """Each convolution has the batch normalisation after it folded in."""
    weights = load("timm/resnet18.a1_in1k")
    for key in [key for key in weights if weights[key].ndim == 4]:
        name = key.removesuffix(".weight")
        norm = name.replace("conv", "bn").replace("downsample.0", "downsample.1")
        scale = weights[norm + ".weight"] / np.sqrt(weights[norm + ".running_var"] + np.float32(1e-5))
        weights[key] = weights[key] * scale[:, None, None, None]
        weights[name + ".bias"] = weights[norm + ".bias"] - weights[norm + ".running_mean"] * scale
    return weights


def resnet_blocks() -> list[tuple[str, int]]:
    """The name and the stride of each block."""
    return [(f"layer{stage}.{block}.", 2 if stage > 1 and block == 0 else 1) for stage in (1, 2, 3, 4) for block in (0, 1)]


def join(weights: Weights, pattern: str, joined: str, *parts: str) -> None:
    weights[pattern.format(joined)] = np.concatenate([weights.pop(pattern.format(part)) for part in parts])


def minilm() -> Weights:
    """Queries, keys and values come from one product."""
    weights = load("sentence-transformers/all-MiniLM-L6-v2")
    for layer in range(6):
        for kind in ("weight", "bias"):
            join(weights, f"encoder.layer.{layer}.attention.self.{{}}.{kind}", "qkv", "query", "key", "value")
    weights["positions"] = weights["embeddings.position_embeddings.weight"] + weights["embeddings.token_type_embeddings.weight"][0]
    return weights


def smollm() -> Weights:
    """Layers that read the same input are one product."""
    weights = load("HuggingFaceTB/SmolLM2-135M-Instruct")
    for layer in range(LAYERS):
        join(weights, f"model.layers.{layer}.self_attn.{{}}_proj.weight", "qkv", "q", "k", "v")
        join(weights, f"model.layers.{layer}.mlp.{{}}_proj.weight", "both", "gate", "up")
    angles = np.outer(np.arange(CONTEXT + 1), 1e5 ** (-np.arange(0, HEAD, 2) / HEAD))
    return weights | {"cos": np.cos(angles).astype(np.float32), "sin": np.sin(angles).astype(np.float32)}


def quantised(weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Bytes, and a scale for each row."""
    scales = np.abs(weight).max(1) / np.float32(127)
    return np.rint(weight / scales[:, None]).astype(np.int8), scales
