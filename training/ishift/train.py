"""Runs one phase of training: `python -m ishift.train`, or `accelerate launch -m ishift.train`."""

import json
import sys
from collections import Counter
from dataclasses import replace

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.utils import set_seed
from torch.utils.data import ConcatDataset
from tqdm import trange
from transformers.utils import logging

from ishift.examples import Examples
from ishift.mini.tune import MiniTrainingModule
from ishift.options import Options, parse_options
from ishift.paper.model import Paper
from ishift.paper.training_module import PaperTrainingModule
from ishift.resume import Resume
from ishift.schedule import batch_at, learning_rate, thinking_at
from ishift.training_module import Batch, Thinking, TrainingModule


def load_module(options: Options) -> TrainingModule:
    if not (options.source / "config.json").exists():
        return MiniTrainingModule(options.source, **options.settings)
    dtype = torch.bfloat16 if options.precision == "bf16" else torch.float32
    return PaperTrainingModule(Paper.load(options.source, dtype, **options.settings))


def shares(metrics: Counter[str]) -> dict[str, str]:
    return {name: f"{metrics[name]}/{metrics[f'{name}/of']}" for name in sorted(metrics) if f"{name}/of" in metrics}


@torch.no_grad()
def score(module: TrainingModule, examples: Examples, goals: int, thinking: Thinking) -> Counter[str]:
    metrics: Counter[str] = Counter()
    for number in range(len(examples)):
        batch = examples[number]
        metrics.update(module(replace(batch, steps=batch.steps[:goals]), thinking)[1])
    return metrics


def train(options: Options) -> None:
    accelerator = Accelerator(
        gradient_accumulation_steps=options.accumulate,
        # A batch with no touch leaves the perception module unused.
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
    )
    resume = Resume(accelerator, options)
    set_seed(options.seed)
    module = load_module(options).to(accelerator.device)
    module.unfreeze(options.phase, options.tune)
    examples = ConcatDataset[Batch]([Examples(folder, module) for folder in options.examples])
    dev = Examples(options.dev, module) if options.dev else None
    weights = [weight for weight in module.parameters() if weight.requires_grad]
    model, optimiser = accelerator.prepare(module, torch.optim.AdamW(weights, betas=(0.9, 0.98), fused=True))

    metrics: Counter[str] = Counter()
    first = resume.restore()
    for step in trange(first, options.steps, disable=None if accelerator.is_main_process else True):
        thinking = thinking_at(options, step, module.settings.latents)
        for group in optimiser.param_groups:
            group["lr"] = learning_rate(options, step)
        for turn in range(step * options.accumulate, (step + 1) * options.accumulate):
            batch = batch_at(options, examples, turn * accelerator.num_processes + accelerator.process_index)
            with accelerator.accumulate(model):
                loss, right = model(batch, thinking)
                accelerator.backward(loss)
                if accelerator.sync_gradients:
                    accelerator.clip_grad_norm_(weights, 1.0)
                optimiser.step()
                optimiser.zero_grad()
            metrics.update(right)
        if (step + 1) % options.save_every == 0 or step + 1 == options.steps:
            resume.save(step + 1)
            if accelerator.is_main_process:
                scores = {"dev": shares(score(module, dev, options.goals, thinking))} if dev else {}
                print(json.dumps({"step": step + 1, "train": shares(metrics), **scores}), flush=True)
            metrics.clear()

    if accelerator.is_main_process:
        module.save(options.out)
        resume.discard()
        print(f'Wrote {options.out}. Load it with "ishift model pull {options.out}".', file=sys.stderr)
    accelerator.end_training()


if __name__ == "__main__":
    # MiniLM's unused pooler draws a warning that means nothing here.
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        train(parse_options())
    except (OSError, ValueError) as error:
        sys.exit(f"ishift.train: {error}")
