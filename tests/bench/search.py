"""The search for meta-paths: planted answers, the effect of γ and ε, HGB's graphs, a large graph, and SeHGNN."""

import shutil
from collections.abc import Callable
from functools import cache
from itertools import combinations
from pathlib import Path
from statistics import mean, stdev

from generated import write_citations
from harness import Report, graph, messages, run_parts, script, train
from scipy.stats import spearmanr

GRAPH_TARGETS = {"DBLP": 95.7, "ACM": 94.7, "IMDB": 71.0}
TEN_SEEDS = range(1, 11)


def deep_graph(scratch: Path, seed: int, depths: str = "4,5") -> tuple[Path, list[str]]:
    folder = scratch / f"{depths}-{seed}"
    return folder, script("baselines/deep_graph.py", folder, "--seed", seed, "--depths", depths).json


@cache
def run(data: Path, seed: int, *options: object) -> dict:
    return train(data, "--seed", seed, "--no-baselines", *options).json


def points(result: dict, average: str = "micro") -> float:
    return 100 * result["test"][f"{average}_f1"]


def leads(result: dict, planted: list[str]) -> bool:
    return set(planted) <= {path["path"] for path in result["paths"][: len(planted) + 1]}


def deep(report: Report, scratch: Path) -> None:
    graphs = {seed: deep_graph(scratch, seed) for seed in TEN_SEEDS}
    ours = {seed: run(folder, seed) for seed, (folder, _) in graphs.items()}
    report.at_least("seeds of ten with both in the top three", sum(leads(ours[s], graphs[s][1]) for s in graphs), 9)
    report.at_most("paths tried, at most", max(len(result["paths"]) for result in ours.values()), 2000)
    own = mean(map(points, ours.values()))
    pinned = mean(points(run(f, s, "--hops", 0, "--pin", ",".join(planted))) for s, (f, planted) in graphs.items())
    report.at_least("micro F1", own, pinned - 3, f"{pinned:.1f} with the two pinned")
    uniform = [run(folder, seed, "--sampler", "random") for seed, (folder, _) in graphs.items()]
    tried = mean(len(result["paths"]) for result in uniform)
    report.at_most("micro F1 of uniform draws", mean(map(points, uniform)), own - 15, f"{tried:.0f} paths tried")


def other_schemas(report: Report, scratch: Path) -> None:
    for depths in ("3,6", "7,7", "4,5,5", "2,3,4,5", "10"):
        results = [(run(folder, s), planted) for s in (1, 2, 3) for folder, planted in [deep_graph(scratch, s, depths)]]
        detail = f"micro F1 {mean(points(r) for r, _ in results):.1f}, {max(len(r['paths']) for r, _ in results)} paths"
        report.at_least(f"depths {depths}, seeds of three with all on top", sum(leads(*r) for r in results), 3, detail)


def curves(report: Report, scratch: Path) -> None:
    """By epoch, as the mean of ten seeds with its standard error."""
    graphs = {seed: deep_graph(scratch, seed) for seed in TEN_SEEDS}
    epochs = (3, 5, 7, 10, 15)
    measures: dict[str, Callable[[dict, list[str]], float]] = {
        "validation F1": lambda epoch, _: epoch["validation_micro_f1"],
        "importance of the two": lambda epoch, planted: sum(epoch["importance"].get(name, 0) for name in planted),
    }
    report.note("epochs", str(epochs))
    for measure, flag, values, others in (
        ("validation F1", "--epsilon", (0, 0.05, 0.15, 0.5), ()),
        ("validation F1", "--gamma", (0, 0.5, 1), ()),
        ("importance of the two", "--gamma", (0, 0.5, 1), ()),
        ("validation F1", "--gamma", (0, 0.5, 1), ("--trials", 10, "--epsilon", 1)),
    ):
        what, lines = " ".join(map(str, (f"{measure} by", flag, *others))), []
        for value in values:
            runs = [(run(f, seed, flag, value, *others)["history"], planted) for seed, (f, planted) in graphs.items()]
            scores = [[100 * measures[measure](own[epoch - 1], planted) for own, planted in runs] for epoch in epochs]
            lines.append([(mean(own), stdev(own) / len(own) ** 0.5) for own in scores])
            report.note(f"{what}, at {value}", "  ".join(f"{m:.0f} ± {e:.0f}" for m, e in lines[-1]))
        gaps = [
            abs(one[0] - other[0]) / max((one[1] ** 2 + other[1] ** 2) ** 0.5, 1)
            for pair in combinations(lines, 2)
            for one, other in zip(*pair, strict=True)
        ]
        report.at_least(f"{what}: the widest gap in standard errors", max(gaps), 3)


def graphs(report: Report, _: Path) -> None:
    for name, target in GRAPH_TARGETS.items():
        results = [run(graph(name), seed) for seed in range(1, 6)]
        detail = f"± {stdev(map(points, results)):.2f}; macro {mean(points(r, 'macro') for r in results):.2f}"
        report.at_least(f"{name}, micro F1", mean(map(points, results)), target, detail)


def agreement(results: list[dict]) -> float:
    """Spearman's ρ between each two rankings, on the paths that both tried."""
    rankings = [{path["path"]: path["importance"] for path in result["paths"]} for result in results]
    return mean(
        float(spearmanr([(one[name], other[name]) for name in one if name in other]).statistic)
        for one, other in combinations(rankings, 2)
    )


def stability(report: Report, scratch: Path) -> None:
    for data in (
        *map(graph, GRAPH_TARGETS),
        messages("crisismmd"),
        messages("event2012_336"),
        deep_graph(scratch, 1)[0],
    ):
        report.at_least(f"{data.stem}, Spearman", agreement([run(data, seed) for seed in (1, 2, 3)]), 0.95)


def large(report: Report, scratch: Path) -> None:
    tenth, whole = (train(write_citations(scratch / f"{share}.mat", share), "--hops", 4) for share in (0.1, 1))
    detail = f"{whole.seconds:.0f} s, {len(whole.json['paths'])} paths, micro F1 {points(whole.json):.1f}"
    report.at_most("21 million links, GB", whole.peak_bytes / 1e9, 16, detail)
    detail = f"{tenth.seconds:.0f} s for a tenth, {len(tenth.json['paths'])} paths, micro F1 {points(tenth.json):.1f}"
    report.at_most("time of ten times the links", whole.seconds / tenth.seconds, 12, detail)


def sehgnn(report: Report, scratch: Path) -> None:
    shutil.unpack_archive(graph("DBLP"), scratch)
    theirs = [script("baselines/sehgnn_pytorch.py", scratch, "--seed", seed) for seed in (1, 2)]
    ours = [train(scratch, "--seed", seed) for seed in (1, 2)]
    seconds = [mean(outcome.seconds for outcome in side) for side in (theirs, ours)]
    report.at_least("times as fast", seconds[0] / seconds[1], 5, f"{seconds[1]:.1f} s against {seconds[0]:.0f} s")
    report.at_least("micro F1", mean(points(o.json) for o in ours), 100 * mean(o.json["micro_f1"] for o in theirs))


if __name__ == "__main__":
    run_parts([deep, other_schemas, curves, graphs, stability, large, sehgnn])
