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

run() {
  PYTHONPATH=training "${ISHIFT_PYTHON:-.env-python/bin/python}" -m "$@"
}

# stage NAME FLAGS...
stage() {
  [ -f "$work/$1/ishift.json" ] && return
  run ishift.mini.train --materials "$work" --out "$work/$1.safetensors" --workers 14 --batch 384 "${@:2}"
  run ishift.mini.export --decider "$work/$1.safetensors" --projector "$work" --out "$work/$1"
  cp models/ishift-mini/ishift.json "$work/$1"
}

if [ ! -f "$work/projector.safetensors" ]; then
  npx tsx datagen/icons/main.ts --out "$work/icons" --real "$real"
  npx tsx datagen/world/read-real.ts "$real/images" "$work/real-screens.json"
  run ishift.mini.align --icons "$work/icons" --out "$work"
fi

# Latent thoughts make a step slower, so most steps of the long stage have none.
stage trunk --steps 7500 --rate 1.5e-3 --latents-every 3 --seed 1
last=(--from "$work/trunk" --steps 350 --rate 3e-4 --cool-down 1 --seed 3)
stage ishift-mini "${last[@]}"

# Score these with the same flags. Every step teaches both paths, so always fast and always slow need no stage.
if [ "${2:-}" = ablations ]; then
  stage no-latents "${last[@]}" --latents 0
  stage no-dino "${last[@]}" --no-perception
fi
