"""Accuracy with few labels, on what messages say, and across languages and crises, beside the baselines."""

import contextlib
import io
import json
import math
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from statistics import mean

import numpy as np
import pandas as pd
import scipy.sparse as sp
from harness import BENCH, Report, graph, kinds, messages, metapath, run_parts, script, train
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.preprocessing import normalize

sys.path.insert(0, str(BENCH / "baselines"))

import encoder_linear

DRAWS = range(5)
TABLES = ("idrisi_en", "crisislex_t26")
HELP = ("displaced_people_and_evacuations", "injured_or_dead_people", "missing_or_found_people",
        "requests_or_urgent_needs", "rescue_volunteering_or_donation_effort")  # fmt: skip
VECTORS: dict[str, np.ndarray] = {}


def encode_once(texts: pd.Series, encode: Callable = encoder_linear.encode) -> tuple[np.ndarray, float]:
    """The baseline would encode each table once for each number of labels."""
    if missing := sorted(set(texts) - VECTORS.keys()):
        VECTORS.update(zip(missing, encode(missing)[0], strict=True))
    return np.stack([VECTORS[text] for text in texts]), math.inf


encoder_linear.encode = encode_once


def table_of(name: str) -> pd.DataFrame:
    return pd.read_csv(kinds(name), dtype=str, keep_default_na=False)


def vectors_of(table: pd.DataFrame) -> np.ndarray:
    return encoder_linear.encode(table.text.str.replace(r"https?://\S+|^RT |@\w+:?", " ", regex=True))[0]


def written(table: pd.DataFrame, path: Path) -> Path:
    """The kind is the label, and nothing else tells of the crisis."""
    table.drop(columns=["event", "relevance"], errors="ignore").rename(columns={"kind": "label"}).to_csv(
        path, index=False
    )
    return path


def best_line(name: str, count: int | None, score: str) -> float:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        encoder_linear.main(kinds(name), "kind", count, len(DRAWS))
    lines = json.loads(output.getvalue())
    return 100 * max(lines[model][score] for model in ("svm", "encoder", "both"))


def judge(report: Report, what: str, runs: list[dict], score: str, rival: float, lead: float) -> None:
    ours, alone = (
        100 * mean(part(run)["test"][score] for run in runs) for part in (dict, lambda run: run["paths_alone"])
    )
    report.at_least(f"{what}, {score}", ours, rival + lead, f"the best baseline {rival:.2f}")
    report.at_least(f"{what}, the paths alone", alone, ours - 1)


def shots(report: Report, scratch: Path) -> None:
    """The draws are the baseline's own."""
    for name in TABLES:
        table = table_of(name)
        for count, lead in ((5, 5), (20, 3)):
            runs = []
            for draw in DRAWS:
                is_kept = table.index.isin(encoder_linear.labelled_rows(table, "kind", count, draw)) | (
                    table.split == "test"
                )
                file = written(table.assign(kind=table.kind.where(is_kept, "")), scratch / "draw.csv")
                runs.append(train(file, "--seed", draw, "--workspace", scratch / name).json)
            judge(report, f"{name}, {count} a class", runs, "macro_f1", best_line(name, count, "macro_f1"), lead)


def all_labels(report: Report, scratch: Path) -> None:
    for name in TABLES:
        file = written(table_of(name), scratch / "all.csv")
        runs = [train(file, "--seed", draw, "--workspace", scratch / name).json for draw in DRAWS]
        judge(report, name, runs, "micro_f1", best_line(name, None, "micro_f1"), 1)


def transfer(report: Report, scratch: Path) -> None:
    """Macro F1 is over the kinds that are true in the scored rows."""
    english, arabic = table_of("idrisi_en"), table_of("idrisi_ar")
    cases = [("English to Arabic", english, arabic, dict.fromkeys(HELP, "people_and_help"))]
    for name in TABLES:
        table = table_of(name)
        is_early = table.event.isin(sorted(set(table.event))[::2])
        cases.append((f"{name}, half the crises to the others", table[is_early], table[~is_early], {}))
    for what, known, new, merged in cases:
        workspace, out = ("--workspace", scratch / what), scratch / "predicted.csv"
        train(written(known, scratch / "known.csv"), *workspace)
        metapath("predict", 1, written(new.assign(kind=""), scratch / "new.csv"), "--out", out, *workspace)
        rows = ((known.split == "train") & (known.kind != "")).values
        rival = LogisticRegression(C=10, max_iter=1000).fit(vectors_of(known)[rows], known.kind[rows])
        is_true = (new.kind != "").values
        truth = new.kind[is_true]
        ours, theirs = (
            100
            * f1_score(truth, pd.Series(predicted).replace(merged)[is_true], labels=sorted(set(truth)), average="macro")
            for predicted in (pd.read_csv(out).event.values, rival.predict(vectors_of(new)))
        )
        report.at_least(what, ours, theirs + 2, f"the encoder with logistic regression {theirs:.2f}")


def label_rows(file: Path) -> dict[int, list[int]]:
    cells = [line.split("\t") for line in file.read_text().splitlines() if line]
    return {int(row[0]): [int(label) for label in row[3].split(",")] for row in cells}


def propagated(folder: Path, marks: np.ndarray) -> np.ndarray:
    """Plain label propagation, from the targets to each neighbouring type and back. The targets' ids start at 0."""
    links = np.loadtxt(folder / "link.dat", usecols=(0, 1), dtype=int)
    adjacency = sp.csr_matrix((np.ones(len(links)), links.T), (links.max() + 1,) * 2)
    step = normalize(adjacency + adjacency.T, "l1")
    seeds = np.zeros((step.shape[0], marks.shape[1]))
    seeds[: len(marks)] = marks / marks.sum(0)
    scores = seeds
    for _ in range(50):
        scores = 0.95 * (step @ scores) + seeds
    return normalize(scores[: len(marks)] / scores.sum(0), "l1")


def micro_f1(scores: np.ndarray, truth: np.ndarray) -> float:
    """With several labels a row, the threshold is the best one for the test rows, which favours the baseline."""
    is_best = np.eye(scores.shape[1], dtype=bool)[scores.argmax(1)]
    cuts = np.quantile(scores, np.linspace(0.4, 1, 13)) if truth.sum(1).max() > 1 else [np.inf]
    return 100 * max(f1_score(truth, is_best | (scores > cut), average="micro") for cut in cuts)


def graphs(report: Report, scratch: Path) -> None:
    runs = [train(graph("AMiner"), "--seed", draw).json["test"] for draw in DRAWS]
    for score, target in (("micro_f1", 82), ("macro_f1", 76)):
        report.at_least(f"AMiner, {score}", 100 * mean(run[score] for run in runs), target)
    for name in ("DBLP", "ACM", "IMDB"):
        zipfile.ZipFile(graph(name)).extractall(scratch / name)
        labels = next((scratch / name).rglob("label.dat"))
        lines, known, tested = (
            labels.read_text().splitlines(),
            label_rows(labels),
            label_rows(labels.with_suffix(".dat.test")),
        )
        metapath("embed", labels.parent, "--out", scratch / "embedding.npy")
        embedding = np.load(scratch / "embedding.npy")
        marks = np.zeros((len(embedding), 1 + max(map(max, known.values()))))
        for node, classes in (known | tested).items():
            marks[node, classes] = 1
        scores: dict[str, list[float]] = {"ours": [], "propagation": [], "embed": []}
        for draw in DRAWS:
            order = np.random.default_rng(draw).permutation(list(known))
            rows = np.unique(np.concatenate([order[column[order] > 0][:20] for column in marks.T]))
            labels.write_text("".join(f"{line}\n" for line in lines if line and int(line.split("\t")[0]) in rows))
            scores["ours"].append(100 * train(labels.parent, "--seed", draw).json["test"]["micro_f1"])
            seeds, test = marks * np.isin(np.arange(len(marks)), rows)[:, None], list(tested)
            scores["propagation"].append(micro_f1(propagated(labels.parent, seeds)[test], marks[test]))
            fits = [LogisticRegression(C=10, max_iter=1000).fit(embedding[rows], column[rows]) for column in marks.T]
            scores["embed"].append(
                micro_f1(np.column_stack([fit.predict_proba(embedding[test])[:, 1] for fit in fits]), marks[test])
            )
        ours, *rivals = map(mean, scores.values())
        report.at_least(
            f"{name}, 20 a class", ours, max(rivals) + 2, "propagation {:.2f}, embed {:.2f}".format(*rivals)
        )


def waiting(report: Report, scratch: Path) -> None:
    plain = train(messages("crisislex_t6"), "--encoder", "none")
    first, second = (train(messages("crisislex_t6"), "--workspace", scratch / "runs") for _ in range(2))
    report.at_most(
        "seconds that the encoder adds to a first run", first.seconds - plain.seconds, 60, f"to {plain.seconds:.1f} s"
    )
    theirs = script("baselines/linear_text.py", messages("crisislex_t6"))
    report.at_most("a second run, times linear_text.py", second.seconds / theirs.seconds, 1, f"{second.seconds:.1f} s")


if __name__ == "__main__":
    run_parts([shots, all_labels, transfer, graphs, waiting])
