"""The Python stages of `npm run weights:vision`."""

import argparse
import json
from pathlib import Path
from random import Random

import cv2
import torch

from ishift.vision import alphabet
from ishift.vision.detector import Detector
from ishift.vision.export import export
from ishift.vision.loop import train
from ishift.vision.phrases import for_screens
from ishift.vision.reader import Reader
from ishift.vision.screens import cut_lines, real_screens, rendered_screens
from ishift.vision.train_detector import Batches, detector_losses
from ishift.vision.train_reader import reader_losses

LANGUAGES = {
    "training": dict(Latin=60, Cyrillic=6, Greek=4, Chinese=8, Japanese=6, Korean=6, Arabic=5, Unknown=6),
    "development": dict(Latin=48, Cyrillic=8, Greek=8, Chinese=8, Japanese=8, Korean=8, Arabic=8, Unknown=6),
}
LEARNING_RATE = 3e-3

parser = argparse.ArgumentParser(prog="python -m ishift.vision", description=__doc__)
parser.add_argument("stage", choices=["phrases", "reader", "detector", "export"])
parser.add_argument("--work", type=Path, required=True, help="the folder of the screens and the training states")
parser.add_argument("--real", type=Path, help="a folder of real screens, with a screens.jsonl")
parser.add_argument("--steps", type=int, default=1000)
parser.add_argument("--seed", type=int, default=0)
options = parser.parse_args()
work: Path = options.work

cv2.setNumThreads(0)
torch.manual_seed(options.seed)
reader, detector = Reader(len(alphabet.ideographs())), Detector()
real = real_screens(options.real) if options.real else []


def seeded(step: int) -> Random:
    return Random(options.seed * 1_000_000 + step)


if options.stage == "phrases":
    work.mkdir(parents=True, exist_ok=True)
    for place, (styles, scripts) in enumerate(LANGUAGES.items()):
        (work / f"{styles}.json").write_text(json.dumps(for_screens(seeded(place), scripts)))
elif options.stage == "reader":
    # Real lines are few, so each is cut several times.
    cut = cut_lines(rendered_screens(work / "web") + real * 5, seeded(0))
    train(
        reader, lambda step: reader_losses(reader, seeded(step), cut), options.steps, LEARNING_RATE, work / "reader.pt"
    )
elif options.stage == "detector":
    screens = rendered_screens(work / "web") + rendered_screens(work / "drawn")
    train(
        detector,
        lambda step: detector_losses(detector, Batches(screens, real, seeded(step))),
        options.steps,
        LEARNING_RATE,
        work / "detector.pt",
    )
else:
    detector.load_state_dict(torch.load(work / "detector.pt")["weights"])
    reader.load_state_dict(torch.load(work / "reader.pt")["weights"])
    export(detector, reader, work / "vision")
