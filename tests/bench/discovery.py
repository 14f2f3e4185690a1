"""Events found without labels, against the labels that were taken out. All noise counts as one cluster."""

from pathlib import Path
from statistics import mean

import pandas as pd
from generated import write_messages
from harness import DATA, Report, existing, kinds, messages, metapath, run_parts
from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score, f1_score

TABLES = ("kawarith7", "crisismmd", "event2012_239", "event2012_336")


def table_at(path: Path) -> pd.DataFrame:
    return pd.read_csv(existing(path), dtype=str, keep_default_na=False).drop_duplicates("id")


def raw(table: pd.DataFrame, path: Path) -> Path:
    table[table.columns.intersection(["id", "created_at", "user", "text"])].to_csv(path, index=False)
    return path


def discovered(table: pd.DataFrame, scratch: Path, *options: object) -> pd.DataFrame:
    metapath("discover", raw(table, scratch / "raw.csv"), "--out", scratch / "events.csv", *options)
    return table.merge(table_at(scratch / "events.csv").rename(columns={"event": "found"}), on="id")


def agreement(rows: pd.DataFrame) -> tuple[float, float]:
    return adjusted_mutual_info_score(rows.event, rows.found), adjusted_rand_score(rows.event, rows.found)


def scores(report: Report, scratch: Path, path: Path, *options: object) -> tuple[float, float]:
    rows = discovered(table_at(path), scratch, *options)
    ami, ari = agreement(rows)
    report.note(
        path.stem,
        f"AMI {ami:.3f}, ARI {ari:.3f}; {len(set(rows.found) - {''})} events, {(rows.found == '').mean():.1%} noise",
    )
    return ami, ari


def tables(report: Report, scratch: Path) -> None:
    results = [scores(report, scratch, messages(name)) for name in TABLES]
    report.at_least("mean AMI", mean(ami for ami, _ in results), 0.88)
    report.at_least("mean ARI", mean(ari for _, ari in results), 0.82)
    scores(report, scratch, messages("crisislex_t6"))


def chatter(report: Report, scratch: Path) -> None:
    rows = discovered(table_at(DATA / "streams" / "with_chatter.csv"), scratch)
    report.at_least("F1 of the noise", f1_score(rows.event == "", rows.found == ""), 0.88)
    report.at_least("AMI of the events' messages", agreement(rows[rows.event != ""])[0], 0.85)
    report.at_most("events, times the true number", (rows.found.nunique() - 1) / (rows.event.nunique() - 1), 1.5)


def days(report: Report, scratch: Path) -> None:
    """An event is found where some cluster has an F1 above a half with it."""
    results, found = [], []
    for _, table in table_at(DATA / "streams" / "event2012_days.csv").groupby("day"):
        rows = discovered(table, scratch)
        results.append(agreement(rows))
        counts, sizes = pd.crosstab(rows.event, rows.found).drop(columns="", errors="ignore"), rows.event.value_counts()
        found += [
            (2 * own / (sizes[event] + counts.sum())).max() > 0.5
            for event, own in counts.iterrows()
            if sizes[event] >= 5
        ]
    report.at_least("mean AMI", mean(ami for ami, _ in results), 0.90)
    report.at_least("mean ARI", mean(ari for _, ari in results), 0.85)
    report.at_least("events of 5 or more that are found", sum(found) / len(found), 0.75)


def crises(report: Report, scratch: Path) -> None:
    for name in ("crisislex_t26", "idrisi_en"):
        report.at_least(f"{name}, ARI", scores(report, scratch, kinds(name))[1], 0.90)
        shares = {}
        for event, table in table_at(kinds(name)).groupby("event"):
            rows = discovered(table, scratch)
            rows = rows[rows.kind != ""]
            shares[event] = rows.found[rows.found != ""].value_counts().max() / len(rows)
        short = ", ".join(f"{event} {share:.2f}" for event, share in shares.items() if share < 0.85)
        report.at_least(
            f"{name}, each crisis alone, in its largest event",
            mean(shares.values()),
            0.85,
            f"below that: {short or 'none'}",
        )


def text_alone(report: Report, scratch: Path) -> None:
    for name in TABLES:
        scores(report, scratch, messages(name), "--no-time", "--no-users")


def scaling(report: Report, scratch: Path) -> None:
    small, large = (metapath("discover", write_messages(scratch / "raw.csv", count)) for count in (30_000, 300_000))
    times = f"{large.seconds:.1f} s against {small.seconds:.1f} s; {large.peak_bytes / 1e9:.1f} GB"
    report.at_most("times the time", large.seconds / small.seconds, 15, times)


if __name__ == "__main__":
    run_parts([tables, chatter, days, crises, text_alone, scaling])
