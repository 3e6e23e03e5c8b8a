"""What words mean, by a frozen MiniLM. `src/model/mini/meanings.ts` pools its states in the same way."""

import torch
from torch import Tensor
from transformers import BertModel

TEXT_PIECES = 24
REMEMBERED_TEXTS = 300_000
PACK = 96
"""Texts go end to end in rows of at least this many pieces, which wastes less than padding each."""


def _starts(lengths: list[int], row: int) -> Tensor:
    """Where each text starts. None runs over the end of a row."""
    starts, end = [], 0
    for length in lengths:
        starts.append(end if end % row + length <= row else end + -end % row)
        end = starts[-1] + length
    return torch.tensor(starts)


class MiniLM:
    """Pieces are token ids between `[CLS]` and `[SEP]`, padded with zeros, on the CPU."""

    def __init__(self, source: str, device: torch.device, dtype: torch.dtype = torch.float32) -> None:
        self.device = device
        self.model = BertModel.from_pretrained(source, add_pooling_layer=False, dtype=dtype, device_map=device).eval()
        self._known = torch.zeros(REMEMBERED_TEXTS, self.model.config.hidden_size, device=device)
        self._places: dict[bytes, int] = {}

    @torch.no_grad()
    def _states(self, pieces: Tensor) -> Tensor:
        """Gives [text, piece, meaning], with zeros for padding."""
        texts, places = pieces.nonzero().T
        row = max(PACK, pieces.shape[1])
        slots = _starts((pieces > 0).sum(1).tolist(), row)[texts] + places
        packed = torch.zeros(3, (int(slots[-1]) // row + 1) * row, dtype=torch.long)
        packed[:, slots] = torch.stack([pieces[texts, places], places, texts + 1])
        ids, positions, owners = packed.view(3, -1, row).to(self.device)
        mask = owners[:, None, :, None] == owners[:, None, None]
        states = self.model(ids, mask, torch.zeros_like(ids), positions).last_hidden_state.flatten(0, 1)
        spread: Tensor = states.new_zeros(*pieces.shape, states.shape[1], dtype=torch.float32)
        spread[texts, places] = states[slots].float()
        return spread

    def texts(self, pieces: Tensor) -> Tensor:
        """An empty text has only `[CLS]` and `[SEP]`, and means nothing."""
        if len(self._places) + len(pieces) > REMEMBERED_TEXTS:
            self._places.clear()
        keys, first = [row.tobytes() for row in pieces.numpy()], len(self._places)
        fresh = {key: row for row, key in enumerate(keys) if key not in self._places}
        self._places.update({key: first + at for at, key in enumerate(fresh)})
        if len(own := pieces[list(fresh.values())]) > 0:
            lengths = (own > 0).sum(1, keepdim=True).to(self.device)
            self._known[first : first + len(own)] = self._states(own).sum(1) / lengths * (lengths > 2)
        return self._known[[self._places[key] for key in keys]]

    def words(self, pieces: Tensor, words: Tensor, tokens: int) -> Tensor:
        """Gives [batch, token, meaning]. `words` says which token each piece is of, or -1."""
        owns = (words[:, None] == torch.arange(tokens, device=self.device)[:, None]).float()
        return owns @ self._states(pieces) / owns.sum(2, keepdim=True).clamp(min=1)
