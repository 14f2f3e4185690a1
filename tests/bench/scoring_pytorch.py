"""Times the model of baselines/lts_pytorch.py on the test rows, with its path features at hand. Prints JSON.

Usage: scoring_pytorch.py HGB_FOLDER DEVICE PATHS, where PATHS is a JSON list of lists of node types.
"""

import json
import statistics
import sys
import time
import warnings
from pathlib import Path

import numpy as np
import torch

sys.path.insert(0, str(Path(__file__).parent / "baselines"))

import hgb
from lts_pytorch import Lts, enumerate_paths

REPEATS = 15


def main(folder: str, device: str, chosen_paths: str) -> None:
    graph = hgb.read(folder)
    paths = enumerate_paths(graph)
    chosen = [paths.index(tuple(path)) for path in json.loads(chosen_paths)]
    model = Lts(graph, paths, device).to(device).eval()
    importance = np.full(len(paths), 1 / len(paths))
    seconds = []
    with torch.no_grad():
        memo = model.new_memo()
        for _ in range(REPEATS):
            start = time.perf_counter()
            model(chosen, importance, graph.test, memo).argmax(1).cpu()
            seconds.append(time.perf_counter() - start)
    print(json.dumps({"scoring_seconds": statistics.median(seconds)}))


if __name__ == "__main__":
    warnings.filterwarnings("ignore", "Sparse")
    main(*sys.argv[1:])
