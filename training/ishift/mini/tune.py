"""ishift-mini for `ishift.train`, which tunes it on the examples that `src/model/mini/examples.ts` writes."""

import shutil
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from ishift.description import anchored, base_folder, read_description, settings_of, write_description
from ishift.lora import adapter_parameters, add_adapters, merge_adapters
from ishift.mini import batches
from ishift.mini.export import NAMES_FILE, PROJECTOR_FILE, export_decider, load
from ishift.mini.icons import dino_features, load_dino, patches_of
from ishift.mini.losses import score
from ishift.mini.meanings import TEXT_PIECES, MiniLM
from ishift.mini.model import FACTS, MEANING, POINTERS
from ishift.training_module import Batch, Phase, Thinking, TrainingModule, Tuning, fingerprint

ENCODERS = ("textEncoder", "iconEncoder")


class MiniTrainingModule(TrainingModule):
    """Only the decider learns. It is small, so it stays in fp32."""

    dialect = "mini"
    examples_version = 2

    def __init__(self, folder: Path, **settings: object) -> None:
        super().__init__()
        description = read_description(folder)
        if description["version"] == 1:
            raise ValueError(f"{folder} was tuned on ishift 0.1.0. Rebuild it: npm run tune -- EPISODES NEW-FOLDER")
        self.folder, self.settings = folder, settings_of(description | settings)
        self.description = description | asdict(self.settings)
        self.description |= {name: anchored(description[name], folder) for name in ENCODERS}
        text, icon = (str(base_folder(self.description[name])) for name in ENCODERS)
        self.mini, self.projector = load(folder)
        self.dino = load_dino(description["iconLayers"], icon)
        self.minilm = MiniLM(text, torch.device("cpu"))

    def encoders_id(self) -> str:
        return fingerprint(self.dino, self.projector)

    @torch.no_grad()
    def encode(self, name: str, pixels: Tensor) -> dict[str, Tensor]:
        if len(pixels) == 0:
            return {name: torch.zeros(0, MEANING)}
        return {name: self.projector(dino_features(self.dino, patches_of(pixels)))[0]}

    def unfreeze(self, phase: Phase, tuning: Tuning) -> None:
        if phase == "align":
            raise ValueError("ishift-mini's icon projector is aligned by `python -m ishift.mini.align`.")
        self.requires_grad_(False)
        if tuning == "lora":
            add_adapters(self.mini.decoder, ("qkv", "output", "up", "down"))
        for weight in adapter_parameters(self.mini) if tuning == "lora" else self.mini.parameters():
            weight.requires_grad_(True)
        self.to(self.mini.markers.device)

    def batch_of(self, step: dict[str, Any], icons: Tensor) -> batches.Batch:
        """One step, as a batch of one. `icons` has the meaning of each wordless element of its screen."""
        tokens = len(step["boxes"]) // 4
        meanings = self.minilm.words(torch.tensor([step["pieces"]]), torch.tensor([step["pieceWords"]]), tokens)[0]
        if texts := [pieces + [0] * (TEXT_PIECES - len(pieces)) for pieces in step["texts"]]:
            meanings[-1 - len(texts) : -1] = self.minilm.texts(torch.tensor(texts))
        pointers = torch.zeros(POINTERS, tokens)
        for pointer, token, worth in step["pointers"]:
            pointers[pointer, token] = worth
        path = step["path"] if self.settings.path == "adaptive" else self.settings.path
        row = batches.Batch(
            meanings=meanings,
            facts=torch.tensor(step["facts"]).view(tokens, FACTS) / 255,
            boxes=torch.tensor(step["boxes"]).view(tokens, 4).float(),
            links=torch.tensor(step["links"]).view(tokens, tokens).float(),
            icon_tokens=torch.tensor([tokens - 1, *step["iconTokens"]]),
            icons=functional.pad(icons[step["iconRows"]] * self.settings.perception, (0, 0, 1, 0)),
            verbs=torch.tensor(step["verb"]),
            slow=torch.tensor(float(path == "slow")),
            pointers=pointers,
            # An episode does not say which words of a goal are its parts.
            roles=torch.full((tokens,), -1),
        )
        return batches.Batch(*(each[None].to(self.mini.markers.device) for each in row))

    def forward(self, batch: Batch, thinking: Thinking) -> tuple[Tensor, Counter[str]]:
        rows = [self.batch_of(step, batch.features["icons"]) for step in batch.steps]
        outcomes = [score(self.mini, row, thinking.latents) for row in rows]
        way = ("adaptive", "fast", "slow").index(self.settings.path)
        right = sum(int(outcome.right[0, way]) for outcome in outcomes)
        return torch.cat([outcome.losses for outcome in outcomes]).mean(), Counter(
            {"step": right, "step/of": len(rows)}
        )

    def save(self, folder: Path) -> None:
        merge_adapters(self.mini)
        export_decider(self.mini.cpu(), folder)
        for name in (PROJECTOR_FILE, NAMES_FILE):
            shutil.copyfile(self.folder / name, folder / name)
        write_description(folder, self.description)
