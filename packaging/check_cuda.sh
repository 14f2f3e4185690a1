#!/usr/bin/env bash
# Builds and links the whole application against the CUDA environment, and runs it. It needs no GPU, and with one it
# trains there.
set -euo pipefail
# shellcheck source=packaging/build.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/build.sh"
export METAPATH_FLAVOUR=cuda CONDA_OVERRIDE_CUDA=${CONDA_OVERRIDE_CUDA:-12.9}
build_targets metapath metapath-studio engine_bench fake_cuda_driver
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for program in metapath metapath-studio; do
  ldd "$build/bin/$program" >"$work/libraries"
  grep -q libtorch_cuda "$work/libraries" || fail "$program is not linked with Torch's CUDA library."
  grep -aq CUDAGraph "$build/bin/$program" || fail "$program was built without CUDA graphs."
  if grep 'not found' "$work/libraries"; then fail "$program lacks a library."; fi
done
grep -aq 'code=sm_60' "$prefix/lib/libtorch_cuda.so" || fail "this build of Torch has dropped the cards before Turing."
[[ -e $prefix/lib/libnvrtc.so.12 ]] || fail "the environment lacks NVRTC, which compiles our kernel."
"$build/bin/metapath-studio" --version
"$build/bin/engine_bench" check auto
"$build/bin/metapath" devices --check
for preset in recommended paper; do
  "$build/bin/metapath" train --sample --preset "$preset" --epochs 5 --workspace "$work/workspace" >/dev/null
done
LD_LIBRARY_PATH=$build/tests/fake_driver "$build/bin/metapath" train --sample --epochs 1 --workspace "$work/workspace" \
  >"$work/old driver"
grep 'driver is too old.*So the CPU was taken' "$work/old driver"
echo "The CUDA build works."
