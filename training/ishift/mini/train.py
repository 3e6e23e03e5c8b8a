"""Trains ishift-mini's decoder on made-up apps, in which it takes some of the steps itself."""

import argparse
import itertools
import json
import os
import shlex
import time
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, distributed
from torch.nn import functional

from ishift.graph_files import load_weights
from ishift.mini.batches import Batch, World, batch_of
from ishift.mini.export import DECIDER_FILES
from ishift.mini.learner import Learner
from ishift.mini.meanings import MiniLM
from ishift.mini.model import MEANING, Mini
from ishift.mini.pool import Pool
from ishift.vision.loop import has_bf16

WARM_UP_STEPS = 60
OWN_MOVES = 0.5
"""The share of steps in which a task goes on from the model's move, right or wrong."""
HELD_OUT_SEED = 999_999


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--materials", type=Path, required=True, help="the folder that `npm run weights` prepares")
    parser.add_argument("--out", type=Path, required=True, help="the weights' file, saved at each report")
    parser.add_argument("--from", dest="start", type=Path, help="a file of weights, or a checkpoint, to go on from")
    parser.add_argument("--world", default="npx tsx datagen/world/main.ts", help="the generator's command")
    parser.add_argument("--minilm", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--workers", type=int, default=1, help="processes of the generator")
    parser.add_argument("--batch", type=int, default=64, help="steps of tasks in each process's batch")
    parser.add_argument("--reuse", type=int, default=1, help="how often each step is learnt from, on average")
    parser.add_argument("--reports", type=int, default=8)
    parser.add_argument("--cool-down", type=float, default=0.45, help="the last share of the run, as the rate falls")
    parser.add_argument("--steps", type=int, default=10**9)
    parser.add_argument("--minutes", type=float, default=float("inf"), help="ends sooner than --steps, if need be")
    parser.add_argument("--rate", type=float, default=2e-3)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--latents", type=int, default=8)
    parser.add_argument("--latents-every", type=int, default=1, help="the other steps have none, and are quicker")
    parser.add_argument("--no-perception", dest="perception", action="store_false")
    parser.add_argument("--held-out", type=int, default=8, help="batches of held-out wordings to score")
    return parser.parse_args()


def load_bank(folder: Path) -> Tensor:
    meanings = torch.from_numpy(np.fromfile(folder / "bank.bin", np.int8)).view(-1, MEANING).float()
    return functional.pad(functional.normalize(meanings), (0, 0, 1, 0))


def report(learner: Learner, held_out: list[tuple[Batch, Tensor]], names: list[str], latents: int) -> dict[str, object]:
    outcomes = [learner.judge(batch, latents) for batch, _ in held_out]
    right = torch.cat([each.right for each in outcomes]).float().cpu()
    skills = torch.cat([each for _, each in held_out])
    return {
        "steps": len(right),
        **dict(zip(("adaptive", "always fast", "always slow"), right.sum(0).int().tolist(), strict=True)),
        "slow": int(sum(each.slow.sum() for each in outcomes)),
        "by skill": {
            name: round(100 * right[skills == at, 0].mean().nan_to_num().item()) for at, name in enumerate(names)
        },
    }


def agreed(share: float) -> float:
    """Processes' clocks differ, and all must end at one step."""
    if not distributed.is_initialized():
        return share
    distributed.broadcast(first := torch.tensor(share), 0)
    return first.item()


def main() -> None:
    options = parse()
    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    # Under `torchrun`, each process has tasks of its own.
    rank, fresh = int(os.environ.get("RANK", 0)), options.batch // options.reuse
    if "RANK" in os.environ:
        distributed.init_process_group("gloo")
    torch.set_float32_matmul_precision("high")
    # cuDNN would plan its attention afresh for each number of texts.
    torch.backends.cuda.enable_cudnn_sdp(False)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    with ExitStack() as stack:

        def world(seed: int, split: str) -> World:
            flags = ["--materials", options.materials, "--size", fresh, "--seed", seed, "--split", split]
            return stack.enter_context(closing(World([*shlex.split(options.world), *map(str, flags)])))

        worlds = [world(1000 * options.seed + 100 * rank + at, "training") for at in range(options.workers)]
        judge = world(HELD_OUT_SEED, "held-out")
        minilm = MiniLM(
            options.minilm, device, torch.bfloat16 if device.type == "cuda" or has_bf16() else torch.float32
        )
        bank = load_bank(options.materials).to(device)
        model = Mini()
        if options.start and options.start.is_dir():
            load_weights(model, [options.start / name for name in DECIDER_FILES])
        elif options.start:
            model.load_state_dict(load_file(options.start))
        model.to(device)
        learner = Learner(model, options.rate, options.perception)
        torch.manual_seed(options.seed + rank)
        held_out, pool = [], Pool()
        for _ in range(options.held_out if rank == 0 else 0):
            arrays = judge.next.result()
            judge.play([None] * fresh)
            held_out.append((batch_of(arrays, minilm, bank), arrays["skills"]))

        start, waited, reported, losses = time.monotonic(), 0.0, 0, []
        for step, source in enumerate(itertools.cycle(worlds), 1):
            asked = time.monotonic()
            arrays = source.next.result()
            waited += time.monotonic() - asked
            done = agreed(min(1, max(step / options.steps, (asked - start) / 60 / options.minutes)))
            latents = options.latents if step % options.latents_every == 0 else 0
            pace = min(1, step / WARM_UP_STEPS, 0.02 + (1 - done) / options.cool_down)
            outcome = learner.learn(pool.mixed(batch_of(arrays, minilm, bank), options.batch), latents, pace)
            pool.weigh(outcome.losses)
            losses.append(outcome.losses[:fresh].mean().item())
            is_own = (torch.rand(fresh) < OWN_MOVES).tolist()
            source.play([move if own else None for move, own in zip(outcome.moves.tolist(), is_own, strict=False)])
            if rank == 0 and done * options.reports >= reported + 1:
                reported = int(done * options.reports)
                weights = {name: each.half().cpu() for name, each in model.state_dict().items()}
                save_file(weights, part := options.out.with_suffix(".part"))
                part.replace(options.out)
                scores = report(learner, held_out, judge.skills, options.latents)
                times = {"seconds": round(asked - start), "waiting for tasks": round(waited)}
                print(
                    json.dumps({"step": step, **times, "loss": round(np.mean(losses), 3), "held out": scores}),
                    flush=True,
                )
                losses.clear()
            if done == 1:
                return


if __name__ == "__main__":
    main()
