"""Batches of lines, and the reader's loss on them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from ishift.vision import alphabet
from ishift.vision.alphabet import BLANK, HANGUL, IDEOGRAPH, JAMO, UNKNOWN
from ishift.vision.lines import Line, draw_line
from ishift.vision.loop import Losses, mixed_precision
from ishift.vision.reader import HEIGHT, STRIDE, Reader

WIDTHS = (24, 28, 32, 40, 48, 56, 64, 72, 84, 96, 112, 128, 144, 168, 192, 224, 256, 296, 344, 400, 464, 540, 640)
"""A line is stretched to the nearest, so that a batch needs no padding."""

BATCH_COLUMNS = 8000
IMPOSSIBLE = -1e4


def batches(random: Random, cut: list[Line]) -> Iterator[list[Line]]:
    """Drawn lines, and now and then one that was `cut` from a screen."""
    waiting: dict[int, list[Line]] = defaultdict(list)
    while True:
        line = random.choice(cut) if cut and random.random() < 0.07 else draw_line(random)
        if line is None:
            continue
        natural = line.image.shape[1] * HEIGHT / line.image.shape[0] * random.uniform(0.93, 1.1)
        if natural > WIDTHS[-1] * 1.1:
            continue
        width = min(WIDTHS, key=lambda each: abs(math.log(each / natural)))
        method = cv2.INTER_AREA if line.image.shape[0] > HEIGHT else cv2.INTER_LINEAR
        image = np.asarray(cv2.resize(line.image, (width, HEIGHT), interpolation=method), np.uint8)
        waiting[width].append(Line(image, line.spans))
        if len(waiting[width]) * width >= min(BATCH_COLUMNS, 96 * width):
            yield waiting.pop(width)


def _ctc_loss(log_probabilities: Tensor, lines: list[Line]) -> Tensor:
    """CTC in which a character may be written only near its own place.

    With that limit learning starts at once, and an ideograph is written where the second head is taught.
    """
    _, frames, _ = log_probabilities.shape
    # Each line gets an alphabet of just its own symbols, since CTC's cost grows with the alphabet.
    symbols = np.zeros((len(lines), 1 + max(len(line.spans) for line in lines)), np.int64)
    penalties = np.full((len(lines), frames, symbols.shape[1]), IMPOSSIBLE, np.float32)
    penalties[:, :, BLANK] = 0
    targets: list[list[int]] = []
    for own, allowed, line in zip(symbols, penalties, lines, strict=True):
        places = {BLANK: BLANK}
        target: list[int] = []
        for character, start, end in line.spans:
            symbol = alphabet.class_of(character)
            place = places.setdefault(symbol, len(places))
            own[place] = symbol
            middle, reach = round((start + end) / 2 * frames), 1 if symbol in (IDEOGRAPH, HANGUL) else 2
            first, last = middle - reach, middle + reach
            if symbol == UNKNOWN or end - start == 1:
                first, last = round(start * frames) - 1, round(end * frames) + 1
            allowed[max(0, first) : last, place] = 0
            # Nobody can count the letters of a script that they cannot read, so a word of it is one long symbol.
            if symbol == UNKNOWN:
                allowed[round(start * frames) : round(end * frames), BLANK] = IMPOSSIBLE
            if symbol != UNKNOWN or target[-1:] != [place]:
                target.append(place)
        targets.append(target)
    chosen = log_probabilities.gather(2, torch.from_numpy(symbols)[:, None].expand(-1, frames, -1))
    limited = (chosen.detach() + torch.from_numpy(penalties)).requires_grad_()
    costs = functional.ctc_loss(
        limited.transpose(0, 1),
        torch.tensor([place for target in targets for place in target], dtype=torch.long),
        torch.full((len(lines),), frames),
        torch.tensor([len(target) for target in targets]),
        reduction="none",
        zero_infinity=True,
    )
    # PyTorch's gradient is the probability less the posterior, which is right only for probabilities that sum to 1.
    (gradient,) = torch.autograd.grad(costs.sum(), limited)
    possible = (costs > 0) & (costs < -IMPOSSIBLE / 2)
    posterior = (limited.detach().exp() - gradient) * possible[:, None, None]
    return -(posterior * chosen).sum()


def _losses(reader: Reader, lines: list[Line], random: Random) -> Losses:
    images = torch.from_numpy(np.stack([line.image for line in lines]))[:, None].float()
    count = images.shape[-1] // STRIDE
    wide = [
        (row, min(count - 1, int((start + end) / 2 * count + random.uniform(-0.8, 0.8))), character)
        for row, line in enumerate(lines)
        for character, start, end in line.spans
        if alphabet.class_of(character) in (IDEOGRAPH, HANGUL) and end - start < 1
    ]
    # Every new shape makes the processor's kernels be chosen again, so the count is rounded up.
    padded = wide + [(0, 0, " ")] * (-len(wide) % 32 if wide else 32)
    rows, columns, characters = zip(*padded, strict=True)
    with mixed_precision():
        frames = reader.frames(images)
        symbols = reader.symbol_head(frames)
        details = reader.detail(frames[list(rows), list(columns)])
        ideographs, jamo = reader.ideograph_head(details), reader.jamo_head(details)
    known = alphabet.ideographs()
    wanted = torch.tensor([known.get(each, 0) if alphabet.is_ideograph(each) else -100 for each in characters])
    parts = torch.tensor([alphabet.jamo_of(each) if alphabet.is_hangul(each) else (-100,) * 3 for each in characters])
    jamo_losses = [
        functional.cross_entropy(logits.float(), part, reduction="sum")
        for logits, part in zip(jamo.split(JAMO, -1), parts.T, strict=True)
    ]
    scale = 20 / BATCH_COLUMNS
    return {
        "symbols": _ctc_loss(symbols.float().log_softmax(-1), lines) * scale,
        "ideographs": functional.cross_entropy(ideographs.float(), wanted, reduction="sum") * scale,
        "jamo": torch.stack(jamo_losses).sum() * scale,
    }


def reader_losses(reader: Reader, random: Random, cut: list[Line]) -> Iterator[Losses]:
    return (_losses(reader, lines, random) for lines in batches(random, cut))
