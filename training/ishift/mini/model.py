"""ishift-mini's weights: loading, saving and embedding."""

from pathlib import Path
from typing import Any, Self

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers import Dinov2Model, Idefics3ForConditionalGeneration, LlamaModel

from ishift.description import anchored, base_folder, read_description, settings_of, write_description
from ishift.lora import add_adapters
from ishift.mini.heads import Heads
from ishift.mini.pointer import Name
from ishift.mini.pointing import LIKELY
from ishift.mini.reader import Reading
from ishift.mini.towers import Towers

WEIGHTS = "weights.safetensors"
BASES = ("backbone", "encoder")


def shorten(decoder: LlamaModel, layers: int | None) -> None:
    """Keeps the first layers. The states that come out are normed as the next layer would have normed them."""
    if layers is not None and layers < len(decoder.layers):
        decoder.set_submodule("norm", decoder.get_submodule(f"layers.{layers}.input_layernorm"))
        decoder.layers = decoder.layers[:layers]
        decoder.config.num_hidden_layers = layers


class Mini(nn.Module):
    """A checkpoint holds the heads, the adapters, and any tensor of the backbone that it replaces."""

    def __init__(self, description: dict[str, Any], dtype: torch.dtype) -> None:
        super().__init__()
        backbone = Idefics3ForConditionalGeneration.from_pretrained(base_folder(description["backbone"]), dtype=dtype)
        self.description = description
        self.settings = settings_of(description)
        # The probability above which a name counts as seen.
        self.threshold: float = min(description.get("minConfidence", LIKELY), LIKELY)
        self.model = backbone.model
        self.lm_head = backbone.lm_head
        self.dino = Dinov2Model.from_pretrained(base_folder(description["encoder"]), dtype=dtype)
        layers, vision = description.get("layers", {}), self.model.vision_model
        self.towers = Towers(vision, self.dino, layers)
        self.heads = Heads(self.lm_head.in_features, vision.config.hidden_size, self.dino.config.hidden_size)
        shorten(self.model.text_model, layers.get("decoder"))
        add_adapters(self.model.text_model)
        self.own_names = {name for name in self.state_dict() if name.startswith("heads.") or ".lora_" in name}
        self.requires_grad_(False).eval()

    @classmethod
    def load(cls, folder: Path, dtype: torch.dtype = torch.float32, *, fresh: bool = False, **settings: object) -> Self:
        """With `fresh`, only the description is read, and our own weights start untrained."""
        description: dict[str, Any] = {**read_description(folder), **settings}
        mini = cls(description | {base: anchored(description[base], folder) for base in BASES}, dtype)
        if not fresh:
            weights = load_file(folder / WEIGHTS)
            missing, unknown = mini.load_state_dict(weights, strict=False)
            if wrong := [*unknown, *mini.own_names.intersection(missing)]:
                raise ValueError(f"{folder / WEIGHTS} is not an ishift-mini checkpoint: see {wrong[0]}.")
            mini.own_names.update(weights)
        return mini

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        kept = {name: value for name, value in self.named_parameters() if name in self.own_names or value.requires_grad}
        save_file({name: value.detach().half().contiguous() for name, value in kept.items()}, folder / WEIGHTS)
        write_description(folder, self.description)

    def embed(self, ids: list[int]) -> Tensor:
        """[tokens, hidden]."""
        table = self.model.text_model.embed_tokens
        embeddings: Tensor = table(torch.tensor(ids, dtype=torch.long, device=table.weight.device))
        return embeddings.float()

    def embed_controls(self, *tokens: int) -> Tensor:
        return self.heads.control_embeddings[list(tokens)]

    def name_of(self, name: dict[str, Any]) -> Name:
        embeddings = self.embed(name["ids"])
        return Name(embeddings, torch.tensor(name["trigrams"], device=embeddings.device))

    def embed_prefix(self, prefix: dict[str, list[int]], reading: Reading) -> Tensor:
        embeddings = self.embed(prefix["ids"])
        embeddings[prefix["imagePositions"]] = self.heads.image_tokens(reading)
        return embeddings
