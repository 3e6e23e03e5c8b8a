"""Writes ishift-mini's networks as the graphs of a checkpoint, and reads those back into PyTorch."""

import argparse
import json
import logging
from collections.abc import Callable
from pathlib import Path

import torch
from onnxscript import optimizer
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.export import Dim
from torch.nn import functional

from ishift.graph_files import load_weights, save_graph
from ishift.mini import icons
from ishift.mini.decoder import HEADS, LAYERS, WIDTH
from ishift.mini.icons import IconProjector
from ishift.mini.model import FACTS, FOCI, MEANING, Mini, Prompt, closer_bias

DECIDER_FILES = ("embed.onnx", "decoder.onnx", "closer.onnx", "answer.onnx")
PROJECTOR_FILE, NAMES_FILE = "projector.onnx", "icon-names.json"

type Shapes = dict[str, tuple[int | str, ...]]
"""Each input's shape. An axis with a name may have any length."""

PROMPT: Shapes = {
    "meanings": (1, "tokens", MEANING),
    "facts": (1, "tokens", FACTS),
    "boxes": (1, "tokens", 4),
    "links": (1, "tokens", "tokens"),
}
CACHE: Shapes = {f"past.{slot}": (1, HEADS, "past", WIDTH // HEADS) for slot in range(2 * LAYERS)}
EXAMPLE_LENGTHS = {"tokens": 11, "past": 7, "new": 5, "all": 12, "icons": 3, "thoughts": 13}


def _embed(model: Mini, *prompt: Tensor) -> tuple[Tensor, ...]:
    x, bias, phrases = model.embed(Prompt(*prompt))
    # The cache starts with its resting token.
    return x, functional.pad(bias[:, 0], (1, 0)), phrases, model.markers.clone()


def _decode(model: Mini, x: Tensor, bias: Tensor, *past: Tensor) -> tuple[Tensor, ...]:
    states, present = model.decoder(x, list(bias.split(1)), list(zip(past[::2], past[1::2], strict=True)))
    return states, *(each for pair in present for each in pair)


def _look_closer(model: Mini, *inputs: Tensor) -> tuple[Tensor, ...]:
    """Only the length of `thoughts` matters: the number of tokens since the prompt."""
    *prompt, phrases, states, control, places, meanings, thoughts = inputs
    x, towards_prompt, mutual = model.look_closer(Prompt(*prompt), phrases, states, control, places.long(), meanings)
    return x, closer_bias(towards_prompt, thoughts.shape[0], mutual)[:, 0]


def _answer(model: Mini, last: Tensor, states: Tensor, facts: Tensor) -> tuple[Tensor, ...]:
    return *model.answer(last[:, 0], states, facts), model.roles(states)


class _Method(nn.Module):
    """One use of a network, in which its weights keep their names."""

    def __init__(self, network: nn.Module, use: Callable[..., tuple[Tensor, ...]]) -> None:
        super().__init__()
        self.network, self.use = network, use

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return self.use(self.network, *inputs)


def _export(method: _Method, inputs: Shapes, outputs: list[str], file: Path, packed: bool = False) -> None:
    examples = tuple(
        torch.zeros(
            [EXAMPLE_LENGTHS[axis] if isinstance(axis, str) else axis for axis in shape],
            dtype=torch.int32 if name == "places" else torch.float32,
        )
        for name, shape in inputs.items()
    )
    axes = tuple(
        {at: Dim.DYNAMIC for at, axis in enumerate(shape) if isinstance(axis, str)} for shape in inputs.values()
    )
    # It warns of each operator of torchvision, which is not used.
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    program = torch.onnx.export(
        method.eval(),
        examples,
        input_names=list(inputs),
        output_names=outputs,
        dynamic_shapes=(axes,),
        optimize=False,
        verbose=False,
    )
    assert program is not None
    # A weight that was folded into a constant would lose its name, and `load` could not find it.
    weights = {value for name, value in program.model.graph.initializers.items() if name.startswith("network.")}
    optimizer.fold_constants(
        program.model, onnx_shape_inference=True, should_fold=lambda node: weights.isdisjoint(node.inputs) and None
    )
    optimizer.remove_unused_nodes(program.model)
    for weight in weights:
        assert weight.name is not None
        weight.name = weight.name.removeprefix("network.")
    # The projector scales up what is left after its `mean`, and would scale up that one's rounding too.
    save_graph(program.model_proto, file, exact={"mean"}, packed=packed)


def export_decider(model: Mini, folder: Path) -> None:
    embed, decoder, closer, answer = (folder / name for name in DECIDER_FILES)
    _export(_Method(model, _embed), PROMPT, ["embeddings", "bias", "phrases", "marker_embeddings"], embed)
    _export(
        _Method(model, _decode),
        {"embeddings": (1, "new", WIDTH), "bias": (LAYERS, HEADS, "new", "all"), **CACHE},
        ["states", *(name.replace("past", "present") for name in CACHE)],
        decoder,
        # A latent thought is a pass of one token, whose time goes to reading the weights.
        packed=True,
    )
    seen: Shapes = {"phrases": (1, FOCI + 2, MEANING), "states": (1, "tokens", WIDTH), "control": (1, 1, WIDTH)}
    wordless: Shapes = {"places": (1, "icons"), "icons": (1, "icons", MEANING), "thoughts": ("thoughts",)}
    _export(_Method(model, _look_closer), {**PROMPT, **seen, **wordless}, ["embeddings", "bias"], closer)
    states: Shapes = {"last": (1, 1, WIDTH), "states": (1, "tokens", WIDTH), "facts": PROMPT["facts"]}
    _export(_Method(model, _answer), states, ["logits", "pointers", "roles"], answer)


def export_projector(projector: IconProjector, names: list[str], folder: Path) -> None:
    features: Shapes = {"features": ("icons", icons.TOKENS, icons.WIDTH)}
    _export(_Method(projector, IconProjector.forward), features, ["meanings", "logits"], folder / PROJECTOR_FILE)
    (folder / NAMES_FILE).write_text(json.dumps(names, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


def _names_in(file: Path) -> list[str]:
    names: list[str] = json.loads(file.read_text(encoding="utf-8"))
    return names


def load(folder: Path) -> tuple[Mini, IconProjector]:
    """A checkpoint's networks, with the very weights that ishift runs."""
    model, projector = Mini(), IconProjector(len(_names_in(folder / NAMES_FILE)))
    load_weights(model, [folder / name for name in DECIDER_FILES])
    load_weights(projector, [folder / PROJECTOR_FILE])
    return model.eval(), projector.eval()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decider", type=Path, help="the state dict of `Mini`, as safetensors")
    parser.add_argument("--projector", type=Path, help="the folder that `ishift.mini.align` wrote")
    parser.add_argument("--out", type=Path, required=True, help="a checkpoint's folder; its other files are kept")
    options = parser.parse_args()
    if not (options.decider or options.projector):
        parser.error("give --decider, --projector or both")
    options.out.mkdir(parents=True, exist_ok=True)
    if options.decider:
        model = Mini()
        model.load_state_dict(load_file(options.decider))
        export_decider(model, options.out)
    if options.projector:
        names = _names_in(options.projector / "names.json")
        projector = IconProjector(len(names))
        projector.load_state_dict(load_file(options.projector / "projector.safetensors"))
        export_projector(projector, names, options.out)


if __name__ == "__main__":
    main()
