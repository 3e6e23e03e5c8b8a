"""Recent steps, kept to be learnt again. On a processor, making a step costs as much as learning from it."""

import torch
from torch import Tensor

from ishift.mini.batches import Batch

CAPACITY = 6000
LEAST_LOSS, MOST_LOSS = 0.005, 1.5
"""A step is drawn by the root of its last loss, within these. Some steps cannot be got right."""
FADING = 0.5
"""Each time that a step is drawn, it becomes this much less likely, so that none is learnt by heart."""


class Pool:
    def __init__(self) -> None:
        self._kept: dict[int, Batch] = {}
        self._weights, self._draws = torch.zeros(CAPACITY), torch.zeros(CAPACITY)
        self._count = 0
        self._given = torch.arange(0)

    def mixed(self, fresh: Batch, size: int) -> Batch:
        """`fresh`, and then as many earlier steps as make `size`."""
        count = len(fresh.verbs)
        if count == size:
            return fresh
        places = (self._count + torch.arange(count)) % CAPACITY
        self._kept.update(zip(places.tolist(), (Batch(*row) for row in zip(*fresh, strict=True)), strict=True))
        self._weights[places], self._draws[places] = LEAST_LOSS, 0
        self._count += count
        drawn = (self._weights * FADING**self._draws).multinomial(size - count, replacement=self._count < size)
        self._draws[drawn] += 1
        self._given = torch.cat([places, drawn])
        earlier = [self._kept[at] for at in drawn.tolist()]
        return Batch(*(torch.cat([first, torch.stack(rest)]) for first, *rest in zip(fresh, *earlier, strict=True)))

    def weigh(self, losses: Tensor) -> None:
        """`losses` are of the steps that `mixed` last gave."""
        if len(self._given) > 0:
            self._weights[self._given] = losses.clamp(LEAST_LOSS, MOST_LOSS).sqrt().cpu()
