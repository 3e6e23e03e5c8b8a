"""Times ishift-mini's backbone in llama.cpp: `llama_mini.py CHECKPOINT EXAMPLES SOURCE THREADS TYPE`.

It gets the same layers, two tiles, the prompt, and a pass for each latent thought. It has no DINOv2 and no heads to
run. But it cannot skip flat patches, gives the decoder SmolVLM's 128 image tokens where ishift gives 32, and works
out every logit.
"""

import ctypes
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

# PyTorch goes first, since it may need a newer C++ library than the one that llama.cpp would load.
import torch

# isort: split
import llama_cpp
from llama_cpp import mtmd_cpp as mtmd
from serving import Examples
from transformers import Idefics3ForConditionalGeneration
from transformers.utils import logging

from ishift.description import base_folder, read_description, settings_of

TILE = 512
IMAGE_TOKENS = 128

checkpoint, folder, source = map(Path, sys.argv[1:4])
threads, weight_type = int(sys.argv[4]), sys.argv[5]
description, examples = read_description(checkpoint), Examples(folder)


def cut_backbone(out: Path) -> None:
    base, layers = base_folder(description["backbone"]), description["layers"]
    logging.disable_progress_bar()
    backbone = Idefics3ForConditionalGeneration.from_pretrained(base)
    for stack, config, kept in (
        (backbone.model.vision_model.encoder, backbone.config.vision_config, layers["vision"]),
        (backbone.model.text_model, backbone.config.text_config, layers["decoder"]),
    ):
        stack.layers, config.num_hidden_layers = stack.layers[:kept], kept
    backbone.save_pretrained(out)
    for name in ("tokenizer.json", "tokenizer_config.json"):
        shutil.copyfile(base / name, out / name)
    # llama.cpp adds an overview to an image's tiles, so an image of one tile costs it two.
    settings = f'{{"image_mean": [0.5, 0.5, 0.5], "image_std": [0.5, 0.5, 0.5], "size": {{"longest_edge": {TILE}}}}}'
    (out / "preprocessor_config.json").write_text(settings)


def converted(name: str, *flags: str) -> bytes:
    file = folder / f"mmproj-{name}-{weight_type}.gguf"
    converter = source / "convert_hf_to_gguf.py"
    command = [converter, folder / "backbone", "--outtype", weight_type, "--outfile", file, *flags]
    if (result := subprocess.run([sys.executable, *command], capture_output=True, text=True)).returncode:
        sys.exit(result.stderr)
    return bytes(file)


cut_backbone(folder / "backbone")
decoder = llama_cpp.Llama(converted("decoder").decode(), n_threads=threads, n_threads_batch=threads, verbose=False)
silence = llama_cpp.llama_log_callback(lambda *_: None)
mtmd.mtmd_helper_log_set(silence, None)
options = mtmd.mtmd_context_params_default()
options.n_threads, options.use_gpu, options.print_timings = threads, False, False
tower = mtmd.mtmd_init_from_file(converted("tower", "--mmproj"), decoder.model, options)


def decide(step: dict[str, Any], pixels: dict[str, torch.Tensor]) -> None:
    rgb = pixels["tiles"][:TILE, :TILE, :3].contiguous().numpy()
    bitmap = mtmd.mtmd_bitmap_init(TILE, TILE, rgb.ctypes.data_as(ctypes.POINTER(ctypes.c_uint8)))
    prompt = b"<|im_start|>User:" + mtmd.mtmd_default_marker() + b"Past:" + decoder.detokenize(step["ids"])
    text, chunks = mtmd.mtmd_input_text(prompt, len(prompt), False, True), mtmd.mtmd_input_chunks_init()
    length = llama_cpp.llama_pos()
    llama_cpp.llama_memory_clear(llama_cpp.llama_get_memory(decoder.ctx), False)
    failed = mtmd.mtmd_tokenize(tower, chunks, ctypes.byref(text), (mtmd.mtmd_bitmap_p_ctypes * 1)(bitmap), 1)
    failed = failed or mtmd.mtmd_helper_eval_chunks(tower, decoder.ctx, chunks, 0, 0, 512, True, ctypes.byref(length))
    if failed or length.value // IMAGE_TOKENS != 1:
        sys.exit(f"llama.cpp read {length.value} tokens, and not two tiles with a prompt.")
    decoder.n_tokens = length.value
    for _ in range(settings_of(description).latents):
        decoder.eval(step["ids"][-1:])
    mtmd.mtmd_input_chunks_free(chunks)
    mtmd.mtmd_bitmap_free(bitmap)


examples.serve(f"llama.cpp from llama-cpp-python {llama_cpp.__version__}, native build, {weight_type} on cpu", decide)
