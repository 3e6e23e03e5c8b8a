"""Batches of screens, and the detector's loss on them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from ishift.vision.detector import AREA, DISTANCE_UNIT, LAYERS, OVERVIEW_SHRINK, OVERVIEW_STRIDE, STRIDE, Detector
from ishift.vision.lines import Image
from ishift.vision.loop import Losses, mixed_precision
from ishift.vision.screens import LEAST_CONTRAST, Box, Label, Screen, read_image

CROP_HEIGHT, CROP_WIDTH, CROPS = 224, 480, 8
OVERVIEWS = 10
REAL_SHARE = 0.04
REACH = 40
"""Pixels. Cells at a long box's end tell where that end is, and the others need not know."""

CORE_WEIGHTS, DISTANCE_WEIGHTS = torch.tensor([2.2, 0.35, 1.6]), torch.tensor([3.5, 0.7, 0.5])
"""By layer. Frames have many cells and vague edges, and would drown out the lines, whose boxes matter most."""

STATE_WEIGHTS = torch.tensor([2.5, 1])
"""Few things are disabled, so each of them counts for more."""

KIND_WEIGHTS = {"icon": 0.5, "image": 0.4, "text": 0.6, "switch": 2, "field": 2, "spinner": 2, "thumb": 2}

type Floats = NDArray[np.float32]


@dataclass
class Targets:
    """Each is [layer, ..., row, column], at STRIDE. A weight of 0 teaches nothing."""

    core: Floats
    core_weight: Floats
    distances: Floats
    distance_weight: Floats
    kind: NDArray[np.int64]
    states: Floats
    weight: Floats
    """Spreads each thing's weight over its core. A state of -1 is not known."""


def _layer_of(label: Label) -> int:
    return next(index for index, (kinds, _) in enumerate(LAYERS.values()) if index and label["kind"] in kinds)


def _cells(start: float, end: float, count: int) -> slice:
    """The cells whose middles lie between two places, and at least one."""
    first, last = math.ceil(start / STRIDE - 0.5), math.floor(end / STRIDE - 0.5)
    if first > last:
        first = last = math.floor((start + end) / 2 / STRIDE)
    return slice(min(max(first, 0), count), min(max(last + 1, 0), count))


def _paint(targets: Targets, layer: int, label: Label, box: Box, faint: bool) -> None:
    left, top, right, bottom = box
    _, rows, columns = targets.core.shape
    if faint or label.get("cut") == "down":
        targets.core_weight[layer, _cells(top, bottom, rows), _cells(left, right, columns)] = 0
        return
    kinds, states = list(LAYERS.values())[layer]
    kind = label["role"] if layer == 0 else label["kind"]
    down = min((bottom - top) * 0.28, 16)
    across = min(down * (0.5 if layer == 0 else 1), (right - left) * 0.28)
    ys, xs = _cells(top + down, bottom - down, rows), _cells(left + across, right - across, columns)
    count = (ys.stop - ys.start) * (xs.stop - xs.start)
    if count == 0:
        return
    # Nobody can say to a pixel where a core ends, so its rim counts for little.
    rim = targets.core_weight[
        layer, _cells(top + down - 2, bottom - down + 2, rows), _cells(left + across - 2, right - across + 2, columns)
    ]
    rim[:] = 0.3
    importance = KIND_WEIGHTS.get(kind, 1)
    targets.core[layer, ys, xs] = 1
    targets.core_weight[layer, ys, xs] = min(max(importance, 0.8) * 8 / count**0.4, 5) + 0.3
    x = (np.arange(xs.start, xs.stop)[None] + 0.5) * STRIDE
    y = (np.arange(ys.start, ys.stop)[:, None] + 0.5) * STRIDE
    for side, distance in enumerate((x - left, y - top, right - x, bottom - y)):
        targets.distances[layer, side, ys, xs] = np.log(np.maximum(distance, 1) / DISTANCE_UNIT)
        near = np.broadcast_to(distance < max(REACH, (bottom - top) * (layer != 1)), (len(y), x.shape[1]))
        targets.distance_weight[layer, side, ys, xs] = near / max(1, int(near.sum()))
    targets.kind[layer, ys, xs] = kinds.index(kind)
    targets.weight[layer, ys, xs] = importance / count
    disabled = -1 if kind in ("icon", "image", "thumb", "spinner") else label.get("enabled") is False
    applies = layer == 0 or kind in ("field", "switch")
    other = label.get(states[1], False)
    targets.states[layer, :, ys, xs] = np.array([disabled, other if applies and other is not None else -1])[
        :, None, None
    ]


def _targets(screen: Screen, crop: Image, place: tuple[float, float, float, float]) -> Targets:
    """`place` is the scaled screen's width and height, and the crop's left and top in it."""
    width, height, x, y = place
    shape = (len(LAYERS), CROP_HEIGHT // STRIDE, CROP_WIDTH // STRIDE)

    def zeros(*middle: int) -> Floats:
        return np.zeros((shape[0], *middle, *shape[1:]), np.float32)

    def placed(box: Box) -> Box:
        return box[0] * width - x, box[1] * height - y, box[2] * width - x, box[3] * height - y

    targets = Targets(
        zeros(), zeros() + (screen.known is None), zeros(4), zeros(4), np.zeros(shape, np.int64), zeros(2), zeros()
    )
    lines = [(0, line) for line in screen.lines if screen.known is None]
    for layer, label in lines + [(_layer_of(each), each) for each in screen.shapes if not each.get("bare")]:
        left, top, right, bottom = box = placed(label["box"])
        seen = crop[max(0, int(top)) : max(0, int(bottom) + 1), max(0, int(left)) : max(0, int(right) + 1), 1]
        if seen.size:
            # A thing that the crop cuts through may not show what it is.
            hidden = len(seen) < min(0.8 * (bottom - top), 48)
            _paint(targets, layer, label, box, hidden or int(np.ptp(seen)) < LEAST_CONTRAST)
            if screen.known is not None and layer == 2:
                targets.core_weight[0, _cells(top, bottom, shape[1]), _cells(left, right, shape[2])] = 1
    # Keys look like any other letters and icons. The overview finds the keyboard, and they are dropped then.
    if screen.keyboard:
        _, top, _, bottom = placed(screen.keyboard)
        targets.core_weight[:, _cells(top, bottom, shape[1])] = 0
    return targets


def _recoloured(random: Random, image: Image, compress: bool) -> Image:
    if random.random() < 0.6:
        image = np.ascontiguousarray(image[:, :, random.sample(range(3), 3)])
    if compress and random.random() < 0.25:
        encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, random.randint(60, 95)])[1]
        image = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR), np.uint8)
    return image


@cache
def _scaled(path: Path) -> Image:
    """Kept in memory, at 1.5 MB a screen, since decoding would cost more than learning."""
    pixels = read_image(path, cv2.IMREAD_COLOR_RGB)
    scale = math.sqrt(AREA / (pixels.shape[0] * pixels.shape[1]))
    return np.asarray(cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)


class Batches:
    def __init__(self, screens: list[Screen], real: list[Screen], random: Random) -> None:
        self.screens, self.real, self.random = screens, real, random
        self.often_covered = [each for each in screens if each.panel or random.random() < 0.6]
        self.often_covered += [each for each in screens if each.keyboard] * 3
        self.with_focus = [each for each in screens if any(shape.get("focused") for shape in each.shapes)]

    def crop(self) -> tuple[Image, Targets]:
        random = self.random
        screen = random.choice(self.real if self.real and random.random() < REAL_SHARE else self.screens)
        # A screen has one focused field at most, which would be too few to learn from.
        at_focus = bool(self.with_focus) and random.random() < 0.1
        screen = random.choice(self.with_focus) if at_focus else screen
        image = _scaled(screen.image)
        zoom = math.exp(random.choices([0, random.uniform(-0.3, 0.25), random.uniform(0.25, 0.7)], [4, 5, 1])[0])
        width, height = image.shape[1] * zoom, image.shape[0] * zoom
        # Most crops are aimed at a thing, and most of those at a control, since much of a screen is empty.
        controls = [each for each in screen.shapes if each["kind"] not in ("icon", "image") or screen.known]
        aims = controls if controls and random.random() < 0.5 else screen.lines or screen.shapes
        aims = [each for each in controls if each.get("focused")] if at_focus else aims
        middle = random.choice(aims)["box"][1] * height if aims and random.random() < 0.9 else random.uniform(0, height)
        y = round(min(max(middle - random.uniform(0.1, 0.75) * CROP_HEIGHT, 0), max(0, height - CROP_HEIGHT)))
        x = round(random.uniform(min(0, width - CROP_WIDTH), max(0, width - CROP_WIDTH)) + random.uniform(-3, 3))
        moved = np.array([[zoom, 0, (zoom - 1) / 2 - x], [0, zoom, (zoom - 1) / 2 - y]])
        crop = np.asarray(
            cv2.warpAffine(image, moved, (CROP_WIDTH, CROP_HEIGHT), borderMode=cv2.BORDER_REPLICATE), np.uint8
        )
        return _recoloured(random, crop, compress=True), _targets(screen, crop, (width, height, x, y))

    def overviews(self) -> tuple[Tensor, Tensor]:
        """Whole screens that all stand, or all lie."""
        random = self.random
        lying = random.random() < 0.06
        size = (264, 136) if lying else random.choice([(120, 264), (120, 264), (136, 232)])
        rows, columns = (side * OVERVIEW_SHRINK // OVERVIEW_STRIDE for side in size[::-1])
        images: list[Image] = []
        regions = np.zeros((OVERVIEWS, 2, rows, columns), np.float32)
        while len(images) < OVERVIEWS:
            screen = random.choice(self.often_covered)
            image = _scaled(screen.image)
            # A few of the other shape are stretched, so that any set of screens fills a batch.
            if (image.shape[1] > image.shape[0]) != lying and random.random() < 0.99:
                continue
            covered, keyboard = regions[len(images)]
            covered[:] = screen.panel is not None
            for box, is_keyboard in ((screen.panel, False), (screen.keyboard, True)):
                if box:
                    left, top, right, bottom = (
                        max(0, round(side * count)) for side, count in zip(box, (columns, rows) * 2, strict=True)
                    )
                    covered[top:bottom, left:right], keyboard[top:bottom, left:right] = 0, is_keyboard
            halved = cv2.resize(image, (size[0] * 2, size[1] * 2))
            images.append(_recoloured(random, np.asarray(cv2.resize(halved, size), np.uint8), compress=False))
        return _tensor(images), torch.from_numpy(regions)


def _tensor(images: list[Image]) -> Tensor:
    return torch.from_numpy(np.stack(images)).permute(0, 3, 1, 2).float()


def _losses(detector: Detector, batches: Batches) -> Losses:
    crops, targets = zip(*(batches.crop() for _ in range(CROPS)), strict=True)
    wanted = {name: torch.from_numpy(np.stack([vars(each)[name] for each in targets])) for name in vars(targets[0])}
    small, wanted_regions = batches.overviews()
    with mixed_precision():
        fine, coarse = detector.parts(_tensor(list(crops)))
        regions = detector.overview(small)
    fine, coarse = (each.float().unflatten(1, (len(LAYERS), -1)) for each in (fine, coarse))
    cross_entropy = functional.binary_cross_entropy_with_logits
    # Only the cells of cores are taught more than whether they are one.
    crop, layer, row, column = wanted["weight"].nonzero(as_tuple=True)
    at = {name: each[crop, layer, ..., row, column] for name, each in wanted.items()}
    distances, classes = fine[crop, layer, 1:, row, column], coarse[crop, layer, :, row // 2, column // 2]
    kinds = functional.cross_entropy(classes[:, :4], at["kind"], reduction="none")
    known = (at["states"] >= 0).float()
    states = cross_entropy(classes[:, 4:], at["states"].clamp(min=0), known, reduction="none", pos_weight=STATE_WEIGHTS)
    misses = functional.smooth_l1_loss(distances, at["distances"], reduction="none", beta=0.03)
    cores = cross_entropy(fine[:, :, 0], wanted["core"], wanted["core_weight"], reduction="none")
    things = 12 * CROPS
    return {
        "cores": (cores.sum((0, 2, 3)) * CORE_WEIGHTS).sum() / (things * 25),
        "distances": ((misses * at["distance_weight"]).sum(1) * DISTANCE_WEIGHTS[layer]).sum() / things,
        "kinds": (kinds * at["weight"]).sum() / things * 3,
        "states": (states.sum(1) * at["weight"]).sum() / things * 3,
        "regions": cross_entropy(regions.float(), wanted_regions, torch.tensor([2.0, 4.0])[:, None, None]),
    }


def detector_losses(detector: Detector, batches: Batches) -> Iterator[Losses]:
    while True:
        yield _losses(detector, batches)
