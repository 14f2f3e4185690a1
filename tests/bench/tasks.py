"""Links, new nodes, a number, clusters, and what a call from Python costs."""

import statistics
import zipfile
from pathlib import Path

import pandas as pd
from harness import BENCH, DATA, SEEDS, Report, execute, existing, graph, messages, metapath, run_parts, train
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.metrics import r2_score


def given_pairs(report: Report, scratch: Path) -> None:
    folder = existing(DATA / "links" / "amazon")
    outcome = metapath(
        "links", folder / "links.csv", "--pairs", folder / "pairs_test.csv", "--out", scratch / "out.csv"
    )
    result = outcome.json["against_pairs"]
    detail = ", ".join(
        f"{key} {statistics.mean(own[key] for own in result['relations']):.4f}"
        for key in ("roc_auc_of_new_pairs", "common_neighbours", "summed_walks")
    )
    report.at_least("amazon, mean ROC AUC", result["mean_roc_auc"], 0.995, f"{detail}; {outcome.seconds:.0f} s")


def held_out_links(report: Report, _: Path) -> None:
    for name, relation in [("DBLP", "A-P"), ("ACM", "cite"), ("IMDB", "M-A")]:
        outcome = train(graph(name), "--relation", relation)
        models = {"LTS": outcome.json, **outcome.json["baselines"]}
        scores = [f"{model} {own['test']['roc_auc']:.3f} / {own['test']['mrr']:.3f}" for model, own in models.items()]
        report.note(f"{name} {relation}, ROC AUC / MRR", f"{', '.join(scores)}; {outcome.seconds:.0f} s")


def write_without_test_nodes(name: str, folder: Path) -> dict[int, int]:
    """The other nodes of this graph of HGB are numbered anew. Returns the class of each test node."""
    with zipfile.ZipFile(graph(name)) as archive:
        files = {Path(entry).name: archive.read(entry).decode() for entry in archive.namelist() if entry[-1] != "/"}
    rows = {file: [line.split("\t") for line in text.splitlines()] for file, text in files.items()}
    removed = {row[0] for row in rows["label.dat.test"]}
    numbers = {
        node: str(number) for number, node in enumerate(row[0] for row in rows["node.dat"] if row[0] not in removed)
    }
    folder.mkdir()
    (folder / "info.dat").write_text(files["info.dat"])
    for file, ids in [("node.dat", 1), ("link.dat", 2), ("label.dat", 1)]:
        kept = [
            [numbers[node] for node in row[:ids]] + row[ids:] for row in rows[file] if removed.isdisjoint(row[:ids])
        ]
        (folder / file).write_text("".join("\t".join(row) + "\n" for row in kept))
    return {int(row[0]): int(row[3]) for row in rows["label.dat.test"]}


def new_nodes(report: Report, scratch: Path) -> None:
    for name in ("DBLP", "ACM"):
        smaller = scratch / name
        truth = write_without_test_nodes(name, smaller)
        usual, new = [], []
        for seed in SEEDS:
            workspace = ("--workspace", scratch / f"{name}-{seed}")
            usual.append(train(graph(name), "--seed", seed).json["test"]["micro_f1"])
            train(smaller, "--seed", seed, *workspace)
            scored = metapath("predict", 1, graph(name), "--probabilities", "--out", scratch / "out.csv", *workspace)
            predicted = pd.read_csv(scratch / "out.csv", index_col="id").loc[list(truth)].to_numpy().argmax(axis=1)
            new.append((predicted == list(truth.values())).mean())
        detail = f"{statistics.mean(new):.4f} against {statistics.mean(usual):.4f}; in {scored.seconds:.1f} s"
        report.at_most(
            f"{name}, points of micro F1 lost", 100 * (statistics.mean(usual) - statistics.mean(new)), 1.5, detail
        )


def number(report: Report, scratch: Path) -> None:
    path = existing(DATA / "raw" / "movie_metadata.csv")
    workspace = ("--workspace", scratch / "workspace")
    outcome = train(path, "--label-from", "imdb_score", "--predict", "number", *workspace)
    metapath("export", 1, "--what", "split", "--out", scratch / "split.csv", *workspace)
    parts = pd.read_csv(scratch / "split.csv")["split"]
    films = pd.read_csv(path).select_dtypes("number")
    scores = films.pop("imdb_score")
    trees = HistGradientBoostingRegressor(random_state=0).fit(films[parts == "train"], scores[parts == "train"])
    others = {name: own["test"]["r2"] for name, own in outcome.json["baselines"].items()}
    others["boosted trees"] = r2_score(scores[parts == "test"], trees.predict(films[parts == "test"]))
    detail = ", ".join(f"{name} {value:.3f}" for name, value in others.items())
    report.note("films' ratings, R²", f"{outcome.json['test']['r2']:.3f}; {detail}; {outcome.seconds:.0f} s")


def clusters(report: Report, scratch: Path) -> None:
    for name in ("DBLP", "ACM"):
        workspace = ("--workspace", scratch / name)
        train(graph(name), *workspace)
        for basis, source in [("a run", ("--run", 1)), ("the links", (graph(name),))]:
            result = metapath("cluster", *source, "--out", scratch / "out.csv", *workspace).json
            report.note(f"{name} by {basis}", f"NMI {result['nmi']:.3f}, ARI {result['ari']:.3f}")


TIMED_CALL = """
import sys, time, metapath, pandas
source = pandas.read_csv(sys.argv[1], dtype=str) if sys.argv[1].endswith(".csv") else sys.argv[1]
start = time.perf_counter()
metapath.train(source, workspace=sys.argv[2], device="cpu")
print(time.perf_counter() - start)
"""


def python(report: Report, scratch: Path) -> None:
    for path in (graph("DBLP"), messages("kawarith7")):
        ratios = []
        for turn in range(3):
            call = execute(BENCH.parents[1] / "run", "python", "-c", TIMED_CALL, path, scratch / f"{path.stem}-{turn}")
            ratios.append(call.json / train(path).seconds)
        report.at_most(f"{path.stem}, a call over the command", statistics.median(ratios), 1.1, f"{call.json:.1f} s")


if __name__ == "__main__":
    run_parts([given_pairs, held_out_links, new_nodes, number, clusters, python])
