"""Prints the most that this machine does in a second: operations in matrix products of each type, and bytes read."""

import json
import timeit
from collections.abc import Callable

import torch

SIDE = 2048


def rate(work: Callable[[], object], amount: int) -> float:
    return amount / min(timeit.repeat(work, number=1, repeat=8))


def product_rate(dtype: str) -> float:
    left, right = torch.randint(-60, 60, (2, SIDE, SIDE)).to(getattr(torch, dtype))
    multiply = torch._int_mm if dtype == "int8" else torch.mm
    return rate(lambda: multiply(left, right), 2 * SIDE**3)


large = torch.ones(1 << 28)
rates = {dtype: product_rate(dtype) for dtype in ("float32", "bfloat16", "int8")}
print(json.dumps(rates | {"memory": rate(large.sum, large.nbytes)}))
