"""Small pieces that the heads share."""

import torch.nn.functional as F
from torch import Tensor, nn


def normed(states: Tensor) -> Tensor:
    """Layer norm with no weights (epsilon 1e-5), in fp32."""
    return F.layer_norm(states.float(), states.shape[-1:])


def gathered(values: Tensor, slots: Tensor) -> Tensor:
    """Rows of `values` [patches, width], with zeros where a slot has no patch: [*slots.shape, width]."""
    return F.embedding(slots, F.pad(values, (0, 0, 0, 1)))


class Mlp(nn.Module):
    def __init__(self, inputs: int, inner: int, outputs: int) -> None:
        super().__init__()
        self.up = nn.Linear(inputs, inner)
        self.down = nn.Linear(inner, outputs)

    def forward(self, values: Tensor) -> Tensor:
        outputs: Tensor = self.down(F.gelu(self.up(values)))
        return outputs
