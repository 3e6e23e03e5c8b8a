"""The 2.5B model's loss: next-token cross-entropy on the written thought, the choice of path and the answer."""

from collections import Counter
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ishift.lora import adapter_parameters, add_adapters, merge_adapters
from ishift.paper.conversation import Conversation
from ishift.paper.markers import marker_ids
from ishift.paper.model import Paper
from ishift.training_module import Batch, Phase, Thinking, TrainingModule, Tuning, fingerprint


class PaperTrainingModule(TrainingModule):
    dialect = "paper"

    def __init__(self, paper: Paper) -> None:
        super().__init__()
        self.paper, self.settings = paper, paper.settings
        self.aligning = False
        self.markers = marker_ids(paper.folder)
        # With LoRA the embedding table is frozen, but iSHIFT's own tokens must still be learnt.
        self.marker_shift = nn.Parameter(torch.zeros(len(self.markers), paper.lm_head.in_features), requires_grad=False)

    def encoders_id(self) -> str:
        return fingerprint(self.paper.visual, self.paper.detection_model)

    def encode(self, name: str, pixels: Tensor) -> dict[str, Tensor]:
        return {name: self.paper.image_tokens(pixels) if name == "image" else self.paper.detail_features(pixels)}

    def unfreeze(self, phase: Phase, tuning: Tuning) -> None:
        paper = self.paper
        self.aligning = phase == "align"
        trained: list[Tensor] = list(paper.detection_projector.parameters())
        if phase != "align" and tuning == "full":
            trained += [*paper.model.parameters(), paper.lm_head.weight]
        elif phase != "align":
            add_adapters(paper.model)
            trained += [*adapter_parameters(paper.model), self.marker_shift]
        for weight in trained:
            weight.data = weight.data.to(self.marker_shift.device, torch.float32)
            weight.requires_grad_()

    @torch.no_grad()
    def save(self, folder: Path) -> None:
        """Merges what LoRA learnt, so that the checkpoint has the authors' layout."""
        merge_adapters(self.paper.model)
        for table in {self.paper.model.embed_tokens.weight, self.paper.lm_head.weight}:
            table[self.markers] += self.marker_shift.to(table.dtype)
        self.marker_shift.zero_()
        self.paper.save(folder)

    def forward(self, batch: Batch, thinking: Thinking) -> tuple[Tensor, Counter[str]]:
        metrics: Counter[str] = Counter()
        with torch.autocast(self.marker_shift.device.type, torch.bfloat16, self.paper.visual.dtype == torch.bfloat16):
            losses = [self._step_loss(batch, step, thinking, metrics) for step in batch.steps]
        return torch.stack(losses).mean(), metrics

    def _embed(self, ids: list[int]) -> Tensor:
        which = self.marker_shift.new_tensor([[each == marker for marker in self.markers] for each in ids])
        return self.paper.embed(ids) + which.view(-1, len(self.markers)) @ self.marker_shift

    def _logits(self, states: Tensor) -> Tensor:
        logits: Tensor = self.paper.lm_head(states).float()
        markers = torch.tensor(self.markers, device=logits.device)
        return logits.index_add(1, markers, (states @ self.marker_shift.T).float())

    def _step_loss(self, batch: Batch, step: dict[str, Any], thinking: Thinking, metrics: Counter[str]) -> Tensor:
        conversation = Conversation(self.paper, batch.header, self._embed)
        bop, answer = batch.header["markers"]["bop"], step["answer"]
        taught: dict[int, int] = {}

        def teach(ids: list[int]) -> None:
            """Each of these tokens is to be written from the state before it, if they come next."""
            taught.update(enumerate(ids, len(conversation) - 1))

        conversation.ask(batch.features["image"], step["question"])
        conversation.think(thinking.latents)
        written = thinking.written(step.get("thought", []))
        teach(written)
        conversation.write(written)
        conversation.end_thinking()

        fork = len(conversation) - 1
        # Alignment trains the projector alone, so there every step passes through it.
        slow = self.aligning or (step["path"] if self.settings.path == "adaptive" else self.settings.path) == "slow"
        if slow:
            teach([bop])
            conversation.look_closer(batch.features["detail"] if self.aligning or self.settings.perception else None)
        teach(answer)
        conversation.write(answer[:-1])

        logits = self._logits(conversation.states()[list(taught)])
        targets = torch.tensor(list(taught.values()), device=logits.device)
        at_fork = logits[list(taught).index(fork)]
        metrics.update({"path/of": 1, "path": int(bool(at_fork[bop] > at_fork[answer[0]]) == slow)})
        metrics.update({"answer/of": 1, "answer": int((logits.argmax(-1) == targets)[-len(answer) :].all())})
        return F.cross_entropy(logits, targets)
