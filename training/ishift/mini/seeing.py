"""The losses that teach the reader and the pointer, which need no decoder."""

from collections import Counter
from typing import Any

import torch.nn.functional as F
from torch import Tensor

from ishift.mini.pointing import patches_in
from ishift.mini.reader import POINTS, Reading

NEVER = -1e4


def reading_loss(reading: Reading, facts: dict[str, Any], metrics: Counter[str]) -> Tensor:
    count = len(reading.features)
    readings = reading.slots.new_tensor(facts["readings"]).view(-1, 5)
    letters = readings.new_zeros(count + 1, POINTS, 3)
    letters[reading.slots.flatten()[readings[:, 0]], readings[:, 1]] = readings[:, 2:]
    letters = letters[:count]
    written = letters[..., 1] > 0
    marks = patches_in(reading, facts["marks"]).T.float()
    page = readings.new_tensor(facts["page"])
    metrics.update({"letter/of": int(written.sum()), "page/of": 1, "page": int(reading.page.argmax() == page)})
    metrics["letter"] += int((reading.letters[:, :, 1].argmax(-1) == letters[..., 1])[written].sum())
    return (
        -reading.letters.gather(-1, letters[..., None]).sum() / 400
        + F.binary_cross_entropy_with_logits(reading.marks, marks, reduction="sum") / 30
        + F.cross_entropy(reading.page, page) / 4
    )


def search_loss(reading: Reading, found: Tensor, searches: list[dict[str, Any]], metrics: Counter[str]) -> Tensor:
    """A binary loss on the best right patch and on the wrong ones, so that the peak is a calibrated confidence."""
    right = patches_in(reading, [search["boxes"] for search in searches])
    spared = patches_in(reading, [search["boxes"] + search.get("spared", []) for search in searches], margin=1)
    present = right.any(-1)
    likelihoods = found.new_tensor([search.get("likelihood", 1) for search in searches])
    on_target, elsewhere = found.masked_fill(~right, NEVER), found.masked_fill(spared, NEVER)
    missed = F.binary_cross_entropy_with_logits(on_target.amax(-1), likelihoods, reduction="none")
    misplaced = found.logsumexp(-1) - on_target.logsumexp(-1)

    peaks, anchors = found.max(-1)
    certain, absent = present & (likelihoods == 1), found.new_tensor([not each["boxes"] for each in searches]) > 0
    hits = spared.gather(1, anchors[:, None])[:, 0] & (peaks > 0)
    metrics.update({"found/of": int(certain.sum()), "found": int(hits[certain].sum())})
    metrics.update({"absent/of": int(absent.sum()), "absent": int((peaks < 0)[absent].sum())})
    return (missed + likelihoods * misplaced)[present].sum() + F.softplus(elsewhere.logsumexp(-1)).sum()
