"""What ishift-mini makes of a screen before it knows the goal."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ishift.mini.layers import Mlp, gathered, normed

WIDTH = 320
CONTEXT_WIDTH = 96

# The sizes of the tables in src/model/screen-facts.ts and src/model/mini/spelling.ts.
PAGES, MARKS, LETTERS, POINTS = 5, 3, 50, 4
TITLE, ON, OFF = range(MARKS)
# A name is absent, is seen, or is seen with one of the marks.
ABSENT, SEEN, MARKED = range(3)
SIGHTS = MARKED + MARKS


@dataclass(frozen=True)
class Reading:
    slots: Tensor
    """[rows, columns]: each place's patch, or one past the last."""
    rows: Tensor
    columns: Tensor
    """[patches]: where each patch is."""
    features: Tensor
    letters: Tensor
    """Log-probabilities [patches, POINTS, 3, LETTERS] of the letter before, at and after each point."""
    marks: Tensor
    page: Tensor


class Reader(nn.Module):
    def __init__(self, tower_width: int) -> None:
        super().__init__()
        self.intake = nn.Linear(2 * tower_width, WIDTH)
        self.narrow = nn.Linear(WIDTH, CONTEXT_WIDTH)
        self.context = nn.Linear(9 * CONTEXT_WIDTH, WIDTH)
        self.mlp = Mlp(WIDTH, 512, WIDTH)
        self.letters = nn.Linear(WIDTH, POINTS * 3 * LETTERS)
        self.marks = nn.Linear(WIDTH, MARKS)
        self.page = nn.Linear(2 * WIDTH, PAGES)
        nn.init.constant_(self.marks.bias, -4)

    def forward(self, patches: Tensor, slots: Tensor) -> Reading:
        count = len(patches)
        places = slots.flatten().argsort()[:count]
        rows, columns = places // slots.shape[1], places % slots.shape[1]
        neighbours = F.pad(slots, (1, 1, 1, 1), value=count).unfold(0, 3, 1).unfold(1, 3, 1)[rows, columns]
        states = self.intake(normed(patches))
        states = states + self.context(gathered(F.gelu(self.narrow(normed(states))), neighbours).flatten(1))
        features = normed(states + self.mlp(normed(states)))
        letters = self.letters(features).view(count, POINTS, 3, LETTERS).log_softmax(-1)
        page = self.page(torch.cat([features.mean(0), features.amax(0)]))
        return Reading(slots, rows, columns, features, letters, self.marks(features), page)
