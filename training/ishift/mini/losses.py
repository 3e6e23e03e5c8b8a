"""How far a decision is from the right step. Nothing here branches on a value, so a GPU can replay it."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from ishift.mini.batches import Batch
from ishift.mini.decide import Answer, decide
from ishift.mini.model import NEVER, Mini

OTHER_PATH = 0.3
"""The path that is not taken is taught a little too, so that either can be forced."""
POINTER_WEIGHTS = (1.0, 1.0, 0.7, 0.7, 0.1, 0.1)
BEST_TOKEN = 0.2


class Outcome(NamedTuple):
    losses: Tensor
    moves: Tensor
    """[batch, 2]: the verb that the model chose, and the token that it pointed at."""
    right: Tensor
    """[batch, 3]: whether the whole step is right by its own path, by the fast one, and by the slow one."""
    slow: Tensor


def _loss(answer: Answer, batch: Batch) -> Tensor:
    odds = answer.pointers.log_softmax(2)
    fair, best = (-torch.where(batch.pointers >= worth, odds, NEVER).logsumexp(2) for worth in (1, 2))
    taught = (batch.pointers == 2).any(2)
    pointing = torch.where(taught, fair + BEST_TOKEN * best, 0).unbind(1)
    weighted = sum(each * weight for each, weight in zip(pointing, POINTER_WEIGHTS, strict=True))
    return functional.cross_entropy(answer.verbs, batch.verbs, reduction="none") + weighted


def _right(answer: Answer, batch: Batch) -> Tensor:
    hits = batch.pointers.gather(2, answer.pointers.argmax(2, keepdim=True))[..., 0] > 0
    # What it says that it sought is no part of the step.
    return (answer.verbs.argmax(1) == batch.verbs) & (hits | ~(batch.pointers == 2).any(2))[:, :4].all(1)


def score(model: Mini, batch: Batch, latents: int) -> Outcome:
    decision = decide(model, batch.prompt, batch.icon_tokens, batch.icons, latents)
    fast, slow = decision.fast, decision.slow
    share = OTHER_PATH + (1 - OTHER_PATH) * batch.slow
    steps = (1 + OTHER_PATH - share) * _loss(fast, batch) + share * _loss(slow, batch)
    path = functional.binary_cross_entropy_with_logits(decision.bop, batch.slow, reduction="none")
    roles = functional.cross_entropy(decision.roles.mT, batch.roles, ignore_index=-1, reduction="none").sum(1)

    is_slow = decision.bop > 0
    moves = [torch.stack([each.verbs.argmax(1), each.pointers[:, 0].argmax(1)], 1) for each in (fast, slow)]
    marked = ((decision.roles.argmax(2) == batch.roles) | (batch.roles < 0)).all(1)
    by_fast, by_slow = _right(fast, batch) & marked, _right(slow, batch) & marked
    return Outcome(
        steps + 0.5 * (path + roles),
        torch.where(is_slow[:, None], moves[1], moves[0]),
        torch.stack([torch.where(is_slow, by_slow, by_fast), by_fast, by_slow], 1),
        is_slow,
    )
