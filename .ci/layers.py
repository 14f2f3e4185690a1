"""Fails on an include that points backwards. Usage: layers.py FILE...

docs/architecture.md describes the folders. Each may include those above it in LAYERS.
"""

import re
import sys
from pathlib import Path

LAYERS = [
    ["base"],
    ["settings"],
    ["data"],
    ["io"],
    ["import"],
    ["compute"],
    ["encoder"],
    ["features"],
    ["evaluation"],
    ["inspection"],
    ["store"],
    ["lts", "spectral", "discovery", "categories"],
    ["reports"],
    ["workflows"],
    ["figures", "python"],
    ["ui"],
    ["app"],
]
RANKS = {folder: rank for rank, folders in enumerate(LAYERS) for folder in folders}
PAGES = {"data", "schema", "train", "results", "runs", "sweeps", "structure", "discover", "teach", "overview"}


def layer_of(path: Path) -> str:
    return path.parts[1] if path.parts[0] == "core" else path.parts[0]


def fault_of(source: Path, header: Path) -> str | None:
    own, other = layer_of(source), layer_of(header)
    if own not in RANKS or other not in RANKS:
        return "one of the two is in no layer"
    if own != other and RANKS[other] >= RANKS[own]:
        return f"{own} must not use {other}"
    if own == other == "ui" and source.parts[1] != header.parts[1]:
        if source.parts[1] == "session":
            return "the session must know no widget"
        if header.parts[1] in PAGES | {"shell"} and source.parts[1] != "shell":
            return "only the shell knows the pages"
    return None


def main(files: list[Path]) -> int:
    faults = [
        f"{source} includes {header}: {fault}."
        for source in files
        for header in re.findall(r'^#include "(.+)"', source.read_text(), flags=re.MULTILINE)
        if (fault := fault_of(source, Path(header)))
    ]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
