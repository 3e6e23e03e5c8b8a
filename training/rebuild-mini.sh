#!/usr/bin/env bash
# Trains ishift-mini from nothing: `npm run weights [-- SEED [ablations]]`. Run it again to resume.
set -euo pipefail
cd "$(dirname "$0")/.."
seed=${1:-0}
work=.work/weights-$seed

# Without these, glibc hands each large tensor back to the kernel and faults it in again.
export MALLOC_MMAP_THRESHOLD_=2000000000 MALLOC_TRIM_THRESHOLD_=4000000000

# examples NAME FLAGS...
examples() {
  [ -f "$work/$1/examples.jsonl" ] || npm run datagen -- --out "$work/$1" "${@:2}"
}

# stage NAME FLAGS...
stage() {
  [ -f "$work/$1/ishift.json" ] || PYTHONPATH=training "${ISHIFT_PYTHON:-.env-python/bin/python}" -m ishift.train \
    --out "$work/$1" --seed "$seed" --precision fp32 "${@:2}"
}

# think NAME FLAGS...
think() {
  stage "$1" --from "$work/aligned" --examples "$work/drawn" --phase think --steps 1500 --latents-from 0.9 \
    --learning-rate 1.2e-3 "${@:2}"
}

examples drawn --screens 3000 --seed $((seed * 1000000))
stage aligned --from ishift-mini --fresh --examples "$work/drawn" --phase align --steps 8000 --accumulate 2
think thinking

# Mistakes are few, so their folder is listed many times. A higher learning rate here makes the pointer worse.
examples corrections --correct 100 --seed $((seed * 1000000 + 100)) --model "$PWD/$work/thinking"
mapfile -t corrections < <(yes "$work/corrections" | head -100)
stage ishift-mini --from "$work/thinking" --examples "$work/drawn" "${corrections[@]}" --phase finetune --steps 100 \
  --accumulate 3 --learning-rate 5e-5

if [ "${2:-}" = ablations ]; then
  think no-latents --latents 0
  think no-dino --no-perception
  npx tsx bench/ablations.ts "$work"
fi
