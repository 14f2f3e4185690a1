#!/usr/bin/env bash
# Makes the manual's pictures again, from the sample.
set -euo pipefail

docs=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
# shellcheck source=packaging/build.sh
source "$docs/../packaging/build.sh"
build_targets screenshots
mkdir -p "$build/screenshots"
QT_QPA_PLATFORM=offscreen "$build/bin/screenshots" "$build/screenshots"
cp "$build"/screenshots/{overview,selection,train,search,results,structure,discover,categories}.png "$docs"
