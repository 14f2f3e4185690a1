# shellcheck shell=bash
# Configures and builds. Sourced by ./run and the other scripts; messages go to standard error.

# shellcheck source=packaging/environment.sh
source "$(dirname "${BASH_SOURCE[0]}")/environment.sh"

# build_targets TARGET...: also sets `prefix` to the environment and `build` to the build folder.
build_targets() {
  local root flavour part variable folder python
  root=$(dirname "$packaging_folder")
  flavour=$(choose_flavour)
  prefix=$(ensure_environment common "$flavour")
  build=$root/build/$flavour
  mkdir -p "$build/share/metapath-studio"
  # The programs need no Python, so it is fetched only for what tests or uses the package, and is kept from then on.
  if [[ $flavour == cpu && (" $* " =~ \ (all|_core)\  || -e $build/lib) ]]; then
    python=$(ensure_environment python)/bin/python
  fi
  # The programs look for these where an installed copy has them.
  for part in encoder places icons; do
    variable=METAPATH_${part^^}
    [[ -z ${!variable:-} && ! -e $build/share/metapath-studio/$part ]] || continue
    if folder=$("ensure_$part"); then
      ln -sfn "$folder" "$build/share/metapath-studio/$part"
    else
      echo "run: going on without the $part. $variable=none stops these tries." >&2
    fi
  done
  (
    flock 9
    export PATH=$prefix/bin:$PATH CCACHE_DIR=$metapath_cache/ccache CCACHE_BASEDIR=$root
    export CCACHE_SLOPPINESS=pch_defines,time_macros
    options=(-DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_CXX_COMPILER="$prefix/bin/x86_64-conda-linux-gnu-g++"
      -DCMAKE_CXX_COMPILER_LAUNCHER="$prefix/bin/ccache" -DCMAKE_LINKER_TYPE=MOLD -DCMAKE_BUILD_TYPE=Release
      -DCMAKE_COMPILE_WARNING_AS_ERROR="${METAPATH_WARNINGS_AS_ERRORS:-OFF}" -DMETAPATH_PYTHON="${python:-}")
    before=$(cat "$build/configured-with" 2>/dev/null) || true
    if [[ $before != "$root ${options[*]}" ]]; then
      # Python alone changes nothing that has been built.
      fresh=()
      [[ ${before% -DMETAPATH_PYTHON=*} == "$root ${options[*]:0:${#options[@]}-1}" ]] || fresh=(--fresh)
      cmake "${fresh[@]}" -Wno-author -S "$root" -B "$build" -G Ninja "${options[@]}" || exit
      echo "$root ${options[*]}" >"$build/configured-with"
    fi
    # A compiler that reads the Torch headers takes up to 2 GB.
    jobs=$(awk -v cores="$(nproc)" '/MemTotal/ { fit = int($2 / 2000000); print (fit < 1 ? 1 : fit < cores ? fit : cores) }' /proc/meminfo)
    set -o pipefail
    ninja -C "$build" -j "$jobs" "$@" | sed -Eu '/^ninja: (Entering|no work)|Re-checking globbed/d'
  ) 9>"$build/lock" >&2 </dev/null || fail "the build failed; the first error is above."
}
