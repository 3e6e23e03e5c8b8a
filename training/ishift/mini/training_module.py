"""ishift-mini's losses. `align` teaches it to see, `think` to choose and to aim, and `finetune` both."""

from collections import Counter
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from ishift.lora import adapter_parameters
from ishift.mini.heads import BOP, BOT, CTRL, EOP, EOT, OUT_OF_REACH, SLOW_CHOICE, TARGET_SPAN, TEXT_SPAN
from ishift.mini.model import Mini
from ishift.mini.pointing import heat_of, point_of, sight_of
from ishift.mini.question import likeliest_span, name_in, word_logits
from ishift.mini.reader import SIGHTS, Reading
from ishift.mini.seeing import reading_loss, search_loss
from ishift.packing import PackedDecoder
from ishift.training_module import Batch, Phase, Thinking, TrainingModule, Tuning, fingerprint

# Searches on a typical drawn screen. Dividing by this, and not by each screen's own count, weighs all searches alike.
TYPICAL_SEARCHES = 60
DROPOUT = 0.1
ALTERNATIVES_WEIGHT = 3


class MiniTrainingModule(TrainingModule):
    dialect = "mini"

    def __init__(self, mini: Mini) -> None:
        super().__init__()
        self.mini, self.settings = mini, mini.settings
        self.phase: Phase = "finetune"
        if mini.dino.dtype == torch.bfloat16 and not torch.cuda.is_available():
            mini.model.text_model.config._attn_implementation = "eager"

    def encoders_id(self) -> str:
        return fingerprint(self.mini.towers.vision, self.mini.dino)

    def encode(self, name: str, pixels: Tensor) -> dict[str, Tensor]:
        towers = self.mini.towers
        return towers.patch_features(pixels) if name == "tiles" else {name: towers.detail_features(pixels)}

    def unfreeze(self, phase: Phase, tuning: Tuning) -> None:
        decoder, heads = self.mini.model.text_model, self.mini.heads
        self.phase = phase
        self.unused_pixels = ["detail"] if phase == "align" or not self.settings.perceives else []
        heads.requires_grad_(phase != "align")
        for module in (heads.reader, heads.pointer):
            module.requires_grad_(phase != "think")
        if phase != "align" and tuning == "full":
            decoder.layers.float().requires_grad_()
        elif phase != "align":
            for parameter in adapter_parameters(decoder):
                parameter.requires_grad_()

    def save(self, folder: Path) -> None:
        self.mini.save(folder)

    def forward(self, batch: Batch, thinking: Thinking) -> tuple[Tensor, Counter[str]]:
        metrics: Counter[str] = Counter()
        heads, facts = self.mini.heads, batch.facts
        if self.phase == "align" and not facts:
            raise ValueError("ishift-mini aligns only on drawn screens. Use --phase finetune for recorded ones.")
        patches = batch.features["patches"]
        if torch.is_grad_enabled() and self.phase == "align":
            patches = patches * F.dropout(torch.ones_like(patches[0]), DROPOUT)
        reading = heads.reader(patches, batch.features["slots"])
        losses = [] if self.phase == "align" else [self._step_loss(batch, reading, thinking, metrics)]
        if facts and self.phase != "think":
            found = heads.pointer(reading, [self.mini.name_of(search) for search in facts["searches"]])
            losses.append(search_loss(reading, found, facts["searches"], metrics) / TYPICAL_SEARCHES)
            losses.append(reading_loss(reading, facts, metrics))
        return torch.stack(losses).sum(), metrics

    def _step_loss(self, batch: Batch, reading: Reading, thinking: Thinking, metrics: Counter[str]) -> Tensor:
        heads, steps = self.mini.heads, batch.steps
        written = [thinking.written(step.get("thought", [])) for step in steps]
        questions, tails = self._think(batch, reading, thinking.latents, written)
        # Each tail is: the last state before it, the written thought, <eot>, and for a touch <bop> <ctrl> <eop>.
        ends = torch.stack([tail[len(thought) + 1] for tail, thought in zip(tails, written, strict=True)])
        loss, names, summaries = ends.new_zeros(()), [], []
        for step, question, end, tail, thought in zip(steps, questions, ends, tails, written, strict=True):
            span_logits = heads.span_logits(question)
            spans = {
                "span": word_logits(span_logits, step, TEXT_SPAN),
                "target": word_logits(span_logits, step, TARGET_SPAN),
            }
            for key, logits in spans.items():
                if key in step:
                    loss += F.cross_entropy(logits, torch.tensor(step[key], device=loss.device), reduction="sum")
                    metrics.update({f"{key}/of": 1, key: likeliest_span(logits) == step[key]})
            names.append(self.mini.name_of(name_in(step, step.get("target") or likeliest_span(spans["target"]))))
            summaries.append(heads.summary(question[:-1], step["words"][0][0], end))
            if thought:
                logits = self.mini.lm_head(tail[: len(thought)].to(self.mini.lm_head.weight.dtype)).float()
                loss += F.cross_entropy(logits, torch.tensor(thought, device=loss.device))

        found = heads.pointer(reading, names, ends.detach())
        cases = heads.choose(torch.stack(summaries))
        met = [self._case(batch, *pair, reading) for pair in zip(steps, found, strict=True)]
        logits = cases[range(len(steps)), met]
        choices = torch.tensor([step["choice"] for step in steps], device=loss.device)
        metrics.update({"choice/of": len(steps), "choice": int((logits.argmax(-1) == choices).sum())})
        loss += F.cross_entropy(logits, choices, reduction="sum")
        if drawn := [number for number, step in enumerate(steps) if "alternatives" in step]:
            others = choices.new_tensor([steps[number]["alternatives"] for number in drawn])
            loss += ALTERNATIVES_WEIGHT * len(drawn) * F.cross_entropy(cases[drawn].flatten(0, 1), others.flatten())

        if recorded := [number for number, step in enumerate(steps) if "boxes" in step and "sight" not in step]:
            loss += search_loss(reading, found[recorded], [steps[number] for number in recorded], metrics)
        if touches := [number for number, step in enumerate(steps) if step["choice"] == SLOW_CHOICE]:
            states = torch.stack([tails[number][-2:] for number in touches])
            loss += self._touch_loss(batch, reading, [steps[n] for n in touches], found[touches], states, metrics)
        return loss / len(steps)

    def _case(self, batch: Batch, step: dict[str, Any], found: Tensor, reading: Reading) -> int:
        """Uses the true page and sight where known, so that the choice head does not learn a poor pointer's errors."""
        threshold = 0 if "boxes" in step else self.mini.threshold
        sight: int = step["sight"] if "sight" in step else sight_of(reading, found.detach(), threshold)
        return int(batch.facts["page"] if batch.facts else reading.page.argmax()) * SIGHTS + sight

    def _think(
        self, batch: Batch, reading: Reading, latents: int, written: list[list[int]]
    ) -> tuple[list[Tensor], list[Tensor]]:
        """Runs the decoder, with gradients through the chain of thoughts. Returns questions and tails."""
        mini = self.mini
        embedded = mini.embed_prefix(batch.header["prefix"], reading)
        packed = PackedDecoder(mini.model.text_model, embedded, len(batch.steps))
        questions = [torch.cat([mini.embed(step["ids"]), mini.embed_controls(BOT)]) for step in batch.steps]
        tails = [
            torch.cat([mini.embed(thought), mini.embed_controls(EOT, *((BOP, CTRL, EOP) if "boxes" in step else ()))])
            for step, thought in zip(batch.steps, written, strict=True)
        ]
        with torch.autocast(embedded.device.type, torch.bfloat16, enabled=mini.dino.dtype == torch.bfloat16):
            packed.queue(questions)
            for _ in range(latents):
                packed.queue([states[-1:] * mini.heads.thought_scale for states in packed.states()])
            packed.skip(self.settings.latents - latents)
            packed.queue(tails)
            branches = packed.states()
        return (
            [states[: len(question)] for states, question in zip(branches, questions, strict=True)],
            [states[-len(tail) - 1 :] for states, tail in zip(branches, tails, strict=True)],
        )

    def _touch_loss(
        self,
        batch: Batch,
        reading: Reading,
        steps: list[dict[str, Any]],
        found: Tensor,
        states: Tensor,
        metrics: Counter[str],
    ) -> Tensor:
        heads = self.mini.heads
        controls, ends = states.unbind(1)
        logits = heads.aim(reading, found, controls, batch.features.get("detail"))
        for step, step_logits in zip(steps, logits, strict=True):
            x, y = point_of(step_logits)
            hit = any(x1 <= x <= x2 and y1 <= y <= y2 for x1, y1, x2, y2 in step["boxes"])
            metrics.update({"point/of": 1, "point": hit})

        # A box that is out of reach of where the name was found is the pointer's mistake, and teaches the aim nothing.
        heat = torch.stack([heat_of(step["boxes"], *reading.slots.shape) for step in steps]).to(logits.device)
        heat = heat * (logits != OUT_OF_REACH)
        kinds = torch.tensor([step["touch"] for step in steps], device=logits.device)
        return F.cross_entropy(logits.flatten(1), heat.flatten(1), reduction="sum") + F.cross_entropy(
            heads.touch_logits(ends), kinds, reduction="sum"
        )
