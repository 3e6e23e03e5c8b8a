"""Writes the trained networks as the files that ishift ships, and reads those back into PyTorch."""

import json
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import nn
from torch.export import Dim

from ishift.vision import alphabet, detector, reader
from ishift.vision.detector import Detector
from ishift.vision.reader import Reader

LEAST_QUANTISED = 4096
"""Smaller weights stay in fp32. They are the first and last layers, where rounding costs most."""


def _quantise(model: onnx.ModelProto) -> None:
    """Stores each large weight in int8, with a scale for each output.

    The runtime turns them back to fp32 as it loads, so every processor and GPU computes the same thing.
    """
    graph, restoring = model.graph, []
    by_columns = {node.input[1] for node in graph.node if node.op_type == "MatMul"}
    for weight in list(graph.initializer):
        values = numpy_helper.to_array(weight)
        if values.ndim < 2 or values.size < LEAST_QUANTISED:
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


def _fold_norms(network: nn.Module) -> nn.Module:
    """Folded here, each weight keeps its name in the graph, so `load_shipped` can find it."""
    for block in network.eval().modules():
        if isinstance(block, nn.Sequential) and len(block) == 3 and isinstance(block[1], nn.BatchNorm2d):
            assert isinstance(block[0], nn.Conv2d)
            block[0], block[1] = nn.utils.fuse_conv_bn_eval(block[0], block[1]), nn.Identity()
    return network


def _export(network: nn.Module, shape: tuple[int, ...], axes: dict[int, Dim], outputs: list[str], file: Path) -> None:
    program = torch.onnx.export(
        _fold_norms(network),
        (torch.rand(shape) * 255,),
        input_names=["pixels"],
        output_names=outputs,
        dynamic_shapes=(axes,),
        verbose=False,
    )
    assert program is not None
    model = program.model_proto
    # The exporter notes the source file of every node, with its path on this computer.
    for noted in (*model.graph.node, *model.graph.initializer, *model.graph.input, *model.graph.output, model.graph):
        del noted.metadata_props[:]
    del model.graph.value_info[:]
    _quantise(model)
    onnx.save(model, file)


def export(trained_detector: Detector, trained_reader: Reader, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sides = {2: 32 * Dim("rows", min=2), 3: 32 * Dim("columns", min=2)}
    _export(trained_detector, (1, 3, 128, 96), sides, ["fine", "coarse", "regions"], folder / "detector.onnx")
    outputs = ["symbols", "probabilities", "characters", "sureness"]
    _export(trained_reader, (1, 1, reader.HEIGHT, 96), {3: 4 * Dim("frames", min=2)}, outputs, folder / "reader.onnx")
    description = {
        "detector": {"area": detector.AREA},
        "reader": {"height": reader.HEIGHT, "margin": reader.MARGIN},
        "symbols": "".join(alphabet.SYMBOLS),
        "ideographs": "".join(alphabet.ideographs()),
        "lookAlikes": {
            script: ["".join(pairs), "".join(pairs.values())] for script, pairs in alphabet.LOOK_ALIKES.items()
        },
    }
    (folder / "vision.json").write_text(json.dumps(description, ensure_ascii=False, indent=2) + "\n")


def load_shipped[Network: nn.Module](network: Network, file: Path) -> Network:
    """Gives a new network the very weights of an exported one."""
    stored = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in onnx.load(file).graph.initializer}
    names = _fold_norms(network).state_dict()
    network.load_state_dict(
        {name: stored[name] if name in stored else stored[f"{name}.int8"] * stored[f"{name}.scale"] for name in names}
    )
    return network
