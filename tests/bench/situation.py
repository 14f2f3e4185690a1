"""Places against those that people marked, and a feed that is followed against one that is read at once."""

import json
import math
import os
import re
from itertools import pairwise
from pathlib import Path
from typing import Any

import pandas as pd
from discovery import agreement, discovered, raw, table_at
from generated import write_messages
from harness import DATA, Report, existing, messages, metapath, run_parts


def bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def is_near(latitude: float, longitude: float, truth: dict[str, Any]) -> bool:
    """Inside the true place's box, or within 50 km of its point."""
    south, north, west, east = truth.get("box", (1, 0, 1, 0))
    across = (longitude - truth["at"][1]) * math.cos(math.radians(latitude))
    return (south <= latitude <= north and west <= longitude <= east) or 111.2 * math.hypot(
        latitude - truth["at"][0], across
    ) <= 50


def places(report: Report, scratch: Path) -> None:
    """The constants were chosen on every other crisis."""
    table = pd.read_csv(existing(DATA / "places" / "idrisi_en.csv"), dtype=str)
    counts = []
    for _, rows in table.groupby("event"):
        rows[["id", "created_at", "text"]].to_csv(scratch / "crisis.csv", index=False)
        metapath("places", scratch / "crisis.csv", "--out", scratch / "places.csv")
        truth = {(row.id, bare(place["name"])): place for row in rows.itertuples() for place in json.loads(row.truth)}
        found = {
            (row.id, bare(row.name)): row
            for row in pd.read_csv(scratch / "places.csv", dtype={"id": str, "name": str}).itertuples()
        }
        hits = truth.keys() & found.keys()
        pins = [key for key in hits if not math.isnan(found[key].latitude)]
        right = [is_near(found[key].latitude, found[key].longitude, truth[key]) for key in pins if "at" in truth[key]]
        counts.append((len(truth) + len(found), len(hits), len(pins), len(right), sum(right)))

    def scores(part: list[tuple[int, int, int, int, int]]) -> tuple[float, float, float]:
        both, hits, pins, checked, right = map(sum, zip(*part, strict=True))
        return 2 * hits / both, pins / hits, right / checked

    targets = (("F1 of the names", 0.8), ("with a pin", 0.75), ("pins in the right place", 0.9))
    for (what, target), ours, unseen in zip(targets, scores(counts), scores(counts[1::2]), strict=True):
        report.at_least(what, ours, target, f"unseen crises {unseen:.3f}")


def watch_once(file: Path, scratch: Path, name: str, *more: str) -> float:
    """Returns the seconds that it took."""
    os.utime(file, (0, 0))
    options = ("--name", name, "--once", "--out", scratch / "live.csv", "--workspace", scratch / f"{name}.sqlite")
    seconds = metapath("watch", file.parent, *options, *more).seconds
    file.unlink()
    return seconds


def days(report: Report, scratch: Path) -> None:
    (scratch / "in").mkdir(exist_ok=True)
    table = table_at(messages("event2012_239"))
    for _, rows in table.groupby(table.created_at.str[:10]):
        watch_once(raw(rows, scratch / "in" / "day.csv"), scratch, "days", "--encoder", "none")
    fed = agreement(table.merge(table_at(scratch / "live.csv").rename(columns={"event": "found"}), on="id"))[0]
    whole = agreement(discovered(table, scratch))[0]
    report.at_most("AMI lost by days", whole - fed, 0.03, f"{fed:.3f} against {whole:.3f}")


def history(report: Report, scratch: Path) -> None:
    batch, stored = 20_000, 1_000_000
    (scratch / "in").mkdir(exist_ok=True)
    table = table_at(write_messages(scratch / "all.csv", stored + 2 * batch))
    bounds = (0, batch, 2 * batch, stored + batch, stored + 2 * batch)
    seconds = [
        watch_once(raw(table[start:end], scratch / "in" / "part.csv"), scratch, "long")
        for start, end in pairwise(bounds)
    ]
    report.at_least("rows with a category", (table_at(scratch / "live.csv").category != "").sum(), bounds[-1])
    report.note("the first million", f"{seconds[2]:.0f} s")
    report.at_least(
        "messages a second",
        batch / seconds[3],
        1000,
        f"{seconds[3]:.1f} s with {stored:,} stored, {seconds[1]:.1f} s with {batch:,}",
    )


if __name__ == "__main__":
    run_parts([places, days, history])
