"""What words mean, by a frozen MiniLM. `src/model/mini/meanings.ts` pools its states in the same way."""

from collections.abc import Iterator
from itertools import pairwise

import torch
from torch import Tensor
from transformers import BertModel

TEXT_PIECES = 24
REMEMBERED_TEXTS = 300_000
GROUPS = {"cuda": (0, 8, 24, 512), "cpu": (0, 3, 4, 5, 6, 8, 10, 13, 17, 24, 36, 512)}
"""Texts go through in groups of about one length. A GPU minds padding less than it minds another pass."""


class MiniLM:
    """Pieces are token ids between `[CLS]` and `[SEP]`, padded with zeros, on the CPU."""

    def __init__(self, source: str, device: torch.device) -> None:
        dtype = torch.float16 if device.type == "cuda" else torch.bfloat16
        self.device = device
        self.model = BertModel.from_pretrained(source, add_pooling_layer=False, dtype=dtype, device_map=device).eval()
        self._width = self.model.config.hidden_size
        self._known = torch.zeros(REMEMBERED_TEXTS, self._width, device=device)
        self._places: dict[bytes, int] = {}

    def _states(self, pieces: Tensor) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
        """Each group's rows, its states, and which of those are not padding."""
        lengths = (pieces > 0).sum(1)
        for least, most in pairwise(GROUPS[self.device.type]):
            rows = ((lengths > least) & (lengths <= most)).nonzero()[:, 0]
            if len(rows) > 0:
                own = pieces[rows, : lengths[rows].max()].to(self.device)
                with torch.no_grad():
                    states = self.model(own, attention_mask=own > 0).last_hidden_state.float()
                yield rows.to(self.device), states, own > 0

    def texts(self, pieces: Tensor) -> Tensor:
        """The first text is the empty one, which means nothing."""
        if len(self._places) + len(pieces) > REMEMBERED_TEXTS:
            self._places.clear()
        keys, first = [row.tobytes() for row in pieces.numpy()], len(self._places)
        fresh = {key: row for row, key in enumerate(keys) if key not in self._places}
        self._places.update({key: first + at for at, key in enumerate(fresh)})
        for rows, states, mask in self._states(pieces[list(fresh.values())]):
            self._known[first + rows] = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        meanings = self._known[[self._places[key] for key in keys]]
        meanings[0] = 0
        return meanings

    def words(self, pieces: Tensor, words: Tensor, tokens: int) -> Tensor:
        """Gives [batch, token, meaning]. `words` says which token each piece is of, or -1."""
        meanings = torch.zeros(len(pieces), tokens, self._width, device=self.device)
        for rows, states, _ in self._states(pieces):
            owns = (words[rows, None, : states.shape[1]] == torch.arange(tokens, device=self.device)[:, None]).float()
            meanings[rows] = owns @ states / owns.sum(2, keepdim=True).clamp(min=1)
        return meanings
