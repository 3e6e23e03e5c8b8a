"""What words mean, by a frozen MiniLM. `src/model/mini/meanings.ts` pools its states in the same way."""

import torch
from torch import Tensor
from transformers import BertModel

TEXT_PIECES = 24
SHORT_TEXT = 8
"""Most texts have no more pieces than this, and go through together without the padding of the long ones."""


class MiniLM:
    """Pieces are token ids between `[CLS]` and `[SEP]`, padded with zeros."""

    def __init__(self, source: str, device: torch.device) -> None:
        dtype = torch.float16 if device.type == "cuda" else torch.float32
        self.device = device
        self.model = BertModel.from_pretrained(source, add_pooling_layer=False, dtype=dtype, device_map=device).eval()

    @torch.no_grad()
    def _states(self, pieces: Tensor) -> Tensor:
        states: Tensor = self.model(pieces, attention_mask=pieces > 0).last_hidden_state
        return states.float()

    def texts(self, pieces: Tensor) -> Tensor:
        """A text with no pieces of its own means nothing."""
        lengths = (pieces > 0).sum(1)
        meanings = torch.zeros(len(pieces), self.model.config.hidden_size, device=self.device)
        for least, most in ((2, SHORT_TEXT), (SHORT_TEXT, TEXT_PIECES)):
            rows = ((lengths > least) & (lengths <= most)).nonzero()[:, 0]
            if len(rows) > 0:
                own = pieces[rows, :most].to(self.device)
                mask = (own > 0)[..., None]
                meanings[rows.to(self.device)] = (self._states(own) * mask).sum(1) / mask.sum(1)
        return meanings

    def words(self, pieces: Tensor, words: Tensor, tokens: int) -> Tensor:
        """Gives [batch, token, meaning]. `words` says which token each piece is of, or -1."""
        owns = (words[:, None] == torch.arange(tokens, device=self.device)[:, None]).float()
        return owns @ self._states(pieces) / owns.sum(2, keepdim=True).clamp(min=1)
