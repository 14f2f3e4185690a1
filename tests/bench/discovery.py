"""Events found without labels, against the labels that were taken out."""

from pathlib import Path
from statistics import mean

from generated import write_messages
from harness import Report, messages, metapath, run_parts
from prediction import read, write
from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score

TABLES = ("kawarith7", "crisismmd", "event2012_239", "event2012_336")


def scores(report: Report, scratch: Path, name: str, *options: object) -> tuple[float, float]:
    """All noise counts as one cluster."""
    rows = read(messages(name))
    raw = write(scratch / "raw.csv", rows, ("event", "split"))
    run = metapath("discover", raw, "--out", scratch / "events.csv", *options)
    found = {row["id"]: row["event"] for row in read(scratch / "events.csv")}
    pair = [row["event"] for row in rows], [found[row["id"]] for row in rows]
    ami, ari = adjusted_mutual_info_score(*pair), adjusted_rand_score(*pair)
    facts = f"{len(run.json['events'])} events, {run.json['noise'] / len(rows):.1%} noise, {run.seconds:.1f} s"
    report.note(name, f"AMI {ami:.3f}, ARI {ari:.3f}; {facts}")
    return ami, ari


def tables(report: Report, scratch: Path) -> None:
    results = [scores(report, scratch, name) for name in TABLES]
    report.at_least("mean AMI", mean(ami for ami, _ in results), 0.82)
    report.at_least("mean ARI", mean(ari for _, ari in results), 0.70)
    scores(report, scratch, "crisislex_t6")


def text_alone(report: Report, scratch: Path) -> None:
    for name in TABLES:
        scores(report, scratch, name, "--no-time", "--no-users")


def scaling(report: Report, scratch: Path) -> None:
    small, large = (metapath("discover", write_messages(scratch / "raw.csv", count)) for count in (30_000, 300_000))
    times = f"{large.seconds:.1f} s against {small.seconds:.1f} s; {large.peak_bytes / 1e9:.1f} GB"
    report.at_most("times the time", large.seconds / small.seconds, 15, times)


if __name__ == "__main__":
    run_parts([tables, text_alone, scaling])
