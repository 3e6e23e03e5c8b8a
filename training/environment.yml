# The CPU environment that CI and the shipped weights use. For a GPU, `pip install ./training` instead.
channels:
  - conda-forge
# On an AMD processor with AVX-512, pytorch=*=cpu_generic* with OPENBLAS_CORETYPE=SKYLAKEX encodes about twice as fast.
dependencies:
  - python=3.12
  - pytorch-cpu=2.13
  - transformers=5.17
  - accelerate=1.13
  - safetensors
  - numpy
  - tqdm
  - mypy
  - pytest
  - ruff
  - pip
  - pip: [android-env, freetype-py, onnx, onnxscript, opencv-python-headless, uharfbuzz, wordfreq]
