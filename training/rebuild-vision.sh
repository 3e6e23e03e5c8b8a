#!/usr/bin/env bash
# Trains the detector and the line reader from nothing: `npm run weights:vision [-- SEED]`. Run it again to resume.
set -euo pipefail
cd "$(dirname "$0")/.."
seed=${1:-0}
work=.work/vision-$seed
real=${ISHIFT_REAL_DATA:-../shared/data}/real-apps/train

# Without these, glibc hands each large tensor back to the kernel, and oneDNN forgets kernels that it needs again.
export MALLOC_MMAP_THRESHOLD_=2000000000 MALLOC_TRIM_THRESHOLD_=4000000000 ONEDNN_PRIMITIVE_CACHE_CAPACITY=8192

export PYTHONPATH=training
stage=("${ISHIFT_PYTHON:-.env-python/bin/python}" -m ishift.vision --work "$work" --seed "$seed")

# screens NAME FLAGS...
screens() {
  npx tsx datagen/vision/main.ts --out "$work/$1" --phrases "$work/training.json" --seed "$seed" "${@:2}"
}

with_real=()
if [ -d "$real" ]; then with_real=(--real "$real"); else echo "There is no $real, so no real screens are trained on."; fi

npm ci --prefix datagen/web
"${stage[@]}" phrases
screens drawn --screens 0 --drawn 900
screens web --screens 3500

# The two networks train side by side, each on half of the processors.
export OMP_NUM_THREADS=$((($(nproc) + 1) / 2))
"${stage[@]}" reader "${with_real[@]}" --steps 14500 &
reader=$!
trap 'kill $reader' EXIT
"${stage[@]}" detector "${with_real[@]}" --steps 11000
wait $reader
trap - EXIT
"${stage[@]}" export
echo "The weights are in $work/vision. To ship them, copy its files into models/vision."
