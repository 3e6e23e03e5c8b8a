"""What a run does at each step. All of it follows from the step's number, so a resumed run repeats an unbroken one."""

import math
import random
from dataclasses import replace
from functools import lru_cache

from torch.utils.data import ConcatDataset

from ishift.options import Options
from ishift.training_module import Batch, Thinking

WARM_UP_STEPS = 30


def learning_rate(options: Options, step: int) -> float:
    """A short warm-up, then linear decay. The defaults for alignment and full tuning are the paper's."""
    default = 2e-3 if options.phase == "align" else 2e-5 if options.tune == "full" else 2e-4
    warm_up = min(WARM_UP_STEPS, options.steps / 10)
    return (options.learning_rate or default) * min(1, (step + 1) / warm_up) * (1 - step / options.steps)


def thinking_at(options: Options, step: int, latents: int) -> Thinking:
    """Coconut's curriculum: written thoughts give way to latent ones, over the first quarter of what is left."""
    if options.phase != "think":
        return Thinking(latents if options.phase == "finetune" else 0)
    start = options.latents_from * options.steps
    progress = min(max((step + 1 - start) / max((options.steps - start) / 4, 1), 0), 1)
    return Thinking(math.ceil(latents * progress), 1 - progress)


@lru_cache(maxsize=1)
def _order(count: int, seed: int, epoch: int) -> list[int]:
    return random.Random(f"{seed}/epoch/{epoch}").sample(range(count), count)


def batch_at(options: Options, examples: ConcatDataset[Batch], visit: int) -> Batch:
    epoch, place = divmod(visit, len(examples))
    batch: Batch = examples[_order(len(examples), options.seed, epoch)[place]]
    chosen = random.Random(f"{options.seed}/visit/{visit}").sample(batch.steps, min(options.goals, len(batch.steps)))
    return replace(batch, steps=chosen)
