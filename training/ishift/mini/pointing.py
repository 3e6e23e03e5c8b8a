"""Converts between boxes, heat maps and points, and turns the pointer's logits into the choice head's input."""

import torch
from torch import Tensor

from ishift.mini.reader import ABSENT, MARKED, OFF, ON, SEEN, TITLE, Reading

# A switch belongs to a name in its own row of patches, or the one above or below.
SWITCH_REACH = (0.7, 1.0, 0.9)
MIN_SWITCH = 0.4
LIKELY = 0.5


def _centres(count: int) -> Tensor:
    return (torch.arange(count) + 0.5) / count


def _bell(count: int, low: float, high: float) -> Tensor:
    spread = max((high - low) / 5, 0.45 / count)
    return (-(((_centres(count) - (low + high) / 2) / spread) ** 2) / 2).softmax(0)


def heat_of(boxes: list[list[float]], rows: int, columns: int) -> Tensor:
    """Where the model should touch: a bell on each box, [rows, columns], summing to 1."""
    return torch.stack([_bell(rows, y1, y2)[:, None] * _bell(columns, x1, x2) for x1, y1, x2, y2 in boxes]).mean(0)


def point_of(logits: Tensor) -> tuple[float, float]:
    """x and y: the weighted mean of the three by three patches round the peak of [rows, columns]."""
    row, column = divmod(int(logits.argmax()), logits.shape[1])
    rows, columns = slice(max(row - 1, 0), row + 2), slice(max(column - 1, 0), column + 2)
    near = logits.detach().cpu()[rows, columns]
    weights = near.flatten().softmax(0).view_as(near)
    x, y = _centres(logits.shape[1])[columns], _centres(len(logits))[rows]
    return float(weights.sum(0) @ x), float(weights.sum(1) @ y)


def patches_in(reading: Reading, groups: list[list[list[float]]], margin: float = 0) -> Tensor:
    """For each group of boxes, the patches whose middles lie within `margin` patches of one: [groups, patches]."""
    places = torch.stack([reading.columns, reading.rows], -1) + 0.5
    owners = reading.rows.new_tensor([number for number, boxes in enumerate(groups) for _ in boxes])
    corners = places.new_tensor([box for boxes in groups for box in boxes]).view(-1, 2, 1, 2)
    low, high = (corners * places.new_tensor(reading.slots.shape[::-1])).unbind(1)
    # Even the thinnest box holds a patch.
    reach = ((high - low) / 2).clamp(min=0.55) + margin
    inside = ((places - (low + high) / 2).abs() <= reach).all(-1)
    return places.new_zeros(len(groups), len(places)).index_add(0, owners, inside.float()) > 0


def sight_of(reading: Reading, found: Tensor, threshold: float) -> int:
    """The index in `SIGHTS` that a name's logits [patches] imply."""
    anchor, marks = int(found.argmax()), reading.marks.sigmoid()
    if found[anchor].sigmoid() < threshold:
        return ABSENT
    down = reading.rows - reading.rows[anchor] + 1
    reach = sum(weight * (down == row) for row, weight in enumerate(SWITCH_REACH))
    on, off = (float((marks[:, mark] * reach).max()) for mark in (ON, OFF))
    if max(on, off) > MIN_SWITCH:
        return MARKED + (ON if on > off else OFF)
    return MARKED + TITLE if marks[anchor, TITLE] > LIKELY else SEEN
