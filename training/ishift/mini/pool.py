"""Recent steps, kept to be learnt again. On a processor, making a step costs as much as learning from it."""

import torch

from ishift.mini.batches import Batch

CAPACITY = 4096


class Pool:
    def __init__(self) -> None:
        self._kept: list[Batch] = []

    def mixed(self, fresh: Batch, size: int) -> Batch:
        """`fresh`, and then as many earlier steps as make `size`."""
        count = len(fresh.verbs)
        if count == size:
            return fresh
        self._kept = [*self._kept[-CAPACITY:], *(Batch(*row) for row in zip(*fresh, strict=True))]
        earlier = [self._kept[at] for at in torch.randint(len(self._kept), (size - count,))]
        return Batch(*(torch.cat([first, torch.stack(rest)]) for first, *rest in zip(fresh, *earlier, strict=True)))
