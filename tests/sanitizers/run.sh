#!/usr/bin/env bash
# Builds a sanitizer's preset and runs its tests. Usage: tests/sanitizers/run.sh address|thread [CTEST ARGS]
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.."

# shellcheck source=packaging/environment.sh
source packaging/environment.sh
CONDA_PREFIX=$(ensure_environment common cpu)
export CONDA_PREFIX PATH=$CONDA_PREFIX/bin:$PATH CCACHE_DIR=$metapath_cache/ccache CCACHE_SLOPPINESS=pch_defines,time_macros
cmake -Wno-author --preset "$1"
cmake --build --preset "$1" --parallel "$(nproc)"
ctest --preset "$@"
