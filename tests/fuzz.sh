#!/usr/bin/env bash
# Feeds damaged files to the readers, under AddressSanitizer and UBSan. Usage: tests/fuzz.sh [ROUNDS FOR EACH FILE]
set -euo pipefail

# shellcheck source=packaging/build.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../packaging/build.sh"
export METAPATH_SANITIZE=address METAPATH_FUZZ_ROUNDS=${1:-2000} QTEST_FUNCTION_TIMEOUT=86400000
build_targets core_formats_fuzz_test
exec "$build/tests/core_formats_fuzz_test"
