"""Times the engine beside stock PyTorch on generated graphs, and any others. Usage: cuda|cpu [HGB_FOLDER...]"""

import json
import sys
import tempfile
from pathlib import Path
from statistics import mean

from generated import write_graph
from harness import Report, execute, program, script

# One run's score is largely the luck of which paths were drawn, and the two programs draw differently.
SEEDS = (666, 1, 2)


def run_engine(folder: Path, device: str, epochs: int, seed: int) -> dict:
    return execute(program("engine_bench"), "time", device, folder, epochs, seed).json


def run_pytorch(folder: Path, device: str, epochs: int, seed: int) -> dict:
    return script("seeded_pytorch.py", folder, epochs, seed, device).json


def time_engine(report: Report, folder: Path, device: str, epochs: int) -> dict:
    ours = run_engine(folder, device, epochs, SEEDS[0])
    work, best = ours["operations_per_epoch"] / 1e9, ours["matrix_rate"] / 1e9
    rate = work / ours["seconds_per_epoch"]
    detail = f"{work:.0f} GFLOP an epoch, at {rate:.0f} of {best:.0f} GFLOP/s"
    report.note("share of the best matrix rate", f"{rate / best:.2f}; {detail}")
    return ours


def scoring_speed_up(ours: dict, folder: Path, device: str) -> tuple[float, str]:
    theirs = script("scoring_pytorch.py", folder, device, json.dumps(ours["scored_paths"])).json["scoring_seconds"]
    return theirs / ours["scoring_seconds"], f"{1000 * ours['scoring_seconds']:.1f} ms against {1000 * theirs:.1f} ms"


def compare(report: Report, folder: Path, device: str, epochs: int) -> tuple[dict, dict]:
    ours = time_engine(report, folder, device, epochs)
    theirs = run_pytorch(folder, device, epochs, SEEDS[0])
    times = [result["seconds_per_epoch"] for result in (ours, theirs)]
    detail = f"{times[0]:.4f} s against {times[1]:.4f} s"
    report.at_least(f"an epoch on {device}, times faster", times[1] / times[0], speed_target(ours), detail)
    return ours, theirs


def speed_target(ours: dict) -> int:
    if ours["device"] != "cpu":
        return 5
    return 8 if ours["cpu_products"] == "bfloat16" else 4


def main(device: str, folders: list[str]) -> None:
    report = Report()
    report.note("texts encoded a second", execute(program("engine_bench"), "encode", device).json)
    with tempfile.TemporaryDirectory() as scratch:
        for folder in [write_graph(Path(scratch) / "30,000 messages", 30_000), *map(Path, folders)]:
            print(f"\n{folder.name}", flush=True)
            epochs = 60 if device == "cpu" else 100
            ours, theirs = compare(report, folder, device, epochs)
            our_f1, their_f1 = (
                mean([first["micro_f1"], *(run(folder, device, epochs, seed)["micro_f1"] for seed in SEEDS[1:])])
                for first, run in ((ours, run_engine), (theirs, run_pytorch))
            )
            report.at_least("micro F1", our_f1, their_f1 - 0.01, f"PyTorch {their_f1:.4f}")
            ratio, detail = scoring_speed_up(ours, folder, device)
            report.note("scoring, times faster", f"{ratio:.1f}; {detail}")
        if device != "cpu":
            print("\nA million messages", flush=True)
            compare(report, write_graph(Path(scratch) / "million", 1_000_000, feature_width=16), device, 5)
    sys.exit(1 if report.missed else 0)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
