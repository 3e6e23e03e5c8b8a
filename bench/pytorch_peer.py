"""Times ishift-mini in PyTorch: `pytorch_peer.py CHECKPOINT EXAMPLES DTYPE PATH FLAT`.

With FLAT as `computed` it runs the towers on every patch, as `transformers` does; as `skipped`, on the same ones as
ishift. It prints the attention that it runs fastest with. Then for each example's number that it reads, it prints
milliseconds.
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import torch

from ishift.lora import merge_adapters
from ishift.mini.decide import decide
from ishift.mini.model import Mini

ATTENTIONS = {"fused": "sdpa", "plain": "eager"}

checkpoint, folder = map(Path, sys.argv[1:3])
header, *examples = map(json.loads, (folder / "examples.jsonl").read_text().splitlines())
mini = Mini.load(checkpoint, getattr(torch, sys.argv[3]), path=sys.argv[4])
merge_adapters(mini)


def use_attention(name: str) -> None:
    for network in (mini.model.vision_model, mini.dino, mini.model.text_model):
        network.config._attn_implementation = ATTENTIONS[name]


def milliseconds(number: int) -> float:
    tiles, detail = (
        torch.from_numpy(np.fromfile(folder / stored["file"], np.uint8)).view(stored["shape"])
        for stored in (examples[number]["pixels"][name] for name in ("tiles", "detail"))
    )
    if sys.argv[5] == "computed":
        tiles[..., 3] = detail[..., 3] = 1
    start = time.perf_counter()
    with torch.inference_mode():
        decide(mini, header["prefix"], examples[number]["steps"][0], tiles, detail)
    return 1000 * (time.perf_counter() - start)


def trial(attention: str) -> float:
    use_attention(attention)
    return min(milliseconds(0), milliseconds(0))


fastest = min(ATTENTIONS, key=trial)
use_attention(fastest)
print(fastest, flush=True)
for line in sys.stdin:
    print(milliseconds(int(line)), flush=True)
