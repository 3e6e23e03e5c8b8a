"""What the trainer needs of a model, whichever its backbone."""

import hashlib
from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from torch import Tensor, nn

from ishift.description import Settings

Phase = Literal["align", "think", "finetune"]
Tuning = Literal["lora", "full"]


@dataclass(frozen=True)
class Thinking:
    """A stage of Coconut's curriculum: how many thoughts are latent, and what share of the written one is left."""

    latents: int
    written_share: float = 0.0

    def written(self, thought: list[int]) -> list[int]:
        return thought[len(thought) - round(len(thought) * self.written_share) :]


@dataclass(frozen=True)
class Batch:
    """Some steps on one screen, as `ishift examples` wrote them, with the frozen encoders' features for it."""

    header: dict[str, Any]
    features: dict[str, Tensor]
    steps: list[dict[str, Any]]


def fingerprint(*encoders: nn.Module) -> str:
    """Hashes the start of every weight, which tells encoders and precisions apart without reading gigabytes."""
    starts = [weight.flatten()[:16].tolist() for encoder in encoders for weight in encoder.parameters()]
    return hashlib.sha256(repr(starts).encode()).hexdigest()[:16]


class TrainingModule(nn.Module, ABC):
    dialect: str
    examples_version = 1
    settings: Settings

    @abstractmethod
    def encoders_id(self) -> str:
        """A file name that differs whenever the frozen encoders do."""

    @abstractmethod
    def encode(self, name: str, pixels: Tensor) -> dict[str, Tensor]:
        """Runs the frozen encoder that takes the example's pixels of that name."""

    @abstractmethod
    def unfreeze(self, phase: Phase, tuning: Tuning) -> None: ...

    @abstractmethod
    def forward(self, batch: Batch, thinking: Thinking) -> tuple[Tensor, Counter[str]]:
        """The loss, and metrics: `NAME` counts right answers out of `NAME/of`."""

    @abstractmethod
    def save(self, folder: Path) -> None:
        """Writes a checkpoint that `ishift model pull` loads."""
