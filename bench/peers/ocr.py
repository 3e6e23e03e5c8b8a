"""PP-OCRv6 small, through RapidOCR: `ocr.py THREADS`. For each image's path, it prints its time and its lines."""

import json
import resource
import sys
import time

import cv2
from rapidocr import RapidOCR

threads = int(sys.argv[1])
cv2.setNumThreads(threads)
# A screen is never upside down, so the peer is spared its check for that.
settings = {
    "Global.use_cls": False,
    "Global.log_level": "error",
    "EngineConfig.onnxruntime.intra_op_num_threads": threads,
}
ocr = RapidOCR(params=settings)

for path in sys.stdin:
    image = cv2.imread(path.strip())
    start = time.perf_counter()
    result = ocr(image)
    milliseconds = 1000 * (time.perf_counter() - start)
    size = image.shape[1::-1]
    lines = [
        {"text": text, "box": [*(corners.min(0) / size), *(corners.max(0) / size)]}
        for text, corners in zip(result.txts or [], result.boxes if result.txts else [], strict=True)
    ]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    print(json.dumps({"milliseconds": milliseconds, "peakMB": peak, "lines": lines}), flush=True)
