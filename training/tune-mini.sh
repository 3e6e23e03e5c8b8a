#!/usr/bin/env bash
# Tunes ishift-mini on a folder of episodes: `npm run tune -- EPISODES OUT [TRAINER FLAGS...]`. Run it again to resume.
set -euo pipefail
if [ $# -lt 2 ]; then
  echo "Give a folder of episodes and a new folder for the model: npm run tune -- EPISODES OUT" >&2
  exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
cd "${INIT_CWD:-.}"
out=${2%/}

node "$root/bin/ishift.js" examples "$1" --model ishift-mini --out "$out.examples"
PYTHONPATH=$root/training "${ISHIFT_PYTHON:-$root/.env-python/bin/python}" -m ishift.train \
  --from ishift-mini --examples "$out.examples" --out "$out" "${@:3}"
node "$root/bin/ishift.js" model pull "$(cd "$out" && pwd)"
