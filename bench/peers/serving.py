"""What the peers share: reading the examples, and answering bench/python.ts."""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch

Decide = Callable[[dict[str, Any], dict[str, torch.Tensor]], object]


class Examples:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.header, *self.screens = map(json.loads, (folder / "examples.jsonl").read_text().splitlines())

    def milliseconds(self, decide: Decide, number: int) -> float:
        screen = self.screens[number]
        pixels = {
            name: torch.from_numpy(np.fromfile(self.folder / stored["file"], np.uint8)).view(stored["shape"])
            for name, stored in screen["pixels"].items()
        }
        start = time.perf_counter()
        with torch.inference_mode():
            decide(screen["steps"][0], pixels)
        return 1000 * (time.perf_counter() - start)

    def serve(self, name: str, decide: Decide) -> None:
        print(name, flush=True)
        for line in sys.stdin:
            print(self.milliseconds(decide, int(line)), flush=True)
