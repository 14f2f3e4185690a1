"""Sorting without labels, labelling and search, against the kinds that were taken out."""

import itertools
import re
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np
import pandas as pd
from generated import write_messages
from harness import Report, execute, kinds, messages, metapath, program, run_parts, train
from sklearn.metrics import f1_score

DRAWS = range(3)
OFF_TOPIC = "not_humanitarian"
IN_CRISISLEX = {
    "caution_and_advice": "Caution and advice",
    "infrastructure_and_utility_damage": "Infrastructure and utilities",
    "displaced_people_and_evacuations": "Affected individuals",
    "injured_or_dead_people": "Affected individuals",
    "missing_or_found_people": "Affected individuals",
    "requests_or_urgent_needs": "Donations and volunteering",
    "rescue_volunteering_or_donation_effort": "Donations and volunteering",
    "sympathy_and_support": "Sympathy and support",
    "other_relevant_information": "Other Useful Information",
}


class Feed:
    """A table of kinds, as files that have the labels of some rows only."""

    numbers = itertools.count()

    def __init__(self, name: str, scratch: Path) -> None:
        self.table = pd.read_csv(kinds(name), dtype=str, keep_default_na=False).drop_duplicates("id")
        self.scratch = scratch
        self.names = scratch / f"{name}-names.csv"
        pd.DataFrame({"category": sorted(set(self.table.kind) - {""})}).to_csv(self.names, index=False)

    def run(self, command: str, labelled: list[str], *options: object) -> Any:  # noqa: ANN401 (JSON)
        file = self.scratch / f"feed{next(self.numbers)}.csv"
        rows = self.table[["id", "created_at", "text"]]
        rows.assign(label=self.table.kind.where(rows.id.isin(labelled), "")).to_csv(file, index=False)
        return metapath(command, file, "--workspace", self.scratch / "workspace", *options).json

    def classify(self, scheme: object, labelled: list[str]) -> pd.DataFrame:
        self.run("classify", labelled, "--categories", scheme, "--out", self.scratch / "out.csv")
        predicted = pd.read_csv(self.scratch / "out.csv", dtype={"id": str})
        rows = self.table.merge(predicted, on="id")
        return rows[(rows.kind != "") & ~rows.id.isin(labelled)]

    def drawn(self, count: int, seed: int) -> list[str]:
        return list(self.table.id[self.table.kind != ""].sample(count, random_state=seed))

    def unseen_events(self) -> list[str]:
        """The method's constants were chosen on the others."""
        return sorted(set(self.table.event))[1::2]


def f1(rows: pd.DataFrame, average: str = "macro") -> float:
    return 100 * f1_score(rows.kind, rows.category, labels=sorted(set(rows.kind)), average=average)


def crisis(report: Report, scratch: Path) -> None:
    feed = Feed("idrisi_en", scratch)
    rows = feed.classify("crisis", [])
    unseen = rows[rows.event.isin(feed.unseen_events())]
    for average, target in (("macro", 68), ("weighted", 76)):
        report.at_least(f"idrisi_en, {average}", f1(rows, average), target, f"unseen crises {f1(unseen, average):.1f}")
    report.note("mean confidence, accuracy", f"{rows.confidence.mean():.3f}, {(rows.kind == rows.category).mean():.3f}")

    feed = Feed("crisislex_t26", scratch)
    whole = feed.table.assign(kind=feed.table.kind.where(feed.table.relevance != "Not related", OFF_TOPIC))
    results = []
    for event in filter(re.compile("flood|fires?$|phoon|quak").search, feed.unseen_events()):
        feed.table = whole[whole.event == event]
        results.append(feed.classify("crisis", []).replace({"category": IN_CRISISLEX}))
    for average in ("macro", "weighted"):
        score = mean(f1(rows, average) for rows in results)
        report.note(f"{len(results)} unseen disasters of crisislex_t26, each alone, {average}", f"{score:.1f}")
    rows = pd.concat(results)
    report.note("mean confidence, accuracy", f"{rows.confidence.mean():.3f}, {(rows.kind == rows.category).mean():.3f}")


def encoded(texts: pd.Series, scratch: Path) -> np.ndarray:
    plain = texts.str.replace(r"https?://\S+|^RT |@\w+:?|_", " ", regex=True).str.strip().replace("", ".")
    pd.DataFrame({"id": range(len(plain)), "text": plain}).to_csv(scratch / "texts.csv", index=False)
    metapath("encode", scratch / "texts.csv", "--out", scratch / "texts.npy")
    return np.load(scratch / "texts.npy")


def bare_names(report: Report, scratch: Path) -> None:
    for name in ("crisislex_t26", "idrisi_ar"):
        feed = Feed(name, scratch)
        rows, names = feed.classify(feed.names, []), pd.read_csv(feed.names).category
        nearest = rows.assign(
            category=names.values[(encoded(rows.text, scratch) @ encoded(names, scratch).T).argmax(1)]
        )
        ours, theirs = (f1(own[own.event.isin(feed.unseen_events())]) for own in (rows, nearest))
        detail = f"the nearest name {f1(nearest):.1f}; on unseen crises {ours:.1f} against {theirs:.1f}"
        report.at_least(name, f1(rows), f1(nearest) + 5, detail)


def labelling(report: Report, scratch: Path) -> None:
    """Suggestions come 20 at a time. Every row of the files has a kind, so that each suggestion can be answered."""
    for name in ("idrisi_en", "crisislex_t26"):
        feed = Feed(name, scratch)
        feed.table = feed.table[(feed.table.kind != "") & feed.table.event.isin(feed.unseen_events())]
        scheme = "crisis" if name == "idrisi_en" else feed.names
        alone = f1(feed.classify(scheme, []))
        fifty, two_hundred = (mean(f1(feed.classify(scheme, feed.drawn(n, s))) for s in DRAWS) for n in (50, 200))
        without = mean(f1(feed.classify(feed.names, feed.drawn(50, seed))) for seed in DRAWS)
        detail = f"the scheme alone {alone:.1f}, the labels with their names alone {without:.1f}"
        report.at_least(f"{name}, 50 labels and the scheme", fifty, max(alone, without), detail)
        for step in (20, 100):
            chosen: list[str] = []
            while len(chosen) < 100:
                chosen += [row["id"] for row in feed.run("suggest", chosen, "--categories", scheme, "--count", step)]
            score = f1(feed.classify(scheme, chosen))
            report.at_least(f"{name}, 100 suggested, {step} at a time", score, two_hundred, "against 200 at random")


def search(report: Report, scratch: Path) -> None:
    feed = Feed("idrisi_en", scratch)
    kind_of = feed.table.set_index("id").kind
    precision = mean(
        kind_of[hit["id"]] == name
        for name in sorted(set(kind_of))
        for hit in feed.run("search", [], "--query", name.replace("_", " "), "--top", 20)
    )
    report.at_least("idrisi_en, precision at 20", precision, 0.8)


def speed(report: Report, scratch: Path) -> None:
    data = messages("crisislex_t6")
    for visit in ("first", "second"):
        run = train(data, "--workspace", scratch / "runs")
        sort = metapath("classify", data, "--out", scratch / "out.csv", "--workspace", scratch / "sorts")
        report.at_most(f"a {visit} classify, times a run", sort.seconds / run.seconds, 1, f"{sort.seconds:.1f} s")
    for file in (data, write_messages(scratch / "million.csv", 1_000_000)):
        run = execute(program("meaning_bench"), file, scratch / "sorts")
        detail = f"the index takes {run.json['index']:.1f} s, and all {run.peak_bytes / 1e9:.1f} GB"
        report.at_most(f"{file.stem}, the slowest search, in seconds", run.json["search"], 0.2, detail)
        report.at_most(f"{file.stem}, following a label, in seconds", run.json["label"], 1)


if __name__ == "__main__":
    run_parts([crisis, bare_names, labelling, search, speed])
