"""Labelled steps, from the made-up apps of `datagen/world`. `batch.ts` there writes the arrays."""

import json
import subprocess
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ishift.mini.meanings import TEXT_PIECES, MiniLM
from ishift.mini.model import FACTS, POINTERS, Prompt


class Batch(NamedTuple):
    """A prompt, what the slow path would see of it, and the right step."""

    meanings: Tensor
    facts: Tensor
    boxes: Tensor
    links: Tensor
    icon_tokens: Tensor
    icons: Tensor
    verbs: Tensor
    slow: Tensor
    pointers: Tensor
    """[batch, pointer, token]: 2 for the best token, 1 for any that is as good. A pointer with none is not taught."""
    roles: Tensor
    """[batch, token], with -1 where it is not taught."""

    @property
    def prompt(self) -> Prompt:
        return Prompt(self.meanings, self.facts, self.boxes, self.links)

    def trimmed(self, rows: Tensor) -> "Batch":
        """Some of its steps, with no more padding than they need."""
        own = Batch(*(each[rows] for each in self))
        bots = own.icon_tokens[:, :1]
        tokens, icons = int(bots.max()) + 1, int((own.icon_tokens != bots).sum(1).max()) + 1
        # Each new shape costs a processor a compilation of its kernels.
        tokens, icons = tokens + -tokens % 4, icons + -icons % 7
        return own._replace(
            meanings=own.meanings[:, :tokens],
            facts=own.facts[:, :tokens],
            boxes=own.boxes[:, :tokens],
            links=own.links[:, :tokens, :tokens],
            icon_tokens=own.icon_tokens[:, :icons],
            icons=own.icons[:, :icons],
            pointers=own.pointers[..., :tokens],
            roles=own.roles[:, :tokens],
        )


type Arrays = dict[str, Tensor]
type Move = Sequence[int] | None


def batch_of(arrays: Arrays, minilm: MiniLM, bank: Tensor) -> Batch:
    """`bank` holds the icons' meanings, after a row of zeros."""
    texts = minilm.texts(arrays["text_pieces"].view(-1, TEXT_PIECES).long())
    size = len(arrays["verbs"])
    row = {name: each.to(bank.device).view(size, -1) for name, each in arrays.items() if name != "text_pieces"}
    tokens = row["texts"].shape[1]
    words = minilm.words(arrays["pieces"].view(size, -1).long(), row["piece_words"].long(), tokens)
    return Batch(
        meanings=texts[row["texts"].long()] + words,
        facts=row["facts"].view(size, tokens, FACTS) / 255,
        boxes=row["boxes"].view(size, tokens, 4),
        links=row["links"].view(size, tokens, tokens).float(),
        icon_tokens=row["icon_tokens"].long(),
        icons=bank[row["icon_rows"].long()],
        verbs=row["verbs"][:, 0].long(),
        slow=row["slow"][:, 0].float(),
        pointers=row["pointers"].view(size, POINTERS, tokens),
        roles=row["roles"].long(),
    )


class World:
    """One process of tasks under way. It works out its next batch while the trainer is busy with others'."""

    def __init__(self, command: Sequence[str]) -> None:
        self.skills: list[str] = []
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._reader = ThreadPoolExecutor(1)
        self.next: Future[Arrays] = self._reader.submit(self._read)

    def _read(self) -> Arrays:
        stream = self._process.stdout
        assert stream is not None
        line = stream.readline()
        if not line:
            raise RuntimeError("The generator of apps stopped. Its own message is above.")
        header = json.loads(line)
        self.skills = header["skills"]
        return {
            name: torch.from_numpy(np.frombuffer(stream.read(size), kind).copy())
            for name, kind, size in header["arrays"]
        }

    def play(self, moves: Sequence[Move]) -> None:
        """Each task takes the learner's verb and token, or without them the oracle's."""
        assert self._process.stdin is not None
        self._process.stdin.write(f"{json.dumps(moves)}\n".encode())
        self._process.stdin.flush()
        self.next = self._reader.submit(self._read)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
