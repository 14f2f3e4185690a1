"""Scoring files that a run has never seen."""

import csv
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean

from harness import SEEDS, Report, execute, messages, program, train
from sklearn.metrics import roc_auc_score

Rows = list[dict[str, str]]


def read(path: Path) -> Rows:
    with open(path, newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def write(path: Path, rows: Rows, without: tuple[str, ...] = ()) -> Path:
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, [name for name in rows[0] if name not in without], extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    return path


class Model:
    """Trained on some rows, whose file is then removed."""

    def __init__(self, scratch: Path, rows: Rows, *options: object) -> None:
        self.scratch = scratch
        self.workspace = ("--workspace", scratch / "workspace")
        file = write(scratch / "known.csv", rows)
        self.run = train(file, *self.workspace, "--no-baselines", *options).json["run"]
        file.unlink()

    def predict(self, rows: Rows, source: object = None) -> Rows:
        new, out = write(self.scratch / "new.csv", rows, ("event", "split")), self.scratch / "out.csv"
        execute(program("metapath"), "predict", source or self.run, new, "--out", out, *self.workspace)
        return read(out)

    def exported(self) -> Path:
        execute(program("metapath"), "export", self.run, "--out", self.scratch / "run.mpsrun", *self.workspace)
        return self.scratch / "run.mpsrun"


def accuracy(rows: Rows, predictions: Rows) -> float:
    return 100 * mean(row["event"] == guess["event"] for row, guess in zip(rows, predictions, strict=True))


def parted(table: str) -> tuple[Rows, Rows]:
    rows = read(messages(table))
    return [row for row in rows if row["split"] != "test"], [row for row in rows if row["split"] == "test"]


def new_files(report: Report, scratch: Path) -> None:
    known, new = parted("crisismmd")
    whole = 100 * mean(
        train(messages("crisismmd"), "--seed", seed, "--no-baselines").json["test"]["micro_f1"] for seed in SEEDS
    )
    models = [Model(scratch, known, "--seed", seed) for seed in SEEDS]
    predictions = [model.predict(new) for model in models]
    report.at_least(
        "micro F1 on unseen rows",
        mean(accuracy(new, own) for own in predictions),
        whole - 1,
        f"a run that had them {whole:.2f}",
    )
    confidence = 100 * mean(float(guess["confidence"]) for own in predictions for guess in own)
    report.note("mean confidence", f"{confidence:.2f}")
    report.note(
        "from a shared run file",
        f"{mean(accuracy(new, model.predict(new, model.exported())) for model in models):.2f}",
    )
    known, new = parted("crisismmd_later")
    report.note(
        "crisismmd_later, trained without its test rows",
        f"{accuracy(new, Model(scratch, known, '--split', 'stratified').predict(new)):.2f}",
    )


def calibration_error(rows: Rows, predictions: Rows) -> float:
    """The mean gap between confidence and accuracy, over ten bins of confidence."""
    gaps = [0.0] * 10
    for row, guess in zip(rows, predictions, strict=True):
        confidence = float(guess["confidence"])
        gaps[min(int(10 * confidence), 9)] += confidence - (row["event"] == guess["event"])
    return sum(abs(gap) for gap in gaps) / len(rows)


def few_labels(report: Report, scratch: Path) -> None:
    for size in (5, 15, 50):
        errors = []
        for table, seed in product(("crisislex_t6", "crisismmd", "kawarith7"), range(11, 16)):
            known, new = parted(table)
            Random(seed).shuffle(known)
            events = sorted({row["event"] for row in known})
            few = [row for event in events for row in [row for row in known if row["event"] == event][:size]]
            model = Model(scratch, few, "--seed", seed, "--split", "stratified")
            errors.append(calibration_error(new, model.predict(new)))
        report.at_most(f"calibration error with {size} labels a class", mean(errors), 0.10, f"worst {max(errors):.3f}")


def unknown_events(report: Report, scratch: Path) -> None:
    known, new = parted("crisismmd")
    scores, flagged, mistaken = [], [], []
    for event in sorted({row["event"] for row in known}):
        predictions = Model(scratch, [row for row in known if row["event"] != event]).predict(new)
        is_known = [row["event"] != event for row in new]
        scores.append(roc_auc_score(is_known, [float(guess["confidence"]) for guess in predictions]))
        for shares, side in ((flagged, False), (mistaken, True)):
            shares.append(
                mean(guess["known"] == "false" for guess, own in zip(predictions, is_known, strict=True) if own == side)
            )
        report.note(f"without {event}", f"AUROC {scores[-1]:.3f}")
    report.at_least(
        "mean AUROC",
        mean(scores),
        0.94,
        f"not known: {mean(flagged):.0%} of the new event, {mean(mistaken):.0%} of the others",
    )
