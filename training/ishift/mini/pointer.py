"""Finds a name on a screen, by its spelling and by its meaning."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ishift.mini.layers import Mlp, gathered, normed
from ishift.mini.reader import LETTERS, WIDTH, Reading

MATCH_FEATURES = 13
SPELLING_WIDTH = 32
MEANING_WIDTH = 128


@dataclass(frozen=True)
class Name:
    embeddings: Tensor
    """[tokens, hidden], from the decoder's own table."""
    trigrams: Tensor
    """[letters, 3]: each letter between its neighbours."""


def _spread(values: Tensor, rows: int, columns: int) -> Tensor:
    """The largest value near each place of [rows, columns, channels]. This is several times as fast as max_pool2d."""
    for axis, size in enumerate((rows, columns)):
        values = F.pad(values, (0, 0) * (2 - axis) + (size // 2,) * 2) if size > 1 else values
        covered = 1
        while shift := min(covered, size - covered):
            length = values.shape[axis] - shift
            values = torch.maximum(values.narrow(axis, 0, length), values.narrow(axis, shift, length))
            covered += shift
    return values


@torch.no_grad()
def match_features_of(reading: Reading, names: list[Name]) -> Tensor:
    """How much of each name is read in each patch, near it and in its row: [patches, names, MATCH_FEATURES]."""
    trigrams = torch.cat([name.trigrams for name in names])
    lengths = trigrams.new_tensor([len(name.trigrams) for name in names])
    owners, ends = torch.repeat_interleave(lengths), lengths.cumsum(0)
    firsts, lasts = ends - lengths, ends - 1
    wanted = F.one_hot(trigrams, LETTERS).flatten(1).float()
    matches = ((reading.letters.flatten(2) @ wanted.T).amax(1) / 3).exp()  # [patches, letters]

    def over_letters(values: Tensor, reduction: str) -> Tensor:
        empty, index = values.new_zeros(len(names), len(values)), owners[:, None].expand(-1, len(values))
        return empty.scatter_reduce(0, index, values.T.contiguous(), reduction, include_self=False).T

    grid = gathered(matches, reading.slots)
    near = _spread(grid, 3, 9)[reading.rows, reading.columns]
    row = grid.amax(1, keepdim=True)
    band, tall = _spread(row, 3, 1)[:, 0], _spread(row, 5, 1)[:, 0]
    here = over_letters(matches, "amax")
    in_band = over_letters(band, "mean")
    by_row = [
        over_letters(row[:, 0], "mean"),
        in_band,
        over_letters(tall, "mean"),
        over_letters(band, "amin"),
        band[:, firsts],
        band[:, lasts],
        ((1 - in_band) * lengths / 4).tanh(),
        (lengths.log() / 3).expand_as(in_band),
    ]
    by_patch = [
        here,
        _spread(gathered(here, reading.slots), 3, 3)[reading.rows, reading.columns],
        over_letters(near, "mean"),
        near[:, firsts],
        near[:, lasts],
    ]
    return torch.cat([torch.stack(by_patch, -1), torch.stack(by_row, -1)[reading.rows]], -1)


class Pointer(nn.Module):
    def __init__(self, hidden: int) -> None:
        super().__init__()
        # Checkpoints store this layer as `clues`.
        self.clues = nn.Linear(MATCH_FEATURES, SPELLING_WIDTH)
        self.traits = nn.Linear(WIDTH, SPELLING_WIDTH, bias=False)
        self.spelling = Mlp(SPELLING_WIDTH, SPELLING_WIDTH, 1)
        self.word_gate = nn.Linear(hidden, 1, bias=False)
        self.meaning = Mlp(2 * hidden, 256, MEANING_WIDTH)
        self.intent = nn.Linear(hidden, MEANING_WIDTH, bias=False)
        self.key = nn.Linear(WIDTH, MEANING_WIDTH + 1)
        nn.init.normal_(self.clues.weight)
        for weight in (self.traits.weight, self.word_gate.weight, self.intent.weight):
            nn.init.zeros_(weight)
        for bias in (self.spelling.down.bias, self.key.bias[-1:]):
            nn.init.constant_(bias, -5)

    def forward(self, reading: Reading, names: list[Name], states: Tensor | None = None) -> Tensor:
        """For each name and patch, the log-odds that it is there: [names, patches].

        `states` are the decoder's at <eot>. They let a tuned model find what a goal implies and does not name.
        """
        matches = self.clues(2 * match_features_of(reading, names) - 1) + self.traits(reading.features)[:, None]
        by_spelling = self.spelling(F.gelu(matches))[..., 0].T

        tokens = pad_sequence([normed(name.embeddings) for name in names], batch_first=True)
        gates = self.word_gate(tokens).masked_fill(~tokens.any(-1, keepdim=True), -torch.inf).softmax(1)
        # Pooling loses the order, which tells "clear search" from "search history", so the first token is kept too.
        queries = self.meaning(torch.cat([normed((gates * tokens).sum(1)), tokens[:, 0]], -1))
        if states is not None:
            queries = queries + self.intent(normed(states))
        by_meaning = F.pad(queries / MEANING_WIDTH**0.5, (0, 1), value=1) @ self.key(reading.features).T
        return torch.logaddexp(by_spelling, by_meaning)
