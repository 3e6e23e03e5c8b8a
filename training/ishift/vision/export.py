"""Writes the trained networks as the files that ishift ships, and reads those back into PyTorch."""

import json
from pathlib import Path

import torch
from torch import nn
from torch.export import Dim

from ishift.graph_files import load_weights, save_graph
from ishift.vision import alphabet, detector, reader
from ishift.vision.detector import Detector
from ishift.vision.reader import Reader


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
    save_graph(program.model_proto, file)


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
    load_weights(_fold_norms(network), [file])
    return network
