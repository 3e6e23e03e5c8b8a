"""ONNX files that hold a network's only copy of its weights, in int8."""

from collections.abc import Container, Iterable
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import nn

LEAST_QUANTISED = 4096
"""Smaller weights stay in fp32. They are the first and last layers, where rounding costs most."""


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
        scales = np.abs(values).max(axes, keepdims=True).clip(1e-12) / np.float32(127)
        stored, scale, widened = (f"{weight.name}.{part}" for part in ("int8", "scale", "fp32"))
        graph.initializer.remove(weight)
        graph.initializer.append(numpy_helper.from_array(np.rint(values / scales).astype(np.int8), stored))
        graph.initializer.append(numpy_helper.from_array(scales, scale))
        restoring.append(helper.make_node("Cast", [stored], [widened], to=onnx.TensorProto.FLOAT))
        restoring.append(helper.make_node("Mul", [widened, scale], [weight.name]))
    nodes = [*restoring, *graph.node]
    del graph.node[:]
    graph.node.extend(nodes)


def save_graph(model: onnx.ModelProto, file: Path, exact: Container[str] = ()) -> None:
    """The weights named in `exact` stay in fp32."""
    # The exporter notes the source file of every node, with its path on this computer.
    for noted in (*model.graph.node, *model.graph.initializer, *model.graph.input, *model.graph.output, model.graph):
        del noted.metadata_props[:]
    del model.graph.value_info[:]
    _quantise(model, exact)
    onnx.save(model, file)


def load_weights(network: nn.Module, files: Iterable[Path]) -> None:
    """Gives a network the very weights of its graphs, where they have the same names."""
    stored = {
        each.name: torch.tensor(numpy_helper.to_array(each))
        for file in files
        for each in onnx.load(file).graph.initializer
    }
    network.load_state_dict(
        {
            name: stored[name] if name in stored else stored[f"{name}.int8"] * stored[f"{name}.scale"]
            for name in network.state_dict()
        }
    )
