#!/usr/bin/env bash
# The paper's studies, over five seeds. Usage: tests/bench/studies.sh FILE WORKSPACE. Run it again to go on.
set -euo pipefail

run=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../../run
for study in samplers normalisations removal hops hidden gamma; do
  "$run" cli sweep "$1" --workspace "$2" --study "$study" --seeds 5 --preset paper --epochs 100 --no-baselines
done
