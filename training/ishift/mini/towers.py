"""The two frozen image encoders. Pixels come with a fourth channel: how many patches each patch stands for."""

import torch
from torch import Tensor
from transformers import Dinov2Model
from transformers.models.idefics3.modeling_idefics3 import Idefics3VisionTransformer

IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_STD = (0.229, 0.224, 0.225)

PATCH, DINO_PATCH = 16, 14
TILE_PATCHES = 32
# A letter is clearest this many layers before the tower's end, and its neighbours at the end.
EARLY_TAP = 2


def _kept(pixels: Tensor, patch: int) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """The colours [patches, 3, patch, patch], weights, rows and columns of the patches to compute, tile by tile."""
    rows, columns = pixels[::patch, ::patch, 3].nonzero().unbind(1)
    order = (rows // TILE_PATCHES + columns // TILE_PATCHES).argsort(stable=True)
    rows, columns = rows[order], columns[order]
    patches = pixels.unfold(0, patch, patch).unfold(1, patch, patch)[rows, columns].float()
    return patches[:, :3], patches[:, 3, 0, 0], rows, columns


class Towers:
    def __init__(self, vision: Idefics3VisionTransformer, dino: Dinov2Model, layers: dict[str, int]) -> None:
        self.vision, self.dino = vision, dino
        if (depth := layers.get("vision", len(vision.encoder.layers))) < len(vision.encoder.layers):
            vision.set_submodule("post_layernorm", vision.get_submodule(f"encoder.layers.{depth}.layer_norm1"))
            vision.encoder.layers = vision.encoder.layers[:depth]
        dino.encoder.layer = dino.encoder.layer[: layers.get("encoder")]

    def _tile(self, states: Tensor, weights: Tensor) -> Tensor:
        layers = self.vision.encoder.layers
        # A patch draws the attention of all that it stands for.
        bias = weights.log().to(states.dtype).expand(1, 1, len(weights), -1)
        for number, layer in enumerate(layers):
            if number == max(len(layers) - EARLY_TAP, 0):
                early = layer.get_submodule("layer_norm1")(states)
            states = layer(states, bias)
        return torch.cat([early, self.vision.post_layernorm(states)], -1)[0]

    @torch.no_grad()
    def patch_features(self, pixels: Tensor) -> dict[str, Tensor]:
        """`patches` [patches, 2 * width], and `slots` [rows, columns]: each place's patch, or one past the last."""
        embeddings, patch = self.vision.embeddings, PATCH
        colours, weights, rows, columns = _kept(pixels, patch)
        states = embeddings.patch_embedding((colours / 127.5 - 1).to(self.vision.dtype)).flatten(1)
        states += embeddings.position_embedding.weight[rows % TILE_PATCHES * TILE_PATCHES + columns % TILE_PATCHES]
        tiles = rows // TILE_PATCHES + columns // TILE_PATCHES
        features = [self._tile(states[tiles == tile][None], weights[tiles == tile]) for tile in tiles.unique()]
        slots = torch.full((len(pixels) // patch, pixels.shape[1] // patch), len(rows), device=pixels.device)
        slots[rows, columns] = torch.arange(len(rows), device=pixels.device)
        return {"patches": torch.cat(features), "slots": slots}

    @torch.no_grad()
    def detail_features(self, pixels: Tensor) -> Tensor:
        """[patches, width of DINOv2], without the class token."""
        embeddings, patch = self.dino.embeddings, DINO_PATCH
        height, width = pixels.shape[:2]
        colours, _, rows, columns = _kept(pixels, patch)
        mean, std = torch.tensor([IMAGENET_MEAN, IMAGENET_STD], device=pixels.device)[..., None, None]
        states = embeddings.patch_embeddings.projection(((colours / 255 - mean) / std).to(self.dino.dtype)).flatten(1)
        states = torch.cat([embeddings.cls_token[0], states])[None]
        positions = embeddings.interpolate_pos_encoding(states, height, width)
        states += positions[:, torch.cat([rows.new_zeros(1), 1 + rows * (width // patch) + columns])]
        for layer in self.dino.encoder.layer:
            states = layer(states)
        features: Tensor = self.dino.layernorm(states)[0, 1:]
        return features
