"""Times the 2.5B model as its authors' script runs it: `authors.py CHECKPOINT EXAMPLES DTYPE PATH`.

The script generates each token in a pass of its own, with every logit. On the slow path it generates the request for
perception, and then starts again from the pixels. The tokens here are the ones that ishift wrote.
"""

import sys
from pathlib import Path
from typing import Any

import torch
from serving import Examples

from ishift.paper.conversation import Conversation
from ishift.paper.model import Paper

checkpoint, folder, dtype, path = sys.argv[1:]
examples = Examples(Path(folder))
paper = Paper.load(Path(checkpoint), getattr(torch, dtype))
# Weights that were only mapped from their file might be read from the disk again.
for weight in paper.parameters():
    weight.data = weight.data.clone()


def prefill(step: dict[str, Any], image: torch.Tensor) -> Conversation:
    conversation = Conversation(paper, examples.header)
    conversation.ask(paper.image_tokens(image), step["question"])
    conversation.think(paper.settings.latents)
    conversation.end_thinking()
    return conversation


def generate(conversation: Conversation, tokens: list[int]) -> None:
    for token in tokens:
        paper.lm_head(conversation.states()[-1:]).argmax()
        conversation.write([token])


def decide(step: dict[str, Any], pixels: dict[str, torch.Tensor]) -> None:
    conversation = prefill(step, pixels["image"])
    if path == "slow":
        generate(conversation, [examples.header["markers"][name] for name in ("bop", "ctrl", "eop", "end")])
        conversation = prefill(step, pixels["image"])
        conversation.look_closer(paper.detail_features(pixels["detail"]))
    generate(conversation, step["answer"])


answer = examples.screens[0]["steps"][0]["answer"]
examples.serve(f"The authors' procedure in PyTorch, {dtype} on cpu, writing {len(answer)} tokens", decide)
