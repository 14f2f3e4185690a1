"""Runs clang-tidy on some files. Usage: tidy.py CLANG_FOLDER BUILD_FOLDER FILE...

Clang cannot read GCC's precompiled headers, and takes twice as long without any, so it gets its own.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HEADER = "cmake_pch.hxx"


def flags_of(entry: dict[str, str]) -> list[str]:
    compiler, *flags = shlex.split(entry["command"])
    prefix = Path(compiler).parents[1]
    target = Path(compiler).name.removesuffix("-g++")
    toolchain = [f"--target={target}", f"--gcc-toolchain={prefix}", f"--sysroot={prefix / target / 'sysroot'}"]
    # The compiler's warnings are GCC's to give.
    own = ["--driver-mode=g++", "--no-default-config", "-w", f"-isystem{prefix / 'include'}"]
    return own + toolchain + flags[: flags.index("-o")]


def passes(command: list[str]) -> bool:
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout, flush=True)
    return result.returncode == 0


def units_of(files: list[Path], compiled: list[Path]) -> list[Path]:
    """Most files are compiled with the rest of their folder, and are checked so too."""
    bundles = [unit for unit in compiled if unit.parent.name == "Unity"]
    bundle_of = {Path(name): unit for unit in bundles for name in re.findall(r'#include "(.+)"', unit.read_text())}
    return list(dict.fromkeys(bundle_of.get(file, file) for file in files))


def main(tools: Path, build: Path, files: list[Path]) -> bool:
    entries = {Path(entry["file"]): entry for entry in json.loads((build / "compile_commands.json").read_text())}
    headers, checks = {}, []
    # The build for CPUs leaves out the code for CUDA graphs, so it is checked here.
    cuda_headers = tools.parent / "targets/x86_64-linux/include"
    cuda_flags = ["-DMETAPATH_CUDA_GRAPHS", "-DC10_CUDA_NO_CMAKE_CONFIGURE_FILE", f"-isystem{cuda_headers}"]
    for file in units_of(files, list(entries)):
        flags = (
            [*cuda_flags, *flags_of(entries[file])]
            if file.parent.parent.name == "mps_compute.dir"
            else flags_of(entries[file])
        )
        if flags[-1].endswith(HEADER):
            header, compiled = flags[-1], flags[-1] + ".clang"
            own_flags = flags_of(entries[Path(header + ".cxx")])[:-2]
            headers[header] = [str(tools / "clang"), *own_flags, "-fpch-instantiate-templates", header, "-o", compiled]
            flags[-2:] = ["-include-pch", compiled]
        checks.append([str(tools / "clang-tidy"), "--quiet", str(file), "--", *flags])
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return all(pool.map(passes, headers.values())) and list(pool.map(passes, checks)).count(False) == 0


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]), Path(sys.argv[2]), [Path(name).resolve() for name in sys.argv[3:]]) else 1)
