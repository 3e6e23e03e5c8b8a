"""ONNX files that hold a network's only copy of its weights, in int8."""

from collections.abc import Container, Iterable
from pathlib import Path

import numpy as np
import onnx
import torch
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from torch import Tensor, nn

LEAST_QUANTISED = 4096
"""Smaller weights stay in fp32. They are the first and last layers, where rounding costs most."""
BLOCK, ZERO, INT8_COMPUTE = 128, 128, 4
"""Of `MatMulNBits`: the inputs that share a scale, the byte that means zero, and its level for multiplying in int8."""


def _scales(values: NDArray[np.float32], axes: int | tuple[int, ...]) -> NDArray[np.float32]:
    return np.asarray(np.abs(values).max(axes, keepdims=True).clip(1e-12) / 127, np.float32)


def _quantise(model: onnx.ModelProto, exact: Container[str]) -> None:
    """Stores each large weight in int8, with a scale for each output.

    The runtime turns them back to fp32 as it loads, so every processor and GPU computes the same thing.
    """
    graph, restoring = model.graph, []
    by_columns = {node.input[1] for node in graph.node if node.op_type == "MatMul"}
    for weight in list(graph.initializer):
        values = numpy_helper.to_array(weight)
        if values.ndim < 2 or values.size < LEAST_QUANTISED or weight.name in exact:
            continue
        axes = 0 if weight.name in by_columns else tuple(range(1, values.ndim))
        scales = _scales(values, axes)
        stored, scale, widened = (f"{weight.name}.{part}" for part in ("int8", "scale", "fp32"))
        graph.initializer.remove(weight)
        graph.initializer.append(numpy_helper.from_array(np.rint(values / scales).astype(np.int8), stored))
        graph.initializer.append(numpy_helper.from_array(scales, scale))
        restoring.append(helper.make_node("Cast", [stored], [widened], to=onnx.TensorProto.FLOAT))
        restoring.append(helper.make_node("Mul", [widened, scale], [weight.name]))
    nodes = [*restoring, *graph.node]
    del graph.node[:]
    graph.node.extend(nodes)


def _pack_products(model: onnx.ModelProto) -> None:
    """Makes each linear layer multiply in int8, so that its weights are never widened."""
    graph = model.graph
    weights = {each.name: each for each in graph.initializer}
    turns = {node.output[0]: node for node in graph.node if node.op_type == "Transpose" and node.input[0] in weights}
    for node in [each for each in graph.node if each.op_type == "MatMul" and each.input[1] in turns]:
        name = turns[node.input[1]].input[0]
        values = numpy_helper.to_array(weights[name])
        blocks = values.reshape(len(values), -1, BLOCK)
        scales = _scales(blocks, 2)
        graph.initializer.remove(weights[name])
        graph.node.remove(turns[node.input[1]])
        stored = {f"{name}.blocks": (np.rint(blocks / scales) + ZERO).astype(np.uint8), f"{name}.scale": scales[..., 0]}
        graph.initializer.extend(numpy_helper.from_array(np.asarray(array), key) for key, array in stored.items())
        sizes = {"N": values.shape[0], "K": values.shape[1], "block_size": BLOCK, "accuracy_level": INT8_COMPUTE}
        inputs = [node.input[0], *stored]
        node.CopyFrom(helper.make_node("MatMulNBits", inputs, node.output, domain="com.microsoft", bits=8, **sizes))
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))


def save_graph(model: onnx.ModelProto, file: Path, exact: Container[str] = (), packed: bool = False) -> None:
    """The weights named in `exact` stay in fp32. A `packed` graph is smaller in memory, and quicker on few tokens."""
    # The exporter notes the source file of every node, with its path on this computer.
    for noted in (*model.graph.node, *model.graph.initializer, *model.graph.input, *model.graph.output, model.graph):
        del noted.metadata_props[:]
    del model.graph.value_info[:]
    if packed:
        _pack_products(model)
    else:
        _quantise(model, exact)
    onnx.save(model, file)


def load_weights(network: nn.Module, files: Iterable[Path]) -> None:
    """Gives a network the very weights of its graphs, where they have the same names."""
    stored = {
        each.name: torch.tensor(numpy_helper.to_array(each))
        for file in files
        for each in onnx.load(file).graph.initializer
    }

    def weight(name: str) -> Tensor:
        if f"{name}.blocks" in stored:
            return ((stored[f"{name}.blocks"].float() - ZERO) * stored[f"{name}.scale"][..., None]).flatten(1)
        return stored[name] if name in stored else stored[f"{name}.int8"] * stored[f"{name}.scale"]

    network.load_state_dict({name: weight(name) for name in network.state_dict()})
