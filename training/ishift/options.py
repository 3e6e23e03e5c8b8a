"""The trainer's flags."""

import argparse
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from ishift.training_module import Phase, Tuning

SHIPPED = Path(__file__).parents[2] / "models" / "ishift-mini"


@dataclass(frozen=True)
class Options:
    source: Path
    examples: list[Path]
    dev: Path | None
    out: Path
    phase: Phase
    tune: Tuning
    steps: int
    learning_rate: float | None
    goals: int
    accumulate: int
    latents_from: float
    seed: int
    save_every: int
    precision: str
    latents: int | None
    path: str | None
    perception: bool | None

    @property
    def settings(self) -> dict[str, object]:
        """The ablations asked for, which override the checkpoint's own settings."""
        asked = {"latents": self.latents, "path": self.path, "perception": self.perception}
        return {name: value for name, value in asked.items() if value is not None}


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number


def checkpoint_folder(text: str) -> Path:
    folder = SHIPPED if text == SHIPPED.name else Path(text)
    if not folder.is_dir():
        raise argparse.ArgumentTypeError(f"{text} is neither ishift-mini nor a folder; download the checkpoint first")
    return folder


def parse_options() -> Options:
    parser = argparse.ArgumentParser(prog="ishift.train", description="Runs one phase of iSHIFT's training.")
    flag = parser.add_argument
    flag("--from", dest="source", type=checkpoint_folder, required=True, help="ishift-mini, or a checkpoint folder")
    flag("--examples", type=Path, nargs="+", required=True, help="folders from `ishift examples`")
    flag("--dev", type=Path, help="examples to score at each save")
    flag("--out", type=Path, required=True, help="the checkpoint to write; a run that was cut short resumes from it")
    flag("--phase", choices=get_args(Phase), default="finetune")
    flag("--tune", choices=get_args(Tuning), default="lora")
    flag("--steps", type=positive, default=200, help="optimiser steps")
    flag("--learning-rate", type=float, help="the peak; its default depends on --phase and --tune")
    flag("--goals", type=positive, default=24, help="most steps to take from one screen at a time")
    flag("--accumulate", type=positive, default=1, help="screens for each process in an optimiser step")
    flag("--latents-from", type=float, default=0.25, help="think: the share of the run before the first latent thought")
    flag("--seed", type=int, default=0)
    flag("--save-every", type=positive, default=100, help="optimiser steps between saves")
    flag("--precision", choices=["bf16", "fp32"], default="bf16", help="the 2.5B's; fp32 is faster on some CPUs")
    flag("--latents", type=int, choices=range(65), metavar="N", help="ablation: the number of latent thoughts")
    flag("--path", choices=["adaptive", "fast", "slow"], help="ablation: always take one path")
    flag("--no-perception", dest="perception", action="store_false", default=None, help="ablation: no DINOv2")
    return Options(**vars(parser.parse_args()))
