#!/usr/bin/env bash
# Trains ishift-mini from nothing: `npm run weights -- REAL_SCREENS [ablations]`. Run it again to skip finished stages.
set -euo pipefail
if [ $# -lt 1 ]; then
  echo "Give a folder of real screens, with images/ and screens.jsonl: npm run weights -- REAL_SCREENS" >&2
  exit 2
fi
real=$(cd "${INIT_CWD:-.}" && realpath "$1")
cd "$(dirname "$0")/.."
work=.work/weights

# Without these, glibc hands each large tensor back to the kernel, and oneDNN forgets the kernels that it compiled.
export MALLOC_MMAP_THRESHOLD_=2000000000 MALLOC_TRIM_THRESHOLD_=4000000000
export ONEDNN_PRIMITIVE_CACHE_CAPACITY=20000 LRU_CACHE_CAPACITY=20000

run() {
  PYTHONPATH=training "${ISHIFT_PYTHON:-.env-python/bin/python}" -m "$@"
}

# stage NAME FLAGS...
stage() {
  [ -f "$work/$1/ishift.json" ] && return
  run torch.distributed.run --nproc-per-node 2 --master-addr 127.0.0.1 -m ishift.mini.train --materials "$work" \
    --out "$work/$1.safetensors" --batch 129 --reuse 3 "${@:2}"
  run ishift.mini.export --decider "$work/$1.safetensors" --projector "$work" --out "$work/$1"
  cp models/ishift-mini/ishift.json "$work/$1"
}

if [ ! -f "$work/projector.safetensors" ]; then
  npx tsx datagen/icons/main.ts --out "$work/icons" --real "$real"
  npx tsx datagen/world/read-real.ts "$real/images" "$work/real-screens.json"
  run ishift.mini.align --icons "$work/icons" --out "$work"
fi

# Latent thoughts make a step slower, so only the last stage has them.
stage trunk --steps 2500 --rate 3e-3 --cool-down 0.01 --latents 0
last=(--from "$work/trunk.safetensors" --steps 500 --rate 2e-3 --cool-down 1 --seed 1)
stage ishift-mini "${last[@]}"

if [ "${2:-}" = ablations ]; then
  stage no-latents "${last[@]}" --latents 0
  stage no-dino "${last[@]}" --no-perception
fi
