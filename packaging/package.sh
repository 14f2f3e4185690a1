#!/usr/bin/env bash
# Builds the conda package for the CPU, as a channel. Usage: packaging/package.sh [FOLDER], by default build/package.
set -euo pipefail

# shellcheck source=packaging/environment.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/environment.sh"
root=$(dirname "$packaging_folder")
channel=${1:-$root/build/package}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

sed -E '/^#/d; s/^gxx=/gxx_linux-64=/; s/^([^=]+)=(.*)/\1: ["\2"]/; s/=/ /' \
  "$packaging_folder"/environment-{common,cpu}.txt >"$work/pins.yaml"
METAPATH_VERSION=$(sed -nE 's/^project\(.* VERSION ([0-9.]+).*/\1/p' "$root/CMakeLists.txt") \
  "$(ensure_environment package)/bin/rattler-build" build --recipe "$packaging_folder/recipe.yaml" \
  --variant-config "$work/pins.yaml" --channel conda-forge --output-dir "$work/channel"
mkdir -p "$channel"
cp -r "$work"/channel/{linux-64,noarch} "$channel"
echo "Install it with: micromamba create -n metapath -c '$(readlink -f "$channel")' -c conda-forge metapath-studio"
