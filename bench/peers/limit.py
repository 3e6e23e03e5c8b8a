"""Prints the most that this machine does in a second: operations in matrix products of each type, and bytes read."""

import json
import timeit
import warnings
from collections.abc import Callable

import torch

SIDE = 2048


def rate(work: Callable[[], object], amount: int) -> float:
    return amount / min(timeit.repeat(work, number=1, repeat=8))


def product_rate(layer: torch.nn.Module, dtype: torch.dtype) -> float:
    rows = torch.randn(SIDE, SIDE, dtype=dtype)
    return rate(lambda: layer(rows), 2 * SIDE**3)


# PyTorch's newer int8 product has a quick kernel only for processors with VNNI.
warnings.filterwarnings("ignore", message="(?s).*deprecated")
torch.backends.quantized.engine = "onednn"
torch.set_grad_enabled(False)
large = torch.ones(1 << 28)
rates = {
    "float32": product_rate(torch.nn.Linear(SIDE, SIDE), torch.float32),
    "bfloat16": product_rate(torch.nn.Linear(SIDE, SIDE, dtype=torch.bfloat16), torch.bfloat16),
    "int8": product_rate(torch.ao.nn.quantized.dynamic.Linear(SIDE, SIDE), torch.float32),
}
print(json.dumps(rates | {"memory": rate(large.sum, large.nbytes)}))
