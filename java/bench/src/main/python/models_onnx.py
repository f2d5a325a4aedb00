"""The rows for ONNX Runtime. Each graph is built from its fused operators, as its own optimisers would leave it."""

from collections.abc import Callable

import models
import numpy as np
import onnx_rows
import onnxruntime as ort
from models import CONTEXT, HEAD, HEADS, KEY_HEADS, LAYERS
from onnx import TensorProto, helper, numpy_helper
from spec import Spec, sample

FUSED = {"Attention", "BiasGelu", "GroupQueryAttention", "MatMulNBits", "QuickGelu", "SkipLayerNormalization", "SkipSimplifiedLayerNormalization"}


class Graph:
    def __init__(self) -> None:
        self.nodes, self.constants = [], []

    def node(self, op: str, *operands: str | np.ndarray, outputs: list[str] | None = None, **attributes: object) -> str:
        """Adds a node, and returns the name of its first output. An array becomes a constant."""
        names = []
        for operand in operands:
            if isinstance(operand, np.ndarray):
                self.constants.append(numpy_helper.from_array(operand, f"c{len(self.constants)}"))
            names.append(self.constants[-1].name if isinstance(operand, np.ndarray) else operand)
        outputs = outputs or [f"n{len(self.nodes)}"]
        self.nodes.append(helper.make_node(op, names, outputs, domain="com.microsoft" if op in FUSED else "", **attributes))
        return outputs[0]

    def serialised(self, inputs: dict[str, np.ndarray], outputs: list[str]) -> bytes:
        """The ids of a decoder have any length, and every other shape is fixed."""
        given = [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(array.dtype), [1, "tokens"] if name == "next" else array.shape)
            for name, array in inputs.items()
        ]
        wanted = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self.nodes, "model", given, wanted, self.constants)
        versions = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9).SerializeToString()


class Work:
    """A graph with its inputs bound. `in_place` names the outputs that overwrite an input."""

    def __init__(self, graph: Graph, inputs: dict[str, np.ndarray], output: str, in_place: dict[str, str] | None = None) -> None:
        self.inputs, self.output, self.in_place = inputs, output, in_place or {}
        self.session = onnx_rows.session(graph.serialised(inputs, [output, *self.in_place]))
        self.bind()

    def bind(self) -> None:
        self.values = {name: ort.OrtValue.ortvalue_from_numpy(array) for name, array in self.inputs.items()}
        self.binding = self.session.io_binding()
        for name, value in self.values.items():
            self.binding.bind_ortvalue_input(name, value)
        self.binding.bind_output(self.output)
        for name, overwritten in self.in_place.items():
            self.binding.bind_ortvalue_output(name, self.values[overwritten])

    def __call__(self) -> "Work":
        if self.session.follow_threads():
            self.bind()
        self.session.run_with_iobinding(self.binding)
        return self

    def digest(self) -> list[float]:
        return sample(self.binding.get_outputs()[0].numpy())


def resnet(image: np.ndarray) -> Work:
    w, g = models.resnet(), Graph()

    def conv(x: str, name: str, stride: int) -> str:
        weight = w[name + ".weight"]
        return g.node("Conv", x, weight, w[name + ".bias"], strides=[stride] * 2, pads=[weight.shape[2] // 2] * 4)

    x = g.node("MaxPool", g.node("Relu", conv("image", "conv1", 2)), kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    for name, stride in models.resnet_blocks():
        shortcut = x if stride == 1 else conv(x, name + "downsample.0", 2)
        x = g.node("Relu", g.node("Add", conv(g.node("Relu", conv(x, name + "conv1", stride)), name + "conv2", 1), shortcut))
    logits = g.node("Gemm", g.node("Flatten", g.node("GlobalAveragePool", x)), w["fc.weight"], w["fc.bias"], transB=1)
    return Work(g, {"image": image.transpose(0, 3, 1, 2).copy()}, logits)


def minilm(batch: int, tokens: int) -> Work:
    w, g = models.minilm(), Graph()

    def norm(name: str) -> tuple[np.ndarray, np.ndarray]:
        return w[name + ".LayerNorm.weight"], w[name + ".LayerNorm.bias"]

    def closing(x: str, skip: str, name: str) -> str:
        product = g.node("MatMul", x, w[name + ".dense.weight"].T)
        return g.node("SkipLayerNormalization", product, skip, *norm(name), w[name + ".dense.bias"], epsilon=1e-12)

    x = g.node("Add", g.node("Gather", w["embeddings.word_embeddings.weight"], "ids"), w["positions"][:tokens])
    x = g.node("LayerNormalization", x, *norm("embeddings"), epsilon=1e-12)
    for name in (f"encoder.layer.{i}." for i in range(6)):
        attended = g.node("Attention", x, w[name + "attention.self.qkv.weight"].T, w[name + "attention.self.qkv.bias"], num_heads=12)
        x = closing(attended, x, name + "attention.output")
        hidden = g.node("BiasGelu", g.node("MatMul", x, w[name + "intermediate.dense.weight"].T), w[name + "intermediate.dense.bias"])
        x = closing(hidden, x, name + "output")
    unit = g.node("LpNormalization", g.node("ReduceMean", x, np.array([1]), keepdims=0))
    return Work(g, {"ids": models.token_ids(batch, tokens)}, unit)


def smollm(precision: str) -> Work:
    w, g = models.smollm(), Graph()

    def dense(x: str, name: str) -> str:
        weight = w[name + ".weight"]
        if precision == "float":
            return g.node("MatMul", x, weight.T)
        # DynamicQuantizeMatMul is a little faster, but gave unrelated logits on AVX2.
        integers, scales = models.quantised(weight.reshape(-1, 64))
        rows, columns = weight.shape
        blocks = (integers.view(np.uint8) ^ 128).reshape(rows, -1, 64)
        return g.node("MatMulNBits", x, blocks, scales.reshape(rows, -1), N=rows, K=columns, bits=8, block_size=64, accuracy_level=4)

    def add_and_norm(x: str, skip: str, name: str) -> tuple[str, str]:
        outputs = [name, "", "", name + ".sum"]
        return g.node("SkipSimplifiedLayerNormalization", x, skip, w[name + ".weight"], outputs=outputs, epsilon=1e-5), outputs[3]

    def position(start: int, end: int) -> dict[str, np.ndarray]:
        ids = models.token_ids(1, CONTEXT + 1)[:, start:end].copy()
        return {"next": ids, "last": np.array([end - 1], np.int32), "length": np.array([end], np.int32)}

    x = g.node("Gather", w["model.embed_tokens.weight"], "next")
    normed = g.node("SimplifiedLayerNormalization", x, w["model.layers.0.input_layernorm.weight"], epsilon=1e-5)
    in_place = {}
    for layer in range(LAYERS):
        name = f"model.layers.{layer}."
        cache = {name + kind + ".new": name + kind for kind in ("keys", "values")}
        in_place |= cache
        operands = dense(normed, name + "self_attn.qkv_proj"), "", "", *cache.values(), "last", "length", w["cos"], w["sin"]
        attended = g.node("GroupQueryAttention", *operands, outputs=[name, *cache], num_heads=HEADS, kv_num_heads=KEY_HEADS, do_rotary=1)
        normed, x = add_and_norm(dense(attended, name + "self_attn.o_proj"), x, name + "post_attention_layernorm")
        gate = g.node("Split", dense(normed, name + "mlp.both_proj"), outputs=[name + "gate", name + "up"], axis=-1, num_outputs=2)
        hidden = g.node("Mul", g.node("QuickGelu", gate, alpha=1.0), name + "up")
        following = f"model.layers.{layer + 1}.input_layernorm" if layer + 1 < LAYERS else "model.norm"
        normed, x = add_and_norm(dense(hidden, name + "mlp.down_proj"), x, following)
    caches = {name: np.zeros((1, KEY_HEADS, CONTEXT + 1, HEAD), np.float32) for name in in_place.values()}
    work = Work(g, caches | position(0, CONTEXT), dense(normed, "model.embed_tokens"), in_place)
    work()
    work.inputs |= position(CONTEXT, CONTEXT + 1)
    work.bind()
    return work


def prepare(spec: Spec) -> tuple[Work, Callable[[Work], list[float]]]:
    if spec.kind == "models.resnet":
        return resnet(*spec.operands()), Work.digest
    if spec.kind == "models.minilm":
        return minilm(spec.options["batch"], spec.options["tokens"]), Work.digest
    return smollm(spec.words[1]), Work.digest
