"""Writes a BERT as ONNX nodes, by hand.

Tracing PyTorch leaves shape operators, which fall back to the CPU under WebGPU, and many small nodes, each of
which costs a dispatch. A graph holds no weights: each one is external data under its PyTorch name, so one graph
serves every model of its size.
"""

from __future__ import annotations

from enum import Enum
from typing import Any

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

from .model import Sizes

FLOAT, INT8, INT32, INT64 = TensorProto.FLOAT, TensorProto.INT8, TensorProto.INT32, TensorProto.INT64
FUSED = "com.microsoft"
EPSILON = 1e-12


class Target(Enum):
    """Where a graph runs. The value is its file's name."""

    WEBGPU = "webgpu.onnx"
    WASM = "wasm.onnx"
    WASM_INT8 = "wasm-int8.onnx"


def stored_as_int8(shape: tuple[int, ...]) -> bool:
    """Small tensors stay floats: rounding them would cost accuracy and save nothing."""
    return len(shape) == 2 and shape[0] >= 64


class Nodes:
    """A graph under construction. Activations are [tokens, width]."""

    def __init__(self, sizes: Sizes, target: Target) -> None:
        self.sizes, self.target = sizes, target
        self.nodes: list[NodeProto] = []
        self.inputs: list[ValueInfoProto] = []
        self.outputs: list[ValueInfoProto] = []
        self.initializers: dict[str, TensorProto] = {}
        self.renamed: dict[str, str] = {}

    def input(self, name: str, shape: list[int | str], kind: int = FLOAT) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str, shape: list[int | str]) -> None:
        self.renamed[value] = name
        self.outputs.append(helper.make_tensor_value_info(name, FLOAT, shape))

    def many(self, count: int, operator: str, *inputs: str, **attributes: Any) -> list[str]:
        outputs = [f"{len(self.nodes)}.{i}" for i in range(count)]
        self.nodes.append(helper.make_node(operator, inputs, outputs, **attributes))
        return outputs

    def op(self, operator: str, *inputs: str, **attributes: Any) -> str:
        return self.many(1, operator, *inputs, **attributes)[0]

    def constant(self, value: float | list[Any], kind: str = "int64") -> str:
        name = f"{kind} {value}"
        self.initializers[name] = numpy_helper.from_array(np.array(value, kind), name)
        return name

    def external(self, name: str, shape: tuple[int, ...], kind: int = FLOAT) -> str:
        tensor = TensorProto(name=name, dims=shape, data_type=kind, data_location=TensorProto.EXTERNAL)
        length = int(np.prod(shape)) * helper.tensor_dtype_to_np_dtype(kind).itemsize
        for key, value in {"location": name, "offset": "0", "length": str(length)}.items():
            tensor.external_data.add(key=key, value=value)
        self.initializers[name] = tensor
        return name

    def reshape(self, x: str, *shape: int) -> str:
        return self.op("Reshape", x, self.constant(list(shape)))

    def rounded(self, shape: tuple[int, ...]) -> bool:
        """Whether the runtime is handed this weight as int8 and scales, and not as floats."""
        return self.target is Target.WASM_INT8 and stored_as_int8(shape)

    def matrix(self, name: str, shape: tuple[int, int]) -> str:
        if not self.rounded(shape):
            return self.external(name, shape)
        values = self.op("Cast", self.external(name, shape, INT8), to=FLOAT)
        return self.op("Mul", values, self.external(f"{name}.scales", (shape[0], 1)))

    def bias(self, name: str, outputs: int) -> str:
        return self.external(f"{name}.bias", (outputs,))

    def linear(self, name: str, x: str, inputs: int, outputs: int) -> str:
        """A float product with its bias, in one dispatch."""
        return self.op("Gemm", x, self.matrix(f"{name}.weight", (outputs, inputs)), self.bias(name, outputs), transB=1)

    def product(self, name: str, x: str, inputs: int, outputs: int) -> str:
        """A product with no bias, in int8 where the target has that.

        Each row is rounded by a scale of its own, so a token's result does not depend on what else is in the call.
        """
        if not self.rounded((outputs, inputs)):
            # On WebGPU, MatMul has a kernel for a few rows and Gemm has none.
            return self.op("MatMul", x, self.op("Transpose", self.matrix(f"{name}.weight", (outputs, inputs))))
        step, middle = self.constant(1 / 127, "float32"), self.constant(128, "uint8")
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[1])
        levels = self.op("QuantizeLinear", self.op("Div", x, peak), step, middle)
        weight = self.op("Transpose", self.external(f"{name}.weight", (outputs, inputs), INT8))
        scales = self.external(f"{name}.weight.scales", (outputs,))
        return self.op("Mul", self.op("MatMulIntegerToFloat", levels, weight, step, scales, middle, domain=FUSED), peak)

    def quick_linear(self, name: str, x: str, inputs: int, outputs: int) -> str:
        if not self.rounded((outputs, inputs)):
            return self.linear(name, x, inputs, outputs)
        return self.op("Add", self.product(name, x, inputs, outputs), self.bias(name, outputs))

    def gain_and_bias(self, name: str) -> list[str]:
        return [self.external(f"{name}.weight", (self.sizes.hidden,)), self.bias(name, self.sizes.hidden)]

    def norm(self, name: str, x: str) -> str:
        return self.op("LayerNormalization", x, *self.gain_and_bias(name), epsilon=EPSILON)

    def activated(self, name: str, x: str, inputs: int, outputs: int) -> str:
        return self.op("BiasGelu", self.product(name, x, inputs, outputs), self.bias(name, outputs), domain=FUSED)

    def residual(self, name: str, norm: str, x: str, inputs: int, skip: str) -> str:
        """norm(linear(x) + skip)"""
        hidden = self.sizes.hidden
        parts = [self.product(name, x, inputs, hidden), skip, *self.gain_and_bias(norm), self.bias(name, hidden)]
        return self.op("SkipLayerNormalization", *parts, epsilon=EPSILON, domain=FUSED)

    def queries_keys_values(self, layer: str, x: str) -> str:
        return self.quick_linear(f"{layer}.qkv", x, self.sizes.hidden, 3 * self.sizes.hidden)

    def after_attention(self, layer: str, x: str, mixed: str) -> str:
        hidden = self.sizes.hidden
        x = self.residual(f"{layer}.out", f"{layer}.norm1", mixed, hidden, x)
        wide = self.activated(f"{layer}.up", x, hidden, 4 * hidden)
        return self.residual(f"{layer}.down", f"{layer}.norm2", wide, 4 * hidden, x)

    def finish(self) -> ModelProto:
        for node in self.nodes:  # an Identity node for each output would copy it
            for names in (node.input, node.output):
                names[:] = [self.renamed.get(name, name) for name in names]
        graph = helper.make_graph(self.nodes, "askwright", self.inputs, self.outputs, list(self.initializers.values()))
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8, producer_name="askwright")
