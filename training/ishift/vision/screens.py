"""Labelled screens: those that `datagen/vision` rendered, and real ones with their accessibility trees."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np

from ishift.vision import alphabet
from ishift.vision.lines import Image, Line, line_bounds
from ishift.vision.reader import ASCENT, DESCENT

type Label = dict[str, Any]
"""A `LineLabel` or a `ShapeLabel` of `datagen/vision/labels.ts`."""

type Box = tuple[float, float, float, float]

FIELDS = ("EditText", "AutoCompleteTextView", "Spinner")
PICTURES = ("ImageView", "ImageButton")
LEAST_CONTRAST = 8


@dataclass
class Screen:
    image: Path
    lines: list[Label] = field(default_factory=list)
    shapes: list[Label] = field(default_factory=list)
    panel: Box | None = None
    keyboard: Box | None = None
    known: list[Box] | None = None
    """A tree leaves much out. Only these parts of its screen are labelled, and only with shapes."""


def read_image(path: Path, colours: int = cv2.IMREAD_GRAYSCALE) -> Image:
    return np.asarray(cv2.imread(str(path), colours), np.uint8)


def rendered_screens(folder: Path) -> list[Screen]:
    found = ((path, json.loads(path.read_text())) for path in sorted(folder.glob("*.json")))
    return [
        Screen(path.with_suffix(".png"), labels["lines"], labels["shapes"], labels.get("panel"), labels.get("keyboard"))
        for path, labels in found
    ]


def _ink(grey: Image, box: Box) -> Box | None:
    """What stands out inside a view, in pixels. A view's own box is looser."""
    height, width = grey.shape
    left, top, right, bottom = (round(side * size) for side, size in zip(box, (width, height) * 2, strict=True))
    view = grey[top:bottom, left:right].astype(np.int16)
    if view.size == 0:
        return None
    apart = np.abs(view - np.median(view))
    if apart.max() < 30:
        return None
    rows, columns = np.nonzero(apart > apart.max() * 0.4)
    return left + int(columns.min()), top + int(rows.min()), left + int(columns.max()) + 1, top + int(rows.max()) + 1


def _real_line(grey: Image, node: Label, ink: Box) -> Label | None:
    """Only a plain single line, whose size and baseline can be told from its letters."""
    text, (left, top, right, bottom) = node["text"], ink
    if not text.isascii() or not text.replace(" ", "").isalnum() or text.islower() or node["class"] != "TextView":
        return None
    below = 0.21 if any(letter in "gjpqy" for letter in text) else 0
    em = (bottom - top) / (0.74 + below)
    if not 0.38 < (right - left) / em / len(text) < 0.62:
        return None
    baseline = bottom - below * em
    height, width = grey.shape
    box = (left / width, (baseline - ASCENT * em) / height, right / width, (baseline + DESCENT * em) / height)
    # A view may draw its text in capitals.
    capitals = (right - left) / em / len(text) > 0.56 and not text.isupper()
    return None if capitals else {"text": text, "box": box}


def _real_shape(grey: Image, node: Label, ink: Box | None) -> Label | None:
    height, width = grey.shape
    if node["class"] in FIELDS:
        return {"kind": "field", "box": node["box"], "focused": None}
    if ink is None or node["text"] or not (node["class"] in PICTURES or node["desc"] or node["checked"] is not None):
        return None
    left, top, right, bottom = ink
    side = max(right - left, bottom - top)
    if not 0.02 < side / width < 0.11:
        return None
    if node["checked"] is not None:
        box = (left / width, top / height, right / width, bottom / height)
        return {"kind": "switch", "box": box, "checked": node["checked"]}
    x, y, reach = (left + right) / 2, (top + bottom) / 2, side * 0.6
    return {
        "kind": "icon",
        "box": ((x - reach) / width, (y - reach) / height, (x + reach) / width, (y + reach) / height),
    }


def real_screens(folder: Path) -> list[Screen]:
    screens = []
    for entry in map(json.loads, (folder / "screens.jsonl").read_text().splitlines()):
        screen = Screen(folder / entry["image"])
        grey = read_image(screen.image)
        for node in entry["elements"]:
            ink = _ink(grey, node["box"])
            if shape := _real_shape(grey, node, ink):
                screen.shapes.append(shape)
            if ink and (line := _real_line(grey, node, ink)):
                screen.lines.append(line)
        screen.known = [shape["box"] for shape in screen.shapes]
        screens.append(screen)
    return screens


def cut_lines(screens: list[Screen], random: Random) -> list[Line]:
    """For the reader. Nothing says where a character is in these, so each may be anywhere."""
    lines = []
    for screen in screens:
        grey = read_image(screen.image)
        height, width = grey.shape
        for label in screen.lines:
            text, (left, top, right, bottom) = label["text"], label["box"]
            hard = any(alphabet.class_of(each) == alphabet.UNKNOWN or each in alphabet.ARABIC for each in text)
            if hard or not text or label.get("cut"):
                continue
            em = (bottom - top) * height / (ASCENT + DESCENT)
            x0, y0, x1, y1 = line_bounds(random, left * width, right * width, top * height + ASCENT * em, em)
            image = grey[y0:y1, x0:x1].copy()
            if em > 11 and image.size and np.ptp(image) > 2 * LEAST_CONTRAST:
                lines.append(Line(image, [(character, 0, 1) for character in text]))
    return lines
