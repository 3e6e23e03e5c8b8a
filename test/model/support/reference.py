"""Prints each stage of PyTorch's decisions: `reference.py CASES.json`, a list of checkpoints, settings and examples."""

import json
import sys
from pathlib import Path

import numpy as np
import torch

from ishift.mini.decide import decide as decide_mini
from ishift.mini.model import CTRL
from ishift.mini.tune import MiniTrainingModule
from ishift.paper.decide import decide as decide_paper
from ishift.paper.model import Paper


def mini_stages(module, header, step, pixels):
    mini, settings, latents = module.mini, module.settings, module.settings.latents
    batch = module.batch_of(step, module.encode("icons", pixels["icons"])["icons"])
    passes, answers = [], []
    hook = mini.decoder.register_forward_hook(lambda _, inputs, outputs: passes.append((inputs[0], outputs[0])))
    # `decide` masks the pointers, and the graph does not.
    mini.answer = lambda *inputs: answers.append(type(mini).answer(mini, *inputs)) or answers[-1]
    decision = decide_mini(mini, batch.prompt, batch.icon_tokens, batch.icons, latents)
    hook.remove()
    slow = decision.bop.item() > 0 if settings.path == "adaptive" else settings.path == "slow"
    stages = {"meanings": batch.meanings, **{f"thought.{n}": passes[1 + n][0] for n in range(latents)}}
    for path, (logits, pointers) in zip(["fast", "slow"][: 1 + slow], answers, strict=False):
        stages |= {f"{path}.logits": logits, f"{path}.pointers": pointers}
    stages["roles"] = decision.roles
    if slow:
        stages["control"] = passes[-2][1][:, CTRL]
        stages["perception"] = batch.icons[:, 1:] if settings.perception else None
    return slow, stages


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


torch.set_grad_enabled(False)
for case in json.loads(Path(sys.argv[1]).read_text()):
    folder = Path(case["examples"])
    header, *examples = map(json.loads, (folder / "examples.jsonl").read_text().splitlines())
    load, stages_of = (MiniTrainingModule, mini_stages) if header["dialect"] == "mini" else (Paper.load, paper_stages)
    model = load(Path(case["checkpoint"]), **case["settings"])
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
