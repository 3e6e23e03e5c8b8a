#!/usr/bin/env bash
# Builds llama.cpp for this processor, from the source in llama-cpp-python: `build-llama.sh PYTHON FOLDER`.
# Ready-made builds suit no processor in particular, and would be an unfair peer.
set -euo pipefail
python=$1
folder=$2
version=0.3.38

mkdir -p "$folder/source"
"$python" -m pip download --quiet --no-deps --no-binary llama-cpp-python --dest "$folder" "llama-cpp-python==$version"
tar -xf "$folder/llama_cpp_python-$version.tar.gz" -C "$folder/source" --strip-components 1
CMAKE_ARGS=-DGGML_NATIVE=ON "$python" -m pip install --quiet --no-deps --target "$folder/packages" \
  "$folder/source" diskcache sentencepiece
touch "$folder/built"
