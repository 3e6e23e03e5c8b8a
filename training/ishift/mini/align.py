"""The align phase: trains the icon projector on what `datagen/icons/main.ts` rendered.

It also writes a bank of meanings, on which the decoder trains in place of pixels. Those must be as noisy as an unseen
app's icons, so they come from a second projector, which never saw the icon sets that it is asked about.
"""

import argparse
import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
import yaml
from safetensors.torch import save
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from ishift.mini.icons import DINO_DEPTH, ICON_SIDE, TOKENS, WIDTH, IconProjector, dino_features, load_dino, patches_of
from ishift.vision.loop import mixed_precision
from ishift.vision.muon import Muon

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
CONCEPTS_FILE = Path(__file__).parents[3] / "datagen/knowledge/icons.yaml"

BATCH, RATE = 512, 4e-3
TEMPERATURE = 0.07
# The bank's rows for each concept, and for one that was rendered more often than most.
BANK_ROWS, COMMON_BANK_ROWS = 36, 150


@dataclass
class Icons:
    """A label is a concept, or after the concepts a text of its own, such as a glyph's file name."""

    ids: list[str]
    plain_names: list[str]
    pictures: Tensor  # [icons, side, side]
    labels: Tensor  # [icons]
    is_held_out: Tensor  # [icons]
    is_real: Tensor  # [icons]
    names: Tensor  # [labels, most names], indices of `embeddings`
    name_weights: Tensor  # [labels, most names], 0 past a label's last name
    embeddings: Tensor  # [texts, 384]

    def centres(self) -> Tensor:
        """[labels, 384]: the direction nearest to all of a label's names."""
        sums = functional.embedding_bag(self.names, self.embeddings, per_sample_weights=self.name_weights, mode="sum")
        return functional.normalize(sums, dim=-1)


@torch.no_grad()
def embed(texts: list[str]) -> Tensor:
    """MiniLM's mean-pooled embeddings, of unit length."""
    tokenizer, model = AutoTokenizer.from_pretrained(MINILM), AutoModel.from_pretrained(MINILM).eval()
    sums = []
    for start in range(0, len(texts), 128):
        batch = tokenizer(texts[start : start + 128], padding=True, return_tensors="pt")
        with mixed_precision():
            sums.append((model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1).float())
    return functional.normalize(torch.cat(sums), dim=-1)


def load_icons(folder: Path) -> Icons:
    concepts = yaml.safe_load(CONCEPTS_FILE.read_text())
    rows = [json.loads(line) for line in (folder / "labels.jsonl").read_text().splitlines()]
    names_by_label = {("concept", concept["id"]): concept["names"].split(" | ") for concept in concepts}
    names_by_label |= {("text", row["text"]): [row["text"]] for row in rows if "text" in row}
    labels = {key: label for label, key in enumerate(names_by_label)}
    texts = sorted({name for names in names_by_label.values() for name in names}, key=lambda text: (len(text), text))
    places = {text: place for place, text in enumerate(texts)}
    names = [torch.tensor([places[name] for name in names]) for names in names_by_label.values()]
    # The usual names come first.
    weights = [(1 + torch.arange(len(each))) ** -0.5 for each in names]
    return Icons(
        ids=[concept["id"] for concept in concepts],
        plain_names=[concept["names"].split(" | ")[0] for concept in concepts],
        pictures=torch.from_numpy(np.fromfile(folder / "pictures.bin", np.uint8)).view(-1, ICON_SIDE, ICON_SIDE),
        labels=torch.tensor([labels[("text", r["text"]) if "text" in r else ("concept", r["concept"])] for r in rows]),
        is_held_out=torch.tensor([row["isHeldOut"] for row in rows]),
        is_real=torch.tensor(["isReal" in row for row in rows]),
        names=nn.utils.rnn.pad_sequence(names, batch_first=True),
        name_weights=nn.utils.rnn.pad_sequence(weights, batch_first=True),
        embeddings=embed(texts),
    )


def features_of(pictures: Tensor, depth: int) -> Tensor:
    dino = load_dino(depth)
    features = torch.empty(len(pictures), TOKENS, WIDTH, dtype=torch.float16)
    with mixed_precision():
        for part, batch in zip(features.split(64), pictures.split(64), strict=True):
            part.copy_(dino_features(dino, patches_of(batch)))
    return features


def loss_of(icons: Icons, labels: Tensor, centres: Tensor, meanings: Tensor, logits: Tensor) -> Tensor:
    has_concept = labels < len(icons.ids)
    classes = labels.where(has_concept, icons.ids.index("other"))
    naming = functional.cross_entropy(logits.float(), classes, reduction="none", label_smoothing=0.03)
    nearness = 1 - (meanings * centres[labels]).sum(-1)

    # One name of each icon must pick, from the batch, the icons that go by it.
    names, weights = icons.names[labels], icons.name_weights[labels]
    asked = names.gather(1, weights.multinomial(1))[:, 0]
    answers = ((asked[:, None, None] == names) * weights).sum(-1)
    scores = icons.embeddings[asked] @ meanings.T / TEMPERATURE
    choosing = functional.cross_entropy(scores, answers / answers.sum(1, keepdim=True))
    # The long tail counts for less. Its glyphs may look like concepts, and their names' mean is near to every word.
    return ((naming + 4 * nearness) * torch.where(has_concept, 1, 0.2)).mean() + choosing


def train_projector(icons: Icons, features: Tensor, rows: Tensor, steps: int) -> IconProjector:
    projector, centres = IconProjector(len(icons.ids)), icons.centres()
    sample = features[rows[torch.randint(len(rows), (2048,))]].float()
    with torch.no_grad():
        projector.mean.copy_(sample.mean(0))
        projector.scale.copy_(1 / (sample - projector.mean).std((0, 1)))
        projector.prototypes.weight.copy_(centres[: len(icons.ids)].T)
        for weight in projector.correction.parameters():
            weight.zero_()
    # The prototypes stay as they are, so that every projector's meanings lie in one space.
    projector.prototypes.requires_grad_(False)
    inner = [*projector.token.parameters(), *projector.hidden.parameters()]
    others = [*projector.classifier.parameters(), *(weight for weight in inner if weight.ndim == 1)]
    optimisers = [
        Muon([weight for weight in inner if weight.ndim == 2], RATE, weight_decay=0.1),
        torch.optim.AdamW(others, RATE, weight_decay=0.1, fused=True),
        torch.optim.AdamW(projector.correction.parameters(), RATE / 10, weight_decay=0.1, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda step: min((step + 1) / 40, 1, 1.5 * (1 - step / steps)))
        for each in optimisers
    ]
    for _ in range(steps):
        batch = rows[torch.randint(len(rows), (BATCH,))]
        with mixed_precision():
            meanings, logits = projector(features[batch])
        projector.zero_grad()
        loss_of(icons, icons.labels[batch], centres, meanings, logits).backward()
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
    return projector.eval()


def bank_rows(icons: Icons) -> tuple[Tensor, list[str]]:
    """Held-out icons of each concept, and the id of each. Half of `other` is glyphs that show no concept."""
    counts = Counter(icons.labels.tolist())
    usual = min(counts[label] for label in range(len(icons.ids)))
    chosen, ids = [], []
    for label, concept in enumerate(icons.ids):
        kinds = [icons.labels == label]
        if concept == "other":
            kinds.append((icons.labels >= len(icons.ids)) & ~icons.is_real)
        for kind in kinds:
            rows = (kind & icons.is_held_out).nonzero()[:, 0]
            chosen.append(rows[torch.randperm(len(rows))[: COMMON_BANK_ROWS if counts[label] > usual else BANK_ROWS]])
            ids += [concept] * len(chosen[-1])
    return torch.cat(chosen), ids


def write(file: Path, content: bytes) -> None:
    partial = file.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(file)


@torch.no_grad()
def write_bank(icons: Icons, features: Tensor, projector: IconProjector, out: Path) -> None:
    rows, ids = bank_rows(icons)
    meanings, logits = projector(features[rows])
    given = logits.argmax(1).tolist()
    levels = (127 * meanings / meanings.abs().amax(1, keepdim=True)).round().to(torch.int8)
    entries = [{"id": concept, "name": icons.plain_names[label]} for concept, label in zip(ids, given, strict=True)]
    write(out / "bank.bin", levels.numpy().tobytes())
    write(out / "bank.json", json.dumps(entries).encode())
    right = sum(icons.ids[label] == concept for concept, label in zip(ids, given, strict=True))
    print(f"Of {len(ids)} icons from sets that it never saw, the bank's projector names {right} rightly.", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--icons", type=Path, required=True, help="the folder of datagen/icons/main.ts")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    options.out.mkdir(parents=True, exist_ok=True)

    icons = load_icons(options.icons)
    features = features_of(icons.pictures, DINO_DEPTH)
    seen = (~icons.is_held_out).nonzero()[:, 0]
    write_bank(icons, features, train_projector(icons, features, seen, options.steps), options.out)
    projector = train_projector(icons, features, torch.arange(len(features)), options.steps)
    write(options.out / "names.json", json.dumps(icons.plain_names).encode())
    write(options.out / "projector.safetensors", save(projector.state_dict()))


if __name__ == "__main__":
    main()
