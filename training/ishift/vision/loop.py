"""The training loop of both networks. It saves as it goes, and resumes."""

import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from torch import Tensor, nn

from ishift.vision.muon import Muon

type Losses = dict[str, Tensor]

WARM_UP, COOL_DOWN = 100, 0.45
SAVE_EVERY = 250


def train(
    network: nn.Module, losses_from: Callable[[int], Iterator[Losses]], steps: int, rate: float, state_file: Path
) -> None:
    """`losses_from` is given the first step, from which it seeds its batches."""
    torch.set_flush_denormal(True)
    network.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    hidden = [
        weight
        for name, weight in network.named_parameters()
        if weight.ndim > 1 and weight.shape[1] > 4 and "head" not in name
    ]
    others = [weight for weight in network.parameters() if all(weight is not other for other in hidden)]
    optimisers = [
        Muon(hidden, rate, weight_decay=0.05),
        torch.optim.AdamW(others, rate, betas=(0.9, 0.98), weight_decay=0.01, fused=True),
    ]
    first = 0
    if state_file.exists():
        state = torch.load(state_file)
        network.load_state_dict(state["weights"])
        for optimiser, saved in zip(optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        first = state["step"]
    totals: dict[str, float] = {}
    for step, losses in zip(range(first + 1, steps + 1), losses_from(first), strict=False):
        network.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(step / WARM_UP, 1, 0.01 + (1 - step / steps) / COOL_DOWN)
            optimiser.step()
        for name, loss in losses.items():
            totals[name] = totals.get(name, 0) + loss.item() / SAVE_EVERY
        if step % SAVE_EVERY == 0 or step == steps:
            saved = [optimiser.state_dict() for optimiser in optimisers]
            torch.save({"weights": network.state_dict(), "optimisers": saved, "step": step}, f"{state_file}.partial")
            Path(f"{state_file}.partial").replace(state_file)
            rounded = {name: round(total, 4) for name, total in totals.items()}
            print(json.dumps({"step": step, "cpuSeconds": round(time.process_time()), **rounded}), flush=True)
            totals = {}


def has_bf16() -> bool:
    return torch.cpu._is_avx512_bf16_supported()


def mixed_precision() -> torch.autocast:
    """Twice as fast where the processor has bf16, and far slower where it does not."""
    return torch.autocast("cpu", torch.bfloat16, enabled=has_bf16())
