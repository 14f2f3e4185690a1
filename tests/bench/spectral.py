"""The spectral method: its assessment, its embeddings, its scale, and what it adds to LTS."""

import zipfile
from pathlib import Path
from statistics import mean

import numpy as np
from generated import write_reviews
from harness import SEEDS, Outcome, Report, graph, metapath, run_parts, script, train
from sklearn.metrics import f1_score
from sklearn.svm import LinearSVC

FORKS = {"DBLP": "A(PP)A", "ACM": "P(AS)P,P(AT)P,P(ST)P", "IMDB": "M(AD)M,M(AK)M,M(KK)M"}


def unpacked(name: str, scratch: Path) -> Path:
    zipfile.ZipFile(graph(name)).extractall(scratch / name)
    return next((scratch / name).rglob("node.dat")).parent


def embed(name: str, scratch: Path, *options: object) -> Outcome:
    return metapath("embed", graph(name), "--out", scratch / "embedding.npy", *options)


def micro_f1(scratch: Path, *label_files: Path) -> float:
    """By scikit-learn, on ten half/half splits. The target type comes first in these graphs."""
    rows = [line.split("\t") for file in label_files for line in file.read_text().splitlines()]
    nodes, labels = (np.array([int(row[column].split(",")[0]) for row in rows]) for column in (0, 3))
    values, scores = np.load(scratch / "embedding.npy")[nodes], []
    for seed in range(10):
        first, second = np.array_split(np.random.default_rng(seed).permutation(len(nodes)), 2)
        predicted = LinearSVC().fit(values[first], labels[first]).predict(values[second])
        scores.append(f1_score(labels[second], predicted, average="micro"))
    return mean(scores)


def assessment(report: Report, _: Path) -> None:
    found = [(row["metagraph"], row["fpp"]) for row in metapath("assess", graph("DBLP")).json]
    three = [pair for pair in found if pair[0] in ("APA", "APTPA", "APVPA")]
    report.at_least("order and FPPs on DBLP", three == [("APVPA", 1), ("APTPA", 1), ("APA", 1804)], 1, str(found))


def embedding(report: Report, scratch: Path) -> None:
    for name, target in (("ACM", 0.91), ("DBLP", 0.94)):
        folder, ours = unpacked(name, scratch), embed(name, scratch)
        score = micro_f1(scratch, *folder.glob("label.dat*"))
        report.at_least(f"{name}, micro F1", score, target, f"{ours.seconds:.1f} s, from {ours.json['metagraphs']}")


def metapath2vec(report: Report, scratch: Path) -> None:
    folder, ours = unpacked("DBLP", scratch), embed("DBLP", scratch)
    score = micro_f1(scratch, *folder.glob("label.dat*"))
    theirs = script("baselines/metapath2vec.py", folder, "0,1,3,1,0", 3).json
    report.at_least("DBLP, micro F1 against metapath2vec", score, theirs["micro_f1"])
    report.at_most("share of its time", ours.seconds / theirs["seconds"], 0.1, f"{theirs['seconds']} s")


def combiners(report: Report, scratch: Path) -> None:
    """On the labels of the training rows alone, as the default is chosen by this."""
    variants = [("--combiner", name) for name in ("pca", "l21", "l2", "linear")] + [
        ("--combiner", "l21", "--blocks", "published")
    ]
    for name in FORKS:
        labels = unpacked(name, scratch) / "label.dat"
        stored = ("--workspace", scratch / f"{name}.sqlite")
        metapath("assess", graph(name), *stored)
        for options in variants:
            scores = []
            for seed in SEEDS:
                metapath(
                    "embed", "--analysis", 1, "--seed", seed, "--out", scratch / "embedding.npy", *options, *stored
                )
                scores.append(micro_f1(scratch, labels))
            report.note(f"{name}, {options[-1]}", f"{mean(scores):.4f}")


def scale(report: Report, scratch: Path) -> None:
    large, sparser, smaller = (
        metapath("assess", write_reviews(scratch / str(shares), *shares), "--metagraphs", "BUB,BCB,B(CL)B")
        for shares in ((1, 1), (1, 0.035), (0.1, 0.1))
    )
    report.at_least("converged", sum(row["converged"] for row in large.json), 3)
    report.at_most("peak GB", large.peak_bytes / 1e9, 8)
    for what, other in (("links", sparser), ("links and nodes", smaller)):
        times = f"{large.seconds:.1f} s against {other.seconds:.1f} s"
        report.at_most(f"ten times the {what}, times the time", large.seconds / other.seconds, 15, times)


def with_lts(report: Report, scratch: Path) -> None:
    for name, forks in FORKS.items():
        embed(name, scratch)
        features = f"+{scratch / 'embedding.npy'}"
        for options in ((), ("--metagraphs", forks), ("--features", features)):
            runs = [train(graph(name), "--seed", seed, "--no-baselines", *options).json for seed in SEEDS]
            scores = [100 * mean(run[part]["micro_f1"] for run in runs) for part in ("validation", "test")]
            report.note(f"{name} {options[:1]}", "validation {:.2f}, test {:.2f}".format(*scores))


if __name__ == "__main__":
    run_parts([assessment, embedding, metapath2vec, combiners, scale, with_lts])
