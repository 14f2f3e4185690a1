"""Runs programs for the benchmarks, and sets each figure beside its target."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BENCH = Path(__file__).resolve().parent
DATA = BENCH.parents[1] / os.environ.get("METAPATH_DATA", "../shared/data")
SEEDS = (1, 2, 3)


@dataclass
class Outcome:
    json: Any
    seconds: float
    peak_bytes: int


def execute(*command: object) -> Outcome:
    """Standard output must be JSON, or empty."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen([str(part) for part in command], stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = status
        output.seek(0)
        errors.seek(0)
        if status != 0:
            sys.exit(f"{command} failed:\n{errors.read().decode()[-2000:]}")
        return Outcome(json.loads(output.read() or "null"), seconds, usage.ru_maxrss * 1024)


def program(name: str) -> Path:
    return Path(os.environ["METAPATH_BIN"]) / name


def script(name: str, *arguments: object) -> Outcome:
    return execute(sys.executable, BENCH / name, *arguments)


def metapath(command: str, *arguments: object) -> Outcome:
    """In an empty workspace, unless the arguments name one."""
    with tempfile.TemporaryDirectory() as folder:
        return execute(program("metapath"), command, "--json", "--workspace", Path(folder) / "workspace", *arguments)


def train(data: Path, *options: object) -> Outcome:
    return metapath("train", data, "--device", "cpu", *options)


def messages(name: str) -> Path:
    return existing(DATA / "messages" / f"{name}.csv")


def kinds(name: str) -> Path:
    return existing(DATA / "kinds" / f"{name}.csv")


def graph(name: str) -> Path:
    return existing(DATA / "graphs" / f"{name}.zip")


def existing(path: Path) -> Path:
    if not path.exists():
        sys.exit(f"{path} is absent. Set METAPATH_DATA to the folder of the data.")
    return path


class Report:
    def __init__(self) -> None:
        self.missed = 0

    def note(self, what: str, detail: str) -> None:
        print(f"        {what}: {detail}", flush=True)

    def at_least(self, what: str, value: float, target: float, detail: str = "") -> None:
        self._judge(value >= target - 1e-9, f"{what}: {value:.4g} (at least {target:.4g})", detail)

    def at_most(self, what: str, value: float, target: float, detail: str = "") -> None:
        self._judge(value <= target + 1e-9, f"{what}: {value:.4g} (at most {target:.4g})", detail)

    def _judge(self, is_met: bool, line: str, detail: str) -> None:
        self.missed += not is_met
        print("met    " if is_met else "MISSED ", f"{line}; {detail}" if detail else line, flush=True)


def run_parts(parts: list[Callable[[Report, Path], None]]) -> None:
    """Runs the parts that the command line names, or all. Each gets a scratch folder. Exits with 1 on a miss."""
    known = {part.__name__: part for part in parts}
    names = sys.argv[1:] or list(known)
    if not set(names) <= set(known):
        sys.exit(f"The parts are: {', '.join(known)}")
    report = Report()
    processor = execute(program("metapath"), "devices", "--json").json[0]["description"]
    print(f"{processor}, {len(os.sched_getaffinity(0))} cores")
    for name in names:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            known[name](report, Path(scratch))
    sys.exit(1 if report.missed else 0)
