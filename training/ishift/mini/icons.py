"""What an icon means: frozen DINOv2 looks at it, and a projector maps that into MiniLM's space of sentences."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import Dinov2Model

DINO = "facebook/dinov2-small"
DINO_DEPTH = 4
ICON_SIDE, PATCH = 56, 14
TOKENS = 1 + (ICON_SIDE // PATCH) ** 2
WIDTH = 384

IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_STD = (0.229, 0.224, 0.225)


def load_dino(depth: int = DINO_DEPTH, source: str = DINO) -> Dinov2Model:
    dino: Dinov2Model = Dinov2Model.from_pretrained(source)
    dino.encoder.layer = dino.encoder.layer[:depth]
    dino.eval().requires_grad_(False)
    return dino


def patches_of(pictures: Tensor) -> Tensor:
    """The grey bytes of `iconPicture` [n, side, side], as `iconPatches` gives them: [n, patches, 588]."""
    mean, std = torch.tensor([IMAGENET_MEAN, IMAGENET_STD], device=pictures.device)[..., None]
    grey = pictures.unfold(1, PATCH, PATCH).unfold(2, PATCH, PATCH).reshape(len(pictures), -1, 1, PATCH**2)
    return torch.flatten((grey / 255 - mean) / std, 2)


@torch.no_grad()
def dino_features(dino: Dinov2Model, patches: Tensor) -> Tensor:
    """[n, patches, 588] to the final-normed tokens [n, 1 + patches, 384], with the class token first."""
    embeddings = dino.embeddings
    projection = embeddings.patch_embeddings.projection
    states = functional.linear(patches.to(dino.dtype), projection.weight.flatten(1), projection.bias)
    states = torch.cat([embeddings.cls_token.expand(len(states), -1, -1), states], 1)
    states = states + embeddings.interpolate_pos_encoding(states, ICON_SIDE, ICON_SIDE)
    for layer in dino.encoder.layer:
        states = layer(states)
    features: Tensor = dino.layernorm(states)
    return features


class IconProjector(nn.Module):
    """A meaning is a blend of the concepts' own, so it is vague when they are in doubt, plus a correction."""

    mean: Tensor
    scale: Tensor

    def __init__(self, concepts: int, token_width: int = 64, hidden_width: int = 448) -> None:
        super().__init__()
        # Most of a token says only where it is, which these take away.
        self.register_buffer("mean", torch.zeros(TOKENS, WIDTH))
        self.register_buffer("scale", torch.ones(WIDTH))
        self.token = nn.Linear(WIDTH, token_width)
        self.hidden = nn.Linear(TOKENS * token_width, hidden_width)
        self.dropout = nn.Dropout(0.15)
        self.classifier = nn.Linear(hidden_width, concepts)
        self.prototypes = nn.Linear(concepts, WIDTH, bias=False)
        self.correction = nn.Linear(hidden_width, WIDTH)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """[n, 1 + patches, 384] to meanings of unit length [n, 384], and logits [n, concepts]."""
        tokens = functional.gelu(self.token((features - self.mean) * self.scale))
        hidden = self.dropout(functional.gelu(self.hidden(tokens.flatten(1))))
        logits = self.classifier(hidden)
        meanings = self.prototypes(logits.softmax(-1)) + self.correction(hidden)
        return functional.normalize(meanings.float(), dim=-1), logits
