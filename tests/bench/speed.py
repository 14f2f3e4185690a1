"""Time and memory on the CPU, beside the baselines. Nothing else should be running."""

import math
import os
from pathlib import Path
from statistics import mean

import numpy as np
import pandas as pd
from engine_speed import scoring_speed_up, speed_target, time_engine
from generated import write_messages
from harness import SEEDS, Outcome, Report, execute, kinds, messages, metapath, program, run_parts, script, train

PAPER = ("--preset", "paper", "--no-baselines")
EPOCHS = 30
# Short runs differ by about 0.3 point of F1 from seed to seed, which is all of the allowance, so they get more seeds.
SEEDS_BY_EPOCHS = {30: range(1, 9), 100: SEEDS}
AVX2_ONLY = ("ATEN_CPU_CAPABILITY=avx2", "ONEDNN_MAX_CPU_ISA=AVX2", "MKL_ENABLE_INSTRUCTIONS=AVX2")


def converted(scratch: Path) -> Path:
    options = ("--preset", "paper", "--to", "hgb", "--out", scratch / "graph", "--json")
    execute(program("metapath"), "convert", messages("crisislex_t6"), *options)
    return scratch / "graph"


def own_seconds(run: Outcome) -> float:
    return run.seconds - run.json["baseline_seconds"]


def epoch(report: Report, scratch: Path) -> None:
    folder = converted(scratch)
    ours: list[Outcome] = []
    theirs: list[Outcome] = []
    for epochs, seeds in SEEDS_BY_EPOCHS.items():
        for seed in seeds:
            ours.append(train(folder, *PAPER, "--epochs", epochs, "--seed", seed))
            theirs.append(script("seeded_pytorch.py", folder, epochs, seed, "cpu"))
        our_f1 = 100 * mean(run.json["test"]["micro_f1"] for run in ours[-len(seeds) :])
        their_f1 = 100 * mean(run.json["micro_f1"] for run in theirs[-len(seeds) :])
        report.at_least(f"micro F1 in {epochs} epochs", our_f1, their_f1 - 0.3, f"PyTorch {their_f1:.2f}")
    seconds = [mean(run.json["seconds_per_epoch"] for run in runs) for runs in (ours, theirs)]
    peaks = [max(run.peak_bytes for run in runs) / 1e6 for runs in (ours, theirs)]
    target = speed_target(time_engine(report, folder, "cpu", 10))
    report.at_least("times faster", seconds[1] / seconds[0], target, f"{seconds[0]:.3f} s against {seconds[1]:.3f} s")
    report.at_most("share of peak memory", peaks[0] / peaks[1], 0.6, f"{peaks[0]:.0f} MB against {peaks[1]:.0f} MB")


def fixed_point(report: Report, scratch: Path) -> None:
    """Whether the fixed-point product earns its place where it is chosen: with Torch held to AVX2."""
    command = ("env", *AVX2_ONLY, program("metapath"), "train", "--json", "--device", "cpu", "--no-baselines")
    for preset, epochs in (("paper", 15), ("recommended", 10)):
        options = (messages("crisislex_t6"), "--preset", preset, "--epochs", epochs, "--workspace", scratch / "runs")
        fixed, plain = (
            execute(*command, *options, "--precision", precision).json["seconds_per_epoch"]
            for precision in ("auto", "float32")
        )
        report.at_least(
            f"{preset}, times as fast as float32", plain / fixed, 1.1, f"{fixed:.3f} s against {plain:.3f} s"
        )


def scoring(report: Report, scratch: Path) -> None:
    folder = converted(scratch)
    ratio, detail = scoring_speed_up(time_engine(report, folder, "cpu", 10), folder, "cpu")
    report.at_least("times faster", ratio, 4, detail)


def default_run(report: Report, scratch: Path) -> None:
    for table, most, least in (("crisislex_t6", 2, 1), ("event2012_239", 1, 4)):
        first, second = (train(messages(table), "--workspace", scratch / table) for _ in range(2))
        theirs = script("baselines/linear_text.py", messages(table))
        detail = f"{first.seconds:.1f} s against {theirs.seconds:.1f} s; a second run {second.seconds:.1f} s"
        report.at_least(f"{table}, times as fast as the whole script", theirs.seconds / first.seconds, least, detail)
        one = theirs.json["text_and_time"]["seconds"]
        detail = f"{own_seconds(first):.1f} s against {one:.1f} s"
        report.at_most(f"{table}, less baselines, times one SVM's time", own_seconds(first) / one, most, detail)


def encoder(report: Report, scratch: Path) -> None:
    """On messages in English, Arabic and several other languages. Both sides read the texts as they were imported."""
    model = program("metapath").parents[1] / "share/metapath-studio/encoder"
    table, ours_file, theirs_file = scratch / "texts.csv", scratch / "ours.npy", scratch / "theirs.npy"
    parts = []
    for name in ("idrisi_en", "idrisi_ar", "crisislex_t26"):
        metapath("convert", kinds(name), "--to", "csv", "--real-names", "--out", table)
        parts.append(
            pd.read_csv(table, dtype=str, keep_default_na=False).text.drop_duplicates().sample(700, random_state=0)
        )
    pd.concat(parts).to_csv(table, index=False)
    rivals = [script("encoder_pytorch.py", table, theirs_file, precision) for precision in ("bfloat16", "float32")]
    for precision, least in (("float32", 0.999), ("auto", 0.99)):
        ours = metapath(
            "encode", table, "--encoder", model, "--device", "cpu", "--precision", precision, "--out", ours_file
        )
        cosines = (np.load(ours_file) * np.load(theirs_file)).sum(1)
        report.at_least(f"least cosine at {precision}", cosines.min(), least, f"mean {cosines.mean():.5f}")
    best = min(rivals, key=lambda rival: rival.json["seconds"])
    rates = [len(cosines) / run.json["seconds"] for run in (ours, best)]
    report.at_least("times as fast", rates[0] / rates[1], 2, f"{rates[0]:.0f} messages a second against {rates[1]:.0f}")
    peaks = [run.peak_bytes / 1e6 for run in (ours, best)]
    report.at_most("share of peak memory", peaks[0] / peaks[1], 1 / 3, f"{peaks[0]:.0f} MB against {peaks[1]:.0f} MB")


def hops(report: Report, _: Path) -> None:
    for table in ("crisislex_t6", "crisismmd"):
        short, long = (train(messages(table), *PAPER, "--epochs", EPOCHS, "--hops", count) for count in (4, 7))
        seconds = [run.json["seconds_per_epoch"] for run in (short, long)]
        size = f"{len(long.json['paths'])} paths in {long.peak_bytes / 1e6:.0f} MB"
        detail = f"{seconds[1]:.3f} s against {seconds[0]:.3f} s; {size}"
        report.at_most(f"{table}, an epoch at 7 hops over one at 4", seconds[1] / seconds[0], 1.5, detail)


def scaling(report: Report, scratch: Path) -> None:
    small, large = (train(write_messages(scratch / "messages.csv", count)) for count in (30_000, 300_000))
    report.at_most(
        "times the time", large.seconds / small.seconds, 12, f"{large.seconds:.1f} s against {small.seconds:.1f} s"
    )
    peaks = [run.peak_bytes / 1e6 for run in (small, large)]
    report.at_most("times the memory", peaks[1] / peaks[0], 12, f"{peaks[1]:.0f} MB against {peaks[0]:.0f} MB")


def window(report: Report, _: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    data, hop_count, epochs = messages("crisismmd"), 7, 25
    windows, plain = [], math.inf
    # A shared machine's speed drifts by more than the allowance, so the two take turns and the best of each counts.
    for _turn in range(3):
        windows.append(execute(program("window_bench"), data, hop_count, epochs).json)
        plain = min(plain, train(data, "--hops", hop_count, "--epochs", epochs).json["training_seconds"])
    ours = {key: (max if key.endswith("stall") else min)(run[key] for run in windows) for key in windows[0]}
    report.at_least("candidate paths", ours["paths"], 500)
    for stage in ("import", "training"):
        report.at_most(f"longest stall in {stage}, ms", 1000 * ours[f"{stage}_stall"], 100)
    detail = f"{ours['training_seconds']:.1f} s against {plain:.1f} s"
    report.at_most("training, times the command line's time", ours["training_seconds"] / plain, 1.1, detail)


def first_picture(report: Report, scratch: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    table = scratch / "messages.csv"
    pd.read_csv(messages("crisislex_t6"), dtype=str, keep_default_na=False).sample(30_000, random_state=0).to_csv(
        table, index=False
    )
    turns = [
        [execute(program("pages_bench"), what, table).json["seconds"] for what in ("reading", "first")]
        for _ in range(5)
    ]
    reading, first = (min(seconds) for seconds in zip(*turns, strict=True))
    report.at_most(
        "first picture, times reading the file", first / reading, 2, f"{first:.3f} s against {reading:.3f} s"
    )


def pages(report: Report, scratch: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    stalls = execute(program("pages_bench"), "stalls", write_messages(scratch / "messages.csv", 1_000_000)).json
    worst = sorted(stalls, key=stalls.get, reverse=True)
    detail = ", ".join(f"{step} {1000 * stalls[step]:.0f}" for step in worst[:5])
    report.at_most("longest stall with a million messages, ms", 1000 * stalls[worst[0]], 100, detail)


def frames(report: Report, scratch: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    slowest = execute(program("frames_bench"), write_messages(scratch / "messages.csv", 1_000_000)).json
    report.at_most("slowest frame of a table of a million rows, ms", 1000 * slowest["table"], 33)
    report.at_most("slowest frame of a map of 100,000 points, ms", 1000 * slowest["map"], 33)


if __name__ == "__main__":
    os.environ["METAPATH_ENCODER"] = "none"  # few_labels.py measures what the encoder adds.
    run_parts([epoch, fixed_point, scoring, default_run, encoder, hops, window, first_picture, pages, frames, scaling])
