"""The 2.5B model's weights: loading, saving and encoding."""

import shutil
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal, Self

import torch
from accelerate import init_empty_weights
from safetensors.torch import save_file
from torch import Tensor, nn
from transformers import Dinov2Model, Qwen2VLConfig, Qwen2VLTextModel
from transformers.models.qwen2_vl.modeling_qwen2_vl import Qwen2VisionTransformerPretrainedModel

from ishift.description import FILE_NAME, read_description, settings_of, write_description
from ishift.mini.icons import IMAGENET_MEAN, IMAGENET_STD
from ishift.paper.projector import CONDITION_LAYERS, Formula, Projector
from ishift.paper.tensors import PATCH, dino_config_of, read_tensors

CLIP_MEAN = (0.48145466, 0.4578275, 0.40821073)
CLIP_STD = (0.26862954, 0.26130258, 0.27577711)
MERGE = 2
FRAMES = 2
COPIED_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json")


@dataclass(frozen=True)
class Variant:
    """What the authors' release leaves open."""

    projector: Formula = "vpt"
    positions: Literal["mrope", "sequential"] = "mrope"
    feedback: bool = True


def _normalised(pixels: Tensor, mean: tuple[float, ...], deviation: tuple[float, ...]) -> Tensor:
    scaled = pixels / 255
    return (scaled - scaled.new_tensor(mean)) / scaled.new_tensor(deviation)


class Paper(nn.Module):
    """The modules have the names that they have in the authors' checkpoint."""

    def __init__(self, folder: Path, tensors: dict[str, Tensor], description: dict[str, Any]) -> None:
        super().__init__()
        config: Any = Qwen2VLConfig.from_pretrained(folder)
        dino_config = dino_config_of(tensors)
        hidden = config.text_config.hidden_size
        named: Formula = "paper" if f"detection_projector.{CONDITION_LAYERS['paper']}.weight" in tensors else "vpt"
        given: dict[str, Any] = {"projector": named} | description
        self.folder = folder
        self.settings = settings_of(description)
        self.variant = Variant(**{key: given[key] for key in asdict(Variant()) if key in given})
        with init_empty_weights(include_buffers=False):
            self.visual = Qwen2VisionTransformerPretrainedModel(config.vision_config)
            self.model = Qwen2VLTextModel(config.text_config)
            self.lm_head = nn.Linear(hidden, config.text_config.vocab_size, bias=False)
            self.detection_model = Dinov2Model(dino_config)
            self.detection_projector = Projector(dino_config.hidden_size, hidden, CONDITION_LAYERS[named])

        embeddings = tensors["model.embed_tokens.weight"]
        tied = config.tie_word_embeddings and torch.equal(tensors.setdefault("lm_head.weight", embeddings), embeddings)
        try:
            self.load_state_dict(tensors, assign=True)
        except RuntimeError as error:
            raise ValueError(f"{folder} is not an iSHIFT checkpoint. {error}") from error
        if tied:
            self.lm_head.weight = self.model.embed_tokens.weight
        self.requires_grad_(False).eval()

    @classmethod
    def load(cls, folder: Path, dtype: torch.dtype = torch.float32, **settings: object) -> Self:
        # Only weights change type: the rotary frequencies are buffers, and must stay in fp32.
        tensors = {name: tensor.to(dtype) for name, tensor in read_tensors(folder).items()}
        if "detection_model.embeddings.position_embeddings" not in tensors:
            raise ValueError(f"{folder} has no perception module. Add one with `python -m ishift.paper.create`.")
        description = read_description(folder) if (folder / FILE_NAME).exists() else {}
        return cls(folder, tensors, description | settings)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        # Tied weights are listed once. The source may be mapped from this very file, so it is replaced, not rewritten.
        partial = folder / "partial.safetensors"
        save_file({name: weight.detach().contiguous() for name, weight in self.named_parameters()}, partial)
        for shard in folder.glob("model-*-of-*.safetensors"):
            shard.unlink()
        partial.replace(folder / "model.safetensors")
        for name in COPIED_FILES:
            if (self.folder / name).exists() and not folder.samefile(self.folder):
                shutil.copyfile(self.folder / name, folder / name)
        write_description(folder, {"version": 1, "dialect": "paper"} | asdict(self.settings) | asdict(self.variant))

    def embed(self, ids: list[int]) -> Tensor:
        """[tokens, hidden]."""
        embeddings: Tensor = self.model.embed_tokens(torch.tensor(ids, dtype=torch.long, device=self.model.device))
        return embeddings

    @torch.no_grad()
    def image_tokens(self, image: Tensor) -> Tensor:
        """uint8 [1, height, width, 3] -> [rows, columns, hidden]."""
        rows, columns = (side // (PATCH * MERGE) for side in image.shape[1:3])
        squares = _normalised(image, CLIP_MEAN, CLIP_STD).view(rows, MERGE, PATCH, columns, MERGE, PATCH, 3)
        patches = squares.permute(0, 3, 1, 4, 6, 2, 5).flatten(0, 3)  # [patches, channel, y, x]
        frames = torch.stack([patches] * FRAMES, dim=2).flatten(1).to(self.visual.dtype)
        grid = torch.tensor([[1, rows * MERGE, columns * MERGE]], device=image.device)
        tokens: Tensor = self.visual(frames, grid).pooler_output
        return tokens.view(rows, columns, -1)

    @torch.no_grad()
    def detail_features(self, detail: Tensor) -> Tensor:
        """uint8 [1, 224, 224, 3] -> [patches, width of DINOv2], without the class token."""
        pixels = _normalised(detail, IMAGENET_MEAN, IMAGENET_STD).permute(0, 3, 1, 2)
        states: Tensor = self.detection_model(pixels.to(self.detection_model.dtype)).last_hidden_state
        return states[0, 1:]
