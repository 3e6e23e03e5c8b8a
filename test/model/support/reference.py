"""Prints each stage of PyTorch's decisions: `reference.py CASES.json`, a list of checkpoints, settings and examples."""

import json
import sys
from pathlib import Path

import numpy as np
import torch

from ishift.lora import merge_adapters
from ishift.mini.decide import decide as decide_mini
from ishift.mini.model import Mini
from ishift.paper.decide import decide as decide_paper
from ishift.paper.model import Paper


def mini_stages(mini, header, step, pixels):
    decision = decide_mini(mini, header["prefix"], step, pixels["tiles"], pixels["detail"])
    return decision.slow, {
        "image": decision.patches,
        "letters": decision.reading.letters.exp(),
        "marks": decision.reading.marks.sigmoid(),
        "page": decision.reading.page,
        "found": decision.found,
        **{f"thought.{n}": state * mini.heads.thought_scale for n, state in enumerate(decision.thoughts)},
        "path": decision.choice_logits,
        "perception": decision.detail_features,
        "heat": decision.heat_logits,
        "touch": decision.touch_logits,
        "point": decision.point and torch.tensor(decision.point),
        "span": decision.span_logits,
    }


def paper_stages(paper, header, step, pixels):
    decision = decide_paper(paper, header, step["question"], step["answer"], pixels["image"], pixels["detail"])
    return decision.slow, {
        "image": decision.image_tokens,
        **{f"thought.{n}": thought for n, thought in enumerate(decision.thoughts)},
        "path": decision.path_logits,
        "control": decision.control,
        "perception": decision.perception,
        "answer": decision.answer_states,
    }


for case in json.loads(Path(sys.argv[1]).read_text()):
    folder = Path(case["examples"])
    header, *examples = map(json.loads, (folder / "examples.jsonl").read_text().splitlines())
    kind, stages_of = (Mini, mini_stages) if header["dialect"] == "mini" else (Paper, paper_stages)
    model = kind.load(Path(case["checkpoint"]), **case["settings"])
    merge_adapters(model)
    decisions = []
    for example in examples:
        pixels = {
            name: torch.from_numpy(np.fromfile(folder / stored["file"], np.uint8)).view(stored["shape"])
            for name, stored in example["pixels"].items()
        }
        slow, stages = stages_of(model, header, example["steps"][0], pixels)
        values = {name: stage.flatten().tolist() for name, stage in stages.items() if stage is not None}
        decisions.append({"path": "slow" if slow else "fast", "stages": values})
    print(json.dumps(decisions))
