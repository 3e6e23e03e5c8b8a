"""Runs the shipped weights in PyTorch: `reference.py FOLDER REQUESTS` prints the outputs for each request."""

import json
import sys
from pathlib import Path

import numpy as np
import torch

from ishift.vision import alphabet
from ishift.vision.detector import Detector
from ishift.vision.export import load_shipped
from ishift.vision.reader import Reader

folder, requests = Path(sys.argv[1]), json.loads(sys.argv[2])
networks = {"detector": Detector(), "reader": Reader(len(alphabet.ideographs()))}
networks = {name: load_shipped(network, folder / f"{name}.onnx") for name, network in networks.items()}
with torch.inference_mode():
    for name, file, shape in requests:
        pixels = torch.from_numpy(np.fromfile(file, np.float32)).view(shape)
        print(json.dumps([output.flatten().tolist() for output in networks[name](pixels)]))
