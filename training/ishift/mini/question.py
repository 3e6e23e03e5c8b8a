"""Runs of a goal's words, as a step of the examples lists them."""

from typing import Any

import torch
from torch import Tensor

EDGE, UNKNOWN = 1, 2


def word_logits(span_logits: Tensor, step: dict[str, Any], span: int) -> Tensor:
    """That the span starts with each word, and that it ends with it: [2, words]."""
    first, following = torch.tensor(step["words"]).T
    return torch.stack([span_logits[first, span, 0], span_logits[following, span, 1]])


def likeliest_span(logits: Tensor) -> list[int]:
    totals = logits[0, :, None] + logits[1]
    backwards = torch.ones_like(totals, dtype=torch.bool).tril(-1)
    return list(divmod(int(totals.masked_fill(backwards, -torch.inf).argmax()), len(totals)))


def name_in(step: dict[str, Any], span: list[int]) -> dict[str, Any]:
    """The tokens and trigrams of a run of words, taken as a whole label."""
    first, last = span
    trigrams = [trigram for word, *trigram in step["letters"] if first <= word <= last] or [[EDGE, UNKNOWN, EDGE]]
    trigrams[0][0] = trigrams[-1][2] = EDGE
    return {"ids": step["ids"][step["words"][first][0] : step["words"][last][1]], "trigrams": trigrams}
