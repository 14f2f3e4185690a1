"""A million rows in each format, imported, and read by Arrow or simdjson alone. Nothing else should be running."""

import csv
import json
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from generated import skewed, write_messages
from harness import Report, execute, program, run_parts

ROWS = 1_000_000
Row = dict[str, str]


def spelt(row: Row, pattern: str) -> str:
    return time.strftime(pattern, time.gmtime(int(row["created_at"])))


def lines(records: Iterable[object]) -> str:
    return "".join(json.dumps(record) + "\n" for record in records)


def tweet(row: Row) -> object:
    user = {"id_str": row["user"][5:], "screen_name": row["user"], "name": row["user"].title(), "followers_count": 7}
    created = spelt(row, "%a %b %d %H:%M:%S +0000 %Y")
    entities: dict[str, list[str]] = {"hashtags": [], "user_mentions": [], "urls": []}
    return {"created_at": created, "id_str": row["id"], "text": row["text"], "user": user, "entities": entities}


WRITERS: dict[str, Callable[[list[Row]], str]] = {
    "dates.tsv": lambda rows: (
        "created_at\tuser\ttext\n"
        + "".join(f"{spelt(row, '%d %B %Y, %H:%M CET')}\t{row['user']}\t{row['text']}\n" for row in rows)
    ),
    "lines.jsonl": lines,
    "tweets.jsonl": lambda rows: lines(map(tweet, rows)),
    "records.json": json.dumps,
    "columns.json": lambda rows: json.dumps({key: {row["id"]: row[key] for row in rows} for key in rows[0]}),
    "chat.txt": lambda rows: "".join(
        f"{spelt(row, '%d/%m/%Y, %H:%M')} - {row['user']}: {row['text']}\n" for row in rows
    ),
}


def judge(report: Report, path: Path) -> None:
    own = execute(program("import_bench"), path).json
    detail = f"{own['import']:.2f} s; read alone {own['read']:.2f} s, tokenised {own['tokenise']:.2f} s"
    report.at_most(
        f"{path.name}, times reading and tokenising", own["import"] / (own["read"] + own["tokenise"]), 2, detail
    )


def messages(report: Report, scratch: Path) -> None:
    table = write_messages(scratch / "messages.csv", ROWS)
    judge(report, table)
    for name in ("messages.parquet", "messages.feather"):
        execute(program("import_bench"), table, scratch / name)
        judge(report, scratch / name)
    with open(table, newline="") as file:
        rows = list(csv.DictReader(file))
    for name, write in WRITERS.items():
        (scratch / name).write_text(write(rows))
        judge(report, scratch / name)


def links(report: Report, scratch: Path) -> None:
    rng = np.random.default_rng(1)
    np.savetxt(scratch / "links.edges", np.column_stack([skewed(rng, ROWS, ROWS // 5, 50) for _ in range(2)]), "%d")
    own = execute(program("import_bench"), scratch / "links.edges").json
    report.note(
        "links.edges", f"{own['rows']} links to a graph in {own['import']:.2f} s; read alone {own['read']:.2f} s"
    )


if __name__ == "__main__":
    run_parts([messages, links])
