"""Everything that ishift-mini adds round its backbone, adapters aside."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ishift.mini.layers import Mlp, gathered, normed
from ishift.mini.pointer import Pointer
from ishift.mini.reader import MARKS, PAGES, SIGHTS, WIDTH, Reader, Reading

# The rows of the tables in src/model/mini/vocabulary.ts.
BOT, EOT, BOP, CTRL, EOP = range(5)
SLOW_CHOICE, TYPE_CHOICE = range(2)
CHOICES = 14
TOUCHES = 2
TEXT_SPAN, TARGET_SPAN = range(2)

BLOCK = 8
CHOICE_WIDTH = 256
AIM_WIDTH = 64

# A touch lands within this many rows of its target's name. Columns further off than this count as one.
REACH = 4
OFFSETS = (2 * REACH + 1) ** 2
OUT_OF_REACH = -30.0


class Heads(nn.Module):
    def __init__(self, hidden: int, tower_width: int, dino_width: int) -> None:
        super().__init__()
        self.reader = Reader(tower_width)
        self.pointer = Pointer(hidden)
        self.connector = nn.Linear(WIDTH, hidden)
        self.control_embeddings = nn.Parameter(torch.randn(5, hidden) * 0.1)
        # Final hidden states are many times larger than the embeddings that the decoder expects.
        self.thought_scale = nn.Parameter(torch.full((hidden,), 0.05))
        self.span_head = Mlp(hidden, 128, 4)
        self.choice_states = nn.Linear(3 * hidden, CHOICE_WIDTH)
        self.choice_head = Mlp(CHOICE_WIDTH, CHOICE_WIDTH, PAGES * SIGHTS * CHOICES)
        self.touch_head = nn.Linear(hidden, TOUCHES)
        self.detail_projection = nn.Linear(dino_width, AIM_WIDTH)
        self.aim_key = nn.Linear(WIDTH, AIM_WIDTH)
        self.aim_hints = nn.Linear(1 + MARKS, AIM_WIDTH, bias=False)
        self.aim_query = Mlp(hidden + WIDTH, 128, AIM_WIDTH)
        self.aim_offsets = nn.Linear(AIM_WIDTH, OFFSETS)
        nn.init.normal_(self.aim_hints.weight, std=2)
        distance = torch.arange(-REACH, REACH + 1).abs()
        self.aim_offsets.bias.data = -(1.5 * distance[:, None] + 0.7 * distance).flatten()

    def image_tokens(self, reading: Reading) -> Tensor:
        """A token for each block of patches, row by row: [blocks, hidden]."""
        grid = gathered(reading.features.detach(), reading.slots).permute(2, 0, 1)
        tokens: Tensor = self.connector(F.avg_pool2d(grid, BLOCK).flatten(1).T)
        return tokens

    def span_logits(self, question_states: Tensor) -> Tensor:
        """For each token, and for the text to type and the target: that it starts there, and that it has just ended.

        The end is read from the token after it, since a causal state cannot see what follows.
        """
        logits: Tensor = self.span_head(normed(question_states)).view(-1, 2, 2)
        return logits

    def summary(self, question_states: Tensor, goal_start: int, end: Tensor) -> Tensor:
        """The states at <eot> and at the end of the history, and the mean over the goal."""
        past, goal = question_states[goal_start - 1], question_states[goal_start:]
        return normed(torch.stack([end, past, normed(goal).mean(0)])).flatten()

    def choose(self, summaries: Tensor) -> Tensor:
        """The logits of the token after <eot>, for each case that the pointer may find: [steps, cases, CHOICES].

        With the case as an input instead, "turn on" against a switch's state is a parity, and is not learnt in time.
        """
        logits: Tensor = self.choice_head(F.gelu(self.choice_states(summaries)))
        return logits.view(*logits.shape[:-1], -1, CHOICES)

    def aim(self, reading: Reading, found: Tensor, controls: Tensor, detail: Tensor | None) -> Tensor:
        """From where a name was `found` to where to touch, such as its icon or its switch: [steps, rows, columns]."""
        anchors = found.argmax(-1)
        queries = self.aim_query(torch.cat([normed(controls), reading.features[anchors]], -1))
        keys = self.aim_key(reading.features)
        if detail is not None:
            keys = keys + self.detail_projection(normed(detail))
        hints = torch.cat([found[..., None], reading.marks.expand(len(found), -1, -1)], -1).detach().sigmoid()
        scores = (queries[:, None] * (keys + self.aim_hints(hints))).sum(-1) / AIM_WIDTH**0.5

        down, across = (
            torch.arange(size, device=found.device) - at[anchors, None]
            for size, at in zip(reading.slots.shape, (reading.rows, reading.columns), strict=True)
        )
        row, column = (offset.clamp(-REACH, REACH) + REACH for offset in (down, across))
        offsets = row[:, :, None] * (2 * REACH + 1) + column[:, None]
        by_offset = self.aim_offsets(queries).gather(1, offsets.flatten(1)).view_as(offsets)
        logits: Tensor = gathered(scores.T, reading.slots).permute(2, 0, 1) + by_offset
        return logits.masked_fill(down.abs()[..., None] > REACH, OUT_OF_REACH)

    def touch_logits(self, states: Tensor) -> Tensor:
        """States at <eop> -> click or long press."""
        logits: Tensor = self.touch_head(normed(states))
        return logits
