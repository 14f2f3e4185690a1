#!/usr/bin/env bash
# Builds the conda packages of the application and for Python, as a channel. Usage: packaging/package.sh [FOLDER], by default build/package.
# METAPATH_FLAVOUR=cuda builds the variant for NVIDIA GPUs, by default in build/package-cuda. That needs no GPU.
set -euo pipefail

# shellcheck source=packaging/environment.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/environment.sh"
root=$(dirname "$packaging_folder")
flavour=$(METAPATH_FLAVOUR=${METAPATH_FLAVOUR:-cpu} choose_flavour)
channel=$root/build/package
[[ $flavour == cpu ]] || channel+=-$flavour
channel=${1:-$channel}
[[ $flavour == cpu ]] || export CONDA_OVERRIDE_CUDA=${CONDA_OVERRIDE_CUDA:-12.9}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

sed -E '/^#/d; s/^gxx=/gxx_linux-64=/; s/^([^=]+)=(.*)/\1: ["\2"]/; s/=/ /' \
  "$packaging_folder"/environment-{common,"$flavour"}.txt \
  <(grep -E '^(python|nanobind)=' "$packaging_folder/environment-python.txt") >"$work/pins.yaml"
echo "flavour: [$flavour]" >>"$work/pins.yaml"
METAPATH_ENCODER_FOLDER=$(ensure_encoder) || fail "the package must carry the sentence encoder."
METAPATH_PLACES_FOLDER=$(ensure_places) || fail "the package must carry the gazetteer."
METAPATH_ICONS_FOLDER=$(ensure_icons) || fail "the package must carry the icons."
export METAPATH_ENCODER_FOLDER METAPATH_PLACES_FOLDER METAPATH_ICONS_FOLDER
METAPATH_VERSION=$(sed -nE 's/^project\(.* VERSION ([0-9.]+).*/\1/p' "$root/CMakeLists.txt") \
  "$(ensure_environment package)/bin/rattler-build" build --recipe "$packaging_folder/recipe.yaml" \
  --variant-config "$work/pins.yaml" --channel conda-forge --output-dir "$work/channel"
mkdir -p "$channel"
cp -r "$work"/channel/{linux-64,noarch} "$channel"
echo "Install it with: micromamba create -n metapath -c '$(readlink -f "$channel")' -c conda-forge metapath-studio"
echo "For Python, add metapath to that command."
