"""Times ishift-mini's networks in PyTorch: `pytorch_mini.py CHECKPOINT VISION INPUTS DTYPE`.

Each network gets what its graph got in ishift, from the files of `bench/graph-inputs.ts`.
"""

import json
import sys
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import BertModel
from transformers.utils import logging

from ishift.mini import export, icons
from ishift.mini.decide import decide
from ishift.mini.model import Prompt
from ishift.vision import alphabet
from ishift.vision.detector import Detector
from ishift.vision.export import load_shipped
from ishift.vision.reader import Reader

type Calls = dict[str, list[dict[str, Tensor]]]

checkpoint, vision, folder = map(Path, sys.argv[1:4])
dtype = sys.argv[4]
logging.disable_progress_bar()
description = json.loads((checkpoint / "ishift.json").read_text())
detector = load_shipped(Detector(), vision / "detector.onnx").to(memory_format=torch.channels_last)
reader = load_shipped(Reader(len(alphabet.ideographs())), vision / "reader.onnx")
minilm = BertModel.from_pretrained(description["textEncoder"]["repo"], add_pooling_layer=False).eval()
dino = icons.load_dino(description["iconLayers"])
mini, projector = export.load(checkpoint)


def calls_of(number: int) -> Calls:
    calls: Calls = defaultdict(list)
    for call in json.loads((folder / f"{number}.json").read_text()):
        calls[call["graph"]].append(
            {
                name: torch.from_numpy(np.fromfile(folder / each["file"], each["type"])).view(each["shape"])
                for name, each in call["inputs"].items()
            }
        )
    return calls


def encode_texts(calls: Calls) -> None:
    """ishift packs texts into one sequence. Here they make a padded batch, as `transformers` expects."""
    for call in calls["text"]:
        texts = call["embeddings"][0].tensor_split((call["places"] == 0).nonzero()[1:, 0])
        mask = pad_sequence([torch.ones(len(text)) for text in texts], batch_first=True)
        minilm(inputs_embeds=pad_sequence(list(texts), batch_first=True), attention_mask=mask)


def decide_on(calls: Calls) -> None:
    for call in calls["detector"]:
        detector(call["pixels"])
    for call in calls["reader"]:
        reader(call["pixels"])
    encode_texts(calls)
    if calls["icon"]:
        projector(icons.dino_features(dino, torch.cat([call["patches"] for call in calls["icon"]])))
    [closer] = calls["closer"]
    decide(mini, Prompt(**calls["embed"][0]), closer["places"].long(), closer["icons"], description["latents"])


print(f"PyTorch, {dtype} on cpu, slow path", flush=True)
for line in sys.stdin:
    inputs = calls_of(int(line))
    start = time.perf_counter()
    with torch.inference_mode(), torch.autocast("cpu", enabled=dtype == "bfloat16"):
        decide_on(inputs)
    print(1000 * (time.perf_counter() - start), flush=True)
