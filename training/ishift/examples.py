"""Reads the folders that `ishift examples` writes, caching what the frozen encoders make of their pixels."""

import json
import os
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.utils.data import Dataset

from ishift.training_module import Batch, TrainingModule


class Examples(Dataset[Batch]):
    """Only line offsets are held in memory."""

    def __init__(self, folder: Path, module: TrainingModule) -> None:
        self.folder, self.module = folder, module
        self.index = folder / "examples.jsonl"
        with self.index.open("rb") as file:
            self.header = json.loads(file.readline())
            self.offsets = [file.tell() - len(line) for line in iter(file.readline, b"")]
        if (self.header.get("version"), self.header.get("dialect")) != (module.examples_version, module.dialect):
            raise ValueError(f"{folder} was made for another model or version. Make it again with `ishift examples`.")
        if not self.offsets:
            raise ValueError(f"{folder} holds no examples. Make them with `ishift examples`.")
        self.cache = folder / "features" / module.encoders_id()

    def __len__(self) -> int:
        return len(self.offsets)

    def __getitem__(self, number: int) -> Batch:
        with self.index.open("rb") as file:
            file.seek(self.offsets[number])
            example = json.loads(file.readline())
        features: dict[str, Tensor] = {}
        for name, pixels in example["pixels"].items():
            features |= self._features(name, pixels)
        return Batch(self.header, features, example["steps"])

    def _features(self, name: str, pixels: dict[str, Any]) -> dict[str, Tensor]:
        device = next(self.module.parameters()).device
        cached = self.cache / f"{Path(pixels['file']).stem}.safetensors"
        if not cached.exists():
            values = np.fromfile(self.folder / pixels["file"], dtype=np.uint8).reshape(pixels["shape"])
            features = self.module.encode(name, torch.from_numpy(values).to(device))
            self.cache.mkdir(parents=True, exist_ok=True)
            partial = cached.with_suffix(f".{os.getpid()}")
            save_file({key: value.contiguous() for key, value in features.items()}, partial)
            partial.replace(cached)
        return load_file(cached, str(device))
