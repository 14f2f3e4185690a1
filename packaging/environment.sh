# shellcheck shell=bash
# Creates the pinned conda-forge environments. Sourced by ./run and .ci/run; messages go to standard error.

metapath_cache=${METAPATH_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/metapath-studio}
micromamba_release=${METAPATH_MICROMAMBA_RELEASE:-https://github.com/mamba-org/micromamba-releases/releases/download/2.4.0-0}
packaging_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

fail() {
  echo "run: $*" >&2
  exit 1
}

# Prints cuda where an NVIDIA driver answers, else cpu.
choose_flavour() {
  case ${METAPATH_FLAVOUR:-} in
    cpu | cuda) echo "$METAPATH_FLAVOUR" ;;
    "") if nvidia-smi -L 2>/dev/null | grep '^GPU' >/dev/null; then echo cuda; else echo cpu; fi ;;
    *) fail "METAPATH_FLAVOUR must be cpu or cuda, not '$METAPATH_FLAVOUR'." ;;
  esac
}

download_micromamba() {
  local target=$1 url=$micromamba_release/micromamba-linux-64 published actual
  command -v curl >/dev/null || fail "install curl, or one of micromamba, mamba and conda, and try again."
  echo "Downloading micromamba from $url" >&2
  mkdir -p "$(dirname "$target")"
  published=$(curl -fsSL "$url.sha256") || fail "could not download $url.sha256."
  curl -fsSL -o "$target.part" "$url" || fail "could not download $url."
  actual=$(sha256sum <"$target.part")
  if [[ ${actual:0:64} != "${published:0:64}" ]]; then
    rm -f "$target.part"
    fail "the download of micromamba does not match its published checksum, so it was discarded."
  fi
  chmod +x "$target.part"
  mv "$target.part" "$target"
}

# Prints the package manager to use. An activated shell often has only a function, and the program in a variable.
find_package_manager() {
  local candidate own=$metapath_cache/bin/micromamba
  for candidate in micromamba "${MAMBA_EXE:-}" mamba conda "${CONDA_EXE:-}" "$own"; do
    if [[ -n $candidate ]] && type -P "$candidate"; then return; fi
  done
  download_micromamba "$own"
  echo "$own"
}

# ensure_environment NAME...: prints the prefix that holds the packages of packaging/environment-NAME.txt.
# The prefix is named after the pins, so clones share it and a changed pin gets a new one.
ensure_environment() {
  local name prefix manager digest packages=()
  for name in "$@"; do
    mapfile -t -O "${#packages[@]}" packages < <(grep -v '^#' "$packaging_folder/environment-$name.txt")
  done
  digest=$(printf '%s\n' "${packages[@]}" | sha256sum)
  prefix=$metapath_cache/$name-${digest:0:12}
  if [[ ! -e $prefix/.complete ]]; then
    [[ $(uname -sm) == "Linux x86_64" ]] || fail "the pinned packages are for Linux on x86-64, not $(uname -sm)."
    mkdir -p "$metapath_cache"
    (
      flock 9
      [[ -e $prefix/.complete ]] && exit
      manager=$(find_package_manager) || exit
      echo "Creating the $name environment in $prefix (once)" >&2
      rm -rf "$prefix"
      "$manager" create --yes --prefix "$prefix" --override-channels --channel conda-forge "${packages[@]}" >&2 </dev/null ||
        fail "$manager could not create the environment; its message is above."
      touch "$prefix/.complete"
    ) 9>"$metapath_cache/lock" || exit
  fi
  echo "$prefix"
}
