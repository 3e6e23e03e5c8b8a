"""The line reader: a line of grey pixels in, and a class for every fourth column out."""

import torch
from torch import Tensor, nn

from ishift.vision.alphabet import HANGUL, IDEOGRAPH, JAMO, SYMBOLS
from ishift.vision.layers import Residual, convolution

HEIGHT, STRIDE = 32, 4

ASCENT, DESCENT = 0.92, 0.28
"""A line's box, in ems from its baseline. It does not follow the ink, so that "o" and "O" stay apart."""

MARGIN = (0.25, 0.07)
"""What is cut out around that box, across and down, in its heights."""

CHOICES = 4
WIDTH = 256


def standardised(lines: Tensor) -> Tensor:
    """Bright ink on a dark ground at one contrast, whatever the colours were."""
    centred = lines - lines.mean((2, 3), keepdim=True)
    squared = centred * centred
    # Ink is the rarer shade, so it lies on the side that the values are skewed to.
    polarity = torch.where((squared * centred).mean((2, 3), keepdim=True) < 0, -1.0, 1.0)
    return centred * polarity / (squared.mean((2, 3), keepdim=True).sqrt() + 1)


class Reader(nn.Module):
    def __init__(self, ideographs: int) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            convolution(1, 32, 5, stride=2),
            convolution(32, 64, stride=2),
            Residual(convolution(64, 64)),
            convolution(64, 128, stride=(2, 1)),
            Residual(convolution(128, 128)),
            convolution(128, WIDTH, (4, 1)),
            *(Residual(convolution(WIDTH, WIDTH, (1, 3), dilation=dilation)) for dilation in (1, 2, 5)),
        )
        self.symbol_head = nn.Linear(WIDTH, len(SYMBOLS))
        self.detail = nn.Sequential(nn.Linear(WIDTH, 512), nn.ReLU(), nn.Linear(512, WIDTH), nn.LayerNorm(WIDTH))
        self.ideograph_head = nn.Linear(WIDTH, ideographs + 1)
        self.jamo_head = nn.Linear(WIDTH, sum(JAMO))

    def frames(self, lines: Tensor) -> Tensor:
        """[batch, 1, HEIGHT, width] in 0..255, to [batch, width / STRIDE, WIDTH]."""
        features: Tensor = self.trunk(standardised(lines).contiguous(memory_format=torch.channels_last))
        return features[:, :, 0].transpose(1, 2)

    def forward(self, line: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """For one line: each frame's likeliest symbols and their probabilities, then its ideograph or syllable."""
        frames = self.frames(line)[0]
        probabilities, symbols = self.symbol_head(frames).softmax(-1).topk(CHOICES)
        best = symbols[:, 0]
        # The large head runs only where it is needed. Frame 0 is added because a GPU refuses an empty tensor.
        places = torch.cat([best.new_zeros(1), ((best == IDEOGRAPH) | (best == HANGUL)).nonzero()[:, 0]])
        details = self.detail(frames[places])
        sureness, ideograph = self.ideograph_head(details).softmax(-1).max(-1)
        first, vowel, last = (part.softmax(-1).max(-1) for part in self.jamo_head(details).split(JAMO, -1))
        syllable = (first.indices * JAMO[1] + vowel.indices) * JAMO[2] + last.indices
        is_hangul = best[places] == HANGUL
        characters = torch.where(is_hangul, syllable, ideograph)
        sureness = torch.where(is_hangul, first.values * vowel.values * last.values, sureness)
        return symbols.int(), probabilities, characters.int(), sureness
