"""Draws single lines of text as the detector would cut them from a screen, with each character's place."""

from dataclasses import dataclass
from itertools import groupby
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from ishift.vision import alphabet, fonts
from ishift.vision.fonts import EM, Font, pick_font
from ishift.vision.phrases import UNSPACED, Phrases
from ishift.vision.reader import ASCENT, DESCENT, MARGIN

SCRIPTS = {
    "Latin": 42,
    "Cyrillic": 8,
    "Greek": 4,
    "Chinese": 17,
    "Japanese": 11,
    "Korean": 9,
    "Arabic": 6,
    "Unknown": 3,
}
BASELINE, CANVAS_HEIGHT, INDENT = 2 * EM, 3 * EM, 2 * EM

type Image = NDArray[np.uint8]
type Span = tuple[str, float, float]
"""A character, and where it starts and ends."""


@dataclass(frozen=True)
class Line:
    """`spans` run from left to right, in shares of the width."""

    image: Image
    spans: list[Span]


def _stamp(canvas: Image, bitmap: Image, x: int, y: int) -> None:
    if x >= 0 and y >= 0:
        area = canvas[y : y + bitmap.shape[0], x : x + bitmap.shape[1]]
        np.maximum(area, bitmap[: area.shape[0], : area.shape[1]], out=area)


def _runs(random: Random, phrases: Phrases, text: str) -> list[tuple[Font, str]] | None:
    """Splits the text among fonts, as a phone falls back from its own. None if no font had it all."""
    for _ in range(12):
        main = fallback = pick_font(random, fonts.ALPHABETIC)
        if phrases.script in fonts.FALLBACKS:
            fallback = pick_font(random, fonts.FALLBACKS[phrases.script], phrases.language)
            main = fallback if random.random() < 0.25 else main
        if set(text) - main.characters <= fallback.characters:
            ways = [(main if each in main.characters else fallback, _direction(each), each) for each in text]
            by_font = groupby(ways, lambda way: way[:2])
            runs = [(font, "".join(character for *_, character in run)) for (font, _), run in by_font]
            return _right_to_left(runs) if phrases.script == "Arabic" else runs
    return None


def _direction(character: str) -> str:
    if not "\u0590" <= character <= "\u06ff":
        return "left to right"
    return "digits" if character.isdigit() else "right to left"


def _right_to_left(runs: list[tuple[Font, str]]) -> list[tuple[Font, str]]:
    """Words and numbers keep their own order, and the line runs backwards around them."""
    pieces = [(font, "".join(piece)) for font, run in runs for _, piece in groupby(run, str.isalnum)]
    return [(font, piece if piece.isalnum() else piece[::-1]) for font, piece in reversed(pieces)]


def _typeset(random: Random, runs: list[tuple[Font, str]], joined: bool) -> tuple[Image, list[Span]]:
    spacing = (
        0 if joined else EM * random.choices([0, random.uniform(-0.03, 0.1), random.uniform(0.1, 0.3)], [6, 3, 0.5])[0]
    )
    word_gap = random.uniform(0.95, 1.25)
    shaped = [(font.shape(run), run) for font, run in runs]
    width = sum(glyph.advance * word_gap + spacing for glyphs, _ in shaped for glyph in glyphs)
    canvas = np.zeros((CANVAS_HEIGHT, int(width) + 3 * INDENT), np.uint8)
    pen, spans = float(INDENT), []
    for glyphs, run in shaped:
        starts = sorted({glyph.cluster for glyph in glyphs})
        ends = dict(zip(starts, [*starts[1:], len(run)], strict=True))
        for cluster, group in groupby(glyphs, lambda glyph: glyph.cluster):
            start, characters = pen, run[cluster : ends[cluster]]
            for glyph in group:
                _stamp(canvas, glyph.bitmap, round(pen + glyph.left), BASELINE + glyph.top)
                pen += glyph.advance * (word_gap if characters == " " else 1)
            step = (pen - start) / len(characters)
            ordered = characters[::-1] if _direction(characters[0]) == "right to left" else characters
            spans += [(each, start + at * step, start + (at + 1) * step) for at, each in enumerate(ordered)]
            pen += spacing
    return canvas, spans


def _add_icon(random: Random, canvas: Image, edge: float, before: bool) -> float:
    """Draws an icon beside `edge`, and returns its far side. The reader must write nothing for it."""
    font = pick_font(random, fonts.ICONS)
    characters = [chr(random.randint(0xE000, 0xF2FF)) for _ in range(40)]
    bitmap = font.shape(next((each for each in characters if each in font.characters), " "))[0].bitmap
    gap, (height, width) = random.uniform(0.15, 0.6) * EM, bitmap.shape
    left = edge - gap - width if before else edge + gap
    _stamp(canvas, bitmap, round(left), round(BASELINE - 0.35 * EM - height / 2))
    return left if before else left + width


def _add_surroundings(random: Random, canvas: Image, left: int, right: int) -> None:
    """What else falls inside a line's box: its neighbours, rules, borders and a text cursor."""
    ink = canvas[BASELINE - EM : BASELINE + EM // 3].copy()
    for side in (-1, 1):
        if random.random() < 0.2:
            top = BASELINE - EM + round(side * random.uniform(1.12, 1.4) * EM)
            _stamp(canvas, np.roll(ink, random.randint(0, 200), 1)[max(0, -top) :], 0, max(0, top))
    shade, thickness = random.randint(60, 255), random.randint(1, 4)
    roll = random.random()
    if roll < 0.1:
        y = BASELINE + round(EM * random.choice([0.1, 0.14, 0.3, 0.38, -1.02]))
        canvas[y : y + thickness, left - random.choice([0, EM]) : right + random.choice([0, EM])] = shade
    elif roll < 0.11:
        canvas[BASELINE - 12 : BASELINE - 10, left:right] = 255
    elif roll < 0.2:
        # Before a hint, Android's cursor stands on the first letter.
        x = random.choice([left - thickness - 1, left, left + 1, right, right + 1]) + random.randint(-1, 1)
        canvas[BASELINE - random.randint(37, 46) : BASELINE + random.randint(9, 15), x : x + thickness + 1] = shade
    elif roll < 0.25:
        across, up = random.randint(6, 20), random.randint(0, 8)
        cv2.rectangle(
            canvas, (left - across, BASELINE - 38 - up), (right + across, BASELINE + 11 + up), shade, thickness
        )


def _background(random: Random, shape: tuple[int, ...], level: float, strength: float) -> NDArray[np.float32]:
    """Blotches at two scales stand in for a photograph."""
    noise = np.random.default_rng(random.getrandbits(32))
    result = np.full(shape, level, np.float32)
    for cell in (random.randint(20, 80), random.randint(3, 14)):
        coarse = noise.uniform(-1, 1, (shape[0] // cell + 2, shape[1] // cell + 2)).astype(np.float32)
        blotches = cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC)
        result += (np.tanh(8 * blotches) if random.random() < 0.3 else blotches) * strength * random.uniform(0, 0.4)
    return result


def _photograph(random: Random, ink: Image, em: float) -> Image:
    """The line as a screenshot holds it: at its size there, in its colours, and perhaps compressed."""
    size = [max(2, round(side * em / EM)) for side in ink.shape[::-1]]
    alpha = cv2.resize(ink, size, interpolation=cv2.INTER_AREA).astype(np.float32) / 255
    alpha **= random.uniform(0.7, 1.4)
    contrast = random.uniform(20, 60) if random.random() < 0.1 else random.uniform(60, 255)
    paper = random.uniform(0, 255 - contrast)
    behind = _background(random, alpha.shape, paper, contrast) if random.random() < 0.12 else paper
    grey = np.clip(behind + alpha * (paper + contrast - behind), 0, 255).astype(np.uint8)
    grey = 255 - grey if random.random() < 0.65 else grey
    if random.random() < 0.15:
        grey = np.asarray(cv2.GaussianBlur(grey, (3, 3), random.uniform(0.3, min(1.0, em / 25))), np.uint8)
    if random.random() < 0.3 and contrast > 40:
        encoded = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, random.randint(45, 92)])[1]
        grey = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_GRAYSCALE), np.uint8)
    return grey


def line_bounds(random: Random, left: float, right: float, baseline: float, em: float) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of a crop, off by as much as the detector may be."""
    margin = MARGIN[1] * (ASCENT + DESCENT)
    error = random.choices([0.05, 0.1], [4, 1])[0]
    top = baseline - (ASCENT + margin + random.gauss(0, 1.2 * error)) * em
    bottom = baseline + (DESCENT + margin + random.gauss(0, error)) * em
    before, after = (random.uniform(0.06, 0.55) * em for _ in range(2))
    return max(0, round(left - before)), max(0, round(top)), round(right + after), round(bottom)


def draw_line(random: Random) -> Line | None:
    script = random.choices(list(SCRIPTS), list(SCRIPTS.values()))[0]
    phrases = Phrases(random, script, rare=True)
    words = random.choices([1, 2, 3, 4, 6], [3, 4, 3, 1.5, 0.4])[0] + (script in UNSPACED)
    text = phrases.number() if script == "Latin" and random.random() < 0.14 else phrases.phrase(words)
    if not (runs := _runs(random, phrases, text)):
        return None
    canvas, spans = _typeset(random, runs, joined=script in ("Arabic", "Unknown"))
    left, right = spans[0][1], spans[-1][2]
    if script != "Unknown" and any(alphabet.class_of(character) == alphabet.UNKNOWN for character in text):
        return None
    roll = random.random()
    if roll < 0.02:
        canvas[:], spans = 0, []
        right = _add_icon(random, canvas, left, before=False)
        left += 0.15 * EM
    _add_surroundings(random, canvas, round(left), round(right))
    if 0.02 < roll < 0.05:
        left = _add_icon(random, canvas, left, before=True) + random.choice([0, 0, 0.5 * EM])
    elif 0.05 < roll < 0.08:
        right = _add_icon(random, canvas, right, before=False) - random.choice([0, 0, 0.5 * EM])
    x0, y0, x1, y1 = line_bounds(random, left, right, BASELINE, EM)
    smallest = 9 if script in ("Latin", "Cyrillic", "Greek") else 14
    em = random.uniform(smallest, 20) if random.random() < 0.22 else random.uniform(20, EM)
    places = [(character, (start - x0) / (x1 - x0), (end - x0) / (x1 - x0)) for character, start, end in spans]
    return Line(_photograph(random, canvas[y0:y1, x0:x1], em), places)
