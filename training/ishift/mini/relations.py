"""How two tokens stand to each other, as a bias on attention. A screen has no order, so this is its only layout."""

import torch
from torch import Tensor, nn

from ishift.mini.decoder import HEADS, LAYERS

LINKS = 16
MEASURES = 16
HIDDEN = 32
GAIN = 3.0
"""A relation should be able to settle where a head looks, early in training."""


def _geometry(a: Tensor, b: Tensor) -> list[Tensor]:
    """Boxes are all zeros for a token that is no element."""
    (left, top, right, bottom), (left2, top2, right2, bottom2) = a[:, :, None].unbind(3), b[:, None].unbind(3)
    placed = ((right > 0) & (right2 > 0)).to(a.dtype)
    across, down = (left2 + right2 - left - right) / 2, (top2 + bottom2 - top - bottom) / 2
    shared_across = torch.minimum(right, right2) - torch.maximum(left, left2)
    shared_down = torch.minimum(bottom, bottom2) - torch.maximum(top, top2)
    measures = [
        *(torch.tanh(down * scale) for scale in (4, 40)),
        *(torch.tanh(across * scale) for scale in (2, 20)),
        *(torch.exp(-down.abs() * scale) for scale in (8, 40)),
        torch.exp(-across.abs() * 30),
        torch.exp(-(left - left2).abs() * 50),
        torch.tanh(shared_across * 20),
        torch.tanh(shared_down * 80),
    ]
    return [placed, *(each * placed for each in measures)]


def _order(a: Tensor, b: Tensor) -> list[Tensor]:
    """Places count the goal's words from 1, and are 0 for any other token."""
    both = ((a[:, :, None] > 0) & (b[:, None] > 0)).to(a.dtype)
    gap = b[:, None] - a[:, :, None]
    return [both * each for each in (gap.clamp(-1, 1), torch.tanh(gap / 5), torch.exp(-(gap.abs() - 1).abs()), 1)]


class Relations(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.hidden, self.scores = nn.Linear(LINKS + MEASURES, HIDDEN), nn.Linear(HIDDEN, LAYERS * HEADS, bias=False)
        nn.init.normal_(self.hidden.weight, std=0.7)
        self.register_buffer("halvings", 0.5 ** torch.arange(LINKS + 1), persistent=False)

    def forward(
        self, links: Tensor, cosines: Tensor, boxes: tuple[Tensor, Tensor], places: tuple[Tensor, Tensor]
    ) -> Tensor:
        """Gives [layer, batch, head, row, column]. Each pair of tensors is of the rows, and then of the columns."""
        # Pairs come last, so that every step works along whole rows.
        shifted = (links[:, None] * self.get_buffer("halvings")[:, None, None]).floor()
        bits = shifted[:, :-1] - 2 * shifted[:, 1:]
        measures = [*_geometry(*boxes), *_order(*places), 2 * cosines.to(links.dtype)]
        inputs = torch.cat([bits, *(each[:, None] for each in measures)], 1).flatten(2)
        hidden = torch.baddbmm(self.hidden.bias[:, None], self.hidden.weight.expand(len(inputs), -1, -1), inputs).relu()
        scores: Tensor = (GAIN * self.scores.weight).expand(len(inputs), -1, -1) @ hidden
        scores = scores.unflatten(2, (links.shape[1], -1)).unflatten(1, (LAYERS, HEADS))
        return scores.transpose(0, 1)
