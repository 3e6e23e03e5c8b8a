"""Times ishift-mini in PyTorch: `pytorch_mini.py CHECKPOINT EXAMPLES DTYPE PATH FLAT`.

With FLAT as `computed` it runs the towers on every patch, as `transformers` does; as `skipped`, on the same ones as
ishift. It takes whichever attention it runs faster with.
"""

import sys
from pathlib import Path
from typing import Any

import torch
from serving import Examples
from transformers.utils import logging

from ishift.lora import merge_adapters
from ishift.mini.decide import decide
from ishift.mini.model import Mini

ATTENTIONS = {"fused": "sdpa", "plain": "eager"}

checkpoint, folder, dtype, path, flat = sys.argv[1:]
logging.disable_progress_bar()
examples = Examples(Path(folder))
mini = Mini.load(Path(checkpoint), getattr(torch, dtype), path=path)
merge_adapters(mini)


def use_attention(name: str) -> None:
    for network in (mini.model.vision_model, mini.dino, mini.model.text_model):
        network.config._attn_implementation = ATTENTIONS[name]


def decide_on(step: dict[str, Any], pixels: dict[str, torch.Tensor]) -> None:
    if flat == "computed":
        pixels["tiles"][..., 3] = pixels["detail"][..., 3] = 1
    decide(mini, examples.header["prefix"], step, pixels["tiles"], pixels["detail"])


def trial(attention: str) -> float:
    use_attention(attention)
    return min(examples.milliseconds(decide_on, 0) for _ in range(2))


fastest = min(ATTENTIONS, key=trial)
use_attention(fastest)
examples.serve(f"PyTorch, {dtype} on cpu, flat patches {flat}, {fastest} attention", decide_on)
