"""Test scores with default settings, as the mean of three seeds."""

from functools import cache
from pathlib import Path
from statistics import mean

from harness import SEEDS, Report, graph, messages, run_parts, script, train
from prediction import few_labels, new_files, unknown_events
from search import agreement

TABLES = ("crisislex_t6", "crisismmd", "kawarith7", "event2012_239", "event2012_336")


@cache
def runs(data: Path, *options: object) -> list[dict]:
    return [train(data, "--seed", seed, "--no-baselines", *options).json for seed in SEEDS]


@cache
def svm(table: str) -> dict:
    return script("baselines/linear_text.py", messages(table)).json


def points(results: list[dict], average: str = "micro") -> float:
    return 100 * mean(result["test"][f"{average}_f1"] for result in results)


def svm_points(table: str, model: str, average: str = "micro") -> float:
    return 100 * svm(table)[model][f"{average}_f1"]


def tables(report: Report, _: Path) -> None:
    for table in TABLES:
        results = runs(messages(table))
        theirs = svm_points(table, "text_and_time")
        their_macro = svm_points(table, "text_and_time", "macro")
        macro = f"macro {points(results, 'macro'):.2f}; SVM {theirs:.2f} / {their_macro:.2f}"
        report.at_least(f"{table}, micro F1", points(results), theirs - 0.3, macro)
        report.at_least(f"{table}, paths alone", points([result["paths_alone"] for result in results]), theirs - 1)
    for average in ("micro", "macro"):
        ours = mean(points(runs(messages(table)), average) for table in TABLES)
        report.at_least(f"mean {average} F1", ours, mean(svm_points(t, "text_and_time", average) for t in TABLES))


def without_time(report: Report, _: Path) -> None:
    ours = {table: points(runs(messages(table), "--no-time")) for table in TABLES}
    for table in TABLES:
        report.note(table, f"{ours[table]:.2f}; SVM {svm_points(table, 'text'):.2f}")
    report.at_least("mean micro F1", mean(ours.values()), mean(svm_points(table, "text") for table in TABLES) - 0.3)


def later(report: Report, _: Path) -> None:
    results = runs(messages("crisismmd_later"))
    theirs = [svm_points("crisismmd_later", model) for model in ("text_and_time", "text")]
    detail = f"macro {points(results, 'macro'):.2f}; SVM {theirs[0]:.2f} with time, {theirs[1]:.2f} without"
    report.at_least("crisismmd_later, micro F1", points(results), 93.5, detail)


def planted(report: Report, scratch: Path) -> None:
    found = 0
    for seed in range(1, 11):
        script("baselines/planted_graph.py", scratch / str(seed), "--seed", seed)
        top = train(scratch / str(seed), "--hops", 3, "--seed", seed).json["paths"][:2]
        found += {path["path"] for path in top if path["selected"]} == {"IAG", "IBH"}
    report.at_least("seeds of ten with IAG and IBH on top and selected", found, 10)


def paper(report: Report, _: Path) -> None:
    """With the preset's own seed, because its 300 epochs take long."""
    for data, target in ((messages("crisislex_t6"), 96), (messages("kawarith7"), 96), (graph("DBLP"), 90)):
        results = [train(data, "--preset", "paper", "--no-baselines").json]
        report.at_least(f"{data.stem}, micro F1", points(results), target, f"macro {points(results, 'macro'):.2f}")
    for preset, options in (("paper", ("--epochs", 60)), ("recommended", ())):
        results = runs(messages("kawarith7"), "--preset", preset, *options)
        report.note(f"kawarith7, Spearman, {preset}", f"{agreement(results):.2f}")


if __name__ == "__main__":
    run_parts([tables, without_time, later, planted, paper, new_files, few_labels, unknown_events])
