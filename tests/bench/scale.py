"""How time and memory grow with the number of messages. Nothing else should be running."""

import itertools
import os
import shlex
from pathlib import Path

from generated import write_messages
from harness import Outcome, Report, execute, metapath, program, run_parts

# In order: a later command may use what an earlier one stored.
COMMANDS = (
    "inspect {input}",
    "import {input}",
    "train --dataset 1 --device cpu",
    "results 1",
    "predict 1 --out {out}.csv",
    "predict 1 {input} --out {out}.csv",
    "export 1 --out {out}.html",
    "export 1 --out {out}.gexf",
    "export 1 --out {out}.mpsrun",
    "convert --dataset 1 --to csv --out {out}.csv",
    "convert --dataset 1 --to hgb --out {out}",
    "assess --dataset 1 --metagraphs TUT",
    "assess --dataset 1",
    "embed --dataset 1 --out {out}.npy",
    "discover --dataset 1",
    "events 4 --rename 1=Flood",
    "delete 1",
)


def every_command(report: Report, scratch: Path) -> None:
    names = [
        {
            "input": write_messages(scratch / f"messages{count}.csv", count),
            "out": scratch / f"out{count}",
            "workspace": scratch / f"workspace{count}",
        }
        for count in (10_000, 100_000)
    ]
    for command in COMMANDS:
        words = shlex.split(command + " --workspace {workspace}")
        small, large = (metapath(*(word.format(**own) for word in words)) for own in names)
        detail = f"{large.seconds:.2f} s against {small.seconds:.2f} s, in {large.peak_bytes / 1e6:.0f} MB"
        report.at_most(command.format(input="FILE", out="OUT"), large.seconds / small.seconds, 12, detail)


def import_train_and_score(scratch: Path, count: int) -> tuple[float, float, str]:
    """The seconds, the peak gigabytes and a summary. The workspace stays, under the name of the count."""
    table = write_messages(scratch / "messages.csv", count)
    workspace = ("--workspace", scratch / str(count))
    steps = [
        metapath("import", table, *workspace),
        metapath("train", "--dataset", 1, "--device", "cpu", *workspace),
        metapath("predict", 1, "--out", scratch / "scored.csv", *workspace),
    ]
    times = " + ".join(f"{step.seconds:.0f}" for step in steps)
    detail = f"{times} s; micro F1 {steps[1].json['test']['micro_f1']:.4f}"
    return sum(step.seconds for step in steps), max(step.peak_bytes for step in steps) / 1e9, detail


def thousand_more(scratch: Path, count: int, turn: int) -> list[Outcome]:
    """Scores and appends messages like the stored ones, with ids of their own."""
    with open(write_messages(scratch / "more.csv", 3000)) as file:
        header, *rows = file
    (scratch / "more.csv").write_text(header + "".join(f"new{row}" for row in rows[1000 * turn : 1000 * (turn + 1)]))
    workspace = ("--workspace", scratch / str(count))
    return [
        metapath("predict", 1, scratch / "more.csv", "--out", scratch / "scored.csv", *workspace),
        metapath("append", 1, scratch / "more.csv", *workspace),
    ]


def million(report: Report, scratch: Path) -> None:
    _, gigabytes, detail = import_train_and_score(scratch, 1_000_000)
    report.at_most("peak GB", gigabytes, 2.5, detail)
    import_train_and_score(scratch, 30_000)
    best: dict[tuple[int, int], float] = {}
    for turn, count in itertools.product(range(3), (30_000, 1_000_000)):
        for step, outcome in enumerate(thousand_more(scratch, count, turn)):
            best[step, count] = min(best.get((step, count), outcome.seconds), outcome.seconds)
    for step, name in enumerate(("scoring", "appending")):
        few, many = best[step, 30_000], best[step, 1_000_000]
        detail = f"{many:.2f} s against {few:.2f} s"
        report.at_most(f"{name} 1,000, with a million stored over 30,000", many / few, 1.5, detail)


def ten_million(report: Report, scratch: Path) -> None:
    small, large = (import_train_and_score(scratch, count) for count in (1_000_000, 10_000_000))
    report.at_most("peak GB", large[1], 16, large[2])
    report.at_most("times the time of one million", large[0] / small[0], 12, small[2])
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    sample, stored = (
        min(execute(program("opening_bench"), *workspace).json["seconds"] for _ in range(3))
        for workspace in ((), (scratch / "10000000",))
    )
    detail = f"{stored:.2f} s against {sample:.2f} s"
    report.at_most("first rows in the window, times the sample's time", stored / sample, 3, detail)


if __name__ == "__main__":
    os.environ["METAPATH_ENCODER"] = "none"  # few_labels.py measures what the encoder adds.
    run_parts([every_command, million, ten_million])
