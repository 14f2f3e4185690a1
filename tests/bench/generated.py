"""Made-up data at any size, with the skew of real messages: a few words and users are everywhere, and most are rare."""

import csv
import json
from pathlib import Path

import numpy as np
from scipy import io, sparse

EVENTS = 24
DAY = 86_400
START = 1_893_456_000  # 2030-01-01
SYLLABLES = [consonant + vowel for consonant in "bcdfghjklmnprstvwz" for vowel in "aeiou"]


def skewed(rng: np.random.Generator, count: int, limit: int, head: float = 2.7) -> np.ndarray:
    """Ranks below `limit`, with a chance in proportion to 1 / (rank + head): Zipf's law."""
    return (head * ((limit + head) / head) ** rng.random(count) - head).astype(np.int64)


def of_events(rng: np.random.Generator, ranks: np.ndarray, events: np.ndarray, share: float) -> np.ndarray:
    """Moves a share of the ranks to the nearest one that belongs to their message's event."""
    return np.where(rng.random(len(ranks)) < share, ranks // EVENTS * EVENTS + events, ranks)


def spelt(rank: int) -> str:
    word, rest = "", rank * 7919 % 729_000 + 90
    while rest:
        rest, syllable = divmod(rest, len(SYLLABLES))
        word += SYLLABLES[syllable]
    return word[: 2 + len(str(rank)) * 2]


def write_messages(path: Path, count: int) -> Path:
    """The vocabulary grows with the corpus as in Heaps' law, and the users in proportion to it."""
    rng = np.random.default_rng(1)
    events = skewed(rng, count, EVENTS)
    times = START + DAY * (2 * events + rng.exponential(6, count))
    vocabulary = int(45 * count**0.65)
    words = [spelt(rank) for rank in range(vocabulary + EVENTS)]
    lengths = rng.integers(6, 22, count)
    drawn = skewed(rng, lengths.sum(), vocabulary)
    drawn = np.where(drawn < 2 * EVENTS, drawn, of_events(rng, drawn, np.repeat(events, lengths), 0.25))
    authors, named = (of_events(rng, skewed(rng, count, count, head), events, 0.6) for head in (300, 3))
    tags = of_events(rng, skewed(rng, count, vocabulary // 4), events, 0.6)
    chances = rng.random((count, 3))
    with open(path, "w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "created_at", "user", "text", "event"])
        for row, ranks in enumerate(np.split(drawn, lengths.cumsum()[:-1])):
            text = [words[rank].title() if rank > 200 and rank % 7 == 0 else words[rank] for rank in ranks.tolist()]
            extras = (f"@user_{named[row]}", f"#{words[tags[row]]}", f"https://example.org/{row}")
            text += [extra for extra, chance in zip(extras, chances[row], strict=True) if chance < 0.5]
            writer.writerow([row, int(times[row]), f"user_{authors[row]}", " ".join(text), f"event {events[row]}"])
    return path


def write_graph(folder: Path, count: int, feature_width: int = 102) -> Path:
    """Texts, users and entities in the HGB layout, in the proportions of CrisisLexT6."""
    rng = np.random.default_rng(1)
    events = skewed(rng, count, EVENTS)
    sizes = [count, count // 2 + EVENTS, count // 3 + EVENTS]
    firsts = np.cumsum([0, *sizes])
    centres = rng.normal(0, 0.04, (EVENTS, feature_width))
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "node.dat", "w") as file:
        for kind, size in enumerate(sizes):
            features = centres[events if kind == 0 else np.arange(size) % EVENTS]
            features += rng.normal(0, 0.1, features.shape)
            for node, row in enumerate(features.round(4).tolist()):
                values = "\t" + ",".join(map(str, row)) if kind < 2 else ""
                file.write(f"{firsts[kind] + node}\tnode\t{kind}{values}\n")
    with open(folder / "link.dat", "w") as file:
        for kind, per_text, head in ((1, 0.7, 60), (2, 2.0, 2.7)):
            texts = np.repeat(np.arange(count), rng.poisson(per_text, count))
            others = of_events(rng, skewed(rng, len(texts), sizes[kind] - EVENTS, head), events[texts], 0.6)
            for text, other in np.unique(np.column_stack([texts, others + firsts[kind]]), axis=0).tolist():
                file.write(f"{text}\t{other}\t{2 * kind - 2}\t1\n{other}\t{text}\t{2 * kind - 1}\t1\n")
    for name, texts in zip(("label.dat", "label.dat.test"), np.split(np.arange(count), [count * 4 // 5]), strict=True):
        (folder / name).write_text("".join(f"{text}\tnode\t0\t{events[text]}\n" for text in texts))
    return folder


def write_citations(path: Path, share: float) -> Path:
    """Papers, authors, fields and institutions. At a share of 1 it has the counts of ogbn-mag, and its 349 classes."""
    rng = np.random.default_rng(1)
    classes = 349
    papers, authors, fields, institutions = (int(share * count) for count in (736_389, 1_134_649, 59_965, 8_740))
    labels = skewed(rng, papers, classes, 20)
    by_class, starts = np.argsort(labels), np.cumsum([0, *np.bincount(labels, minlength=classes)])

    def papers_like(own: np.ndarray, faith: float) -> np.ndarray:
        """For each class, a paper that is of it with this chance."""
        own = np.where(rng.random(len(own)) < faith, own, labels[rng.integers(0, papers, len(own))])
        return by_class[starts[own] + (np.diff(starts)[own] * rng.random(len(own))).astype(int)]

    def links(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> sparse.csc_matrix:
        return sparse.csc_matrix((np.ones(len(rows)), (rows, columns)), shape=shape).sign()

    writers, topics = (
        skewed(rng, int(share * 7_145_660), authors, authors / 30),
        skewed(rng, int(share * 7_505_078), fields, 50),
    )
    cited = skewed(rng, int(share * 5_416_271), papers, papers / 100)
    members = rng.integers(0, authors, int(share * 1_043_998))
    parts = rng.choice(3, papers, p=(0.855, 0.088, 0.057))
    centres = rng.normal(0, 0.15, (classes, 128)).astype("float32")
    matrices = {
        "PvsA": links(papers_like(labels[writers % papers], 0.25), writers, (papers, authors)),
        "PvsF": links(papers_like(labels[topics], 0.1), topics, (papers, fields)),
        "PvsP": links(papers_like(labels[cited], 0.15), cited, (papers, papers)),
        "AvsI": links(members, skewed(rng, len(members), institutions, 30), (authors, institutions)),
        "feature": centres[labels] + rng.standard_normal((papers, 128), "float32"),
        "label": labels,
    }
    io.savemat(
        path, matrices | {f"{name}_idx": np.flatnonzero(parts == n) for n, name in enumerate(("train", "val", "test"))}
    )
    return path


def write_reviews(folder: Path, node_share: float, review_share: float) -> Path:
    """Businesses, users, categories and locations: at shares of 1, 1.1 million nodes and 8.9 million links."""
    rng = np.random.default_rng(1)
    businesses, users, categories, cities = int(150_000 * node_share), int(948_800 * node_share), 1000, 200
    firsts = np.cumsum([0, businesses, users, categories, cities])
    city_of = rng.integers(0, cities, businesses)
    by_city, starts = np.argsort(city_of), np.cumsum([0, *np.bincount(city_of, minlength=cities)])
    # Nine reviews of ten are in the user's own city, whose best-known businesses get most of them.
    writers = skewed(rng, int(8_650_000 * review_share), users, users / 200)
    places = np.where(rng.random(len(writers)) < 0.9, writers % cities, rng.integers(0, cities, len(writers)))
    reviewed = by_city[starts[places] + (np.diff(starts)[places] * rng.random(len(writers)) ** 1.5).astype(int)]
    listed = np.repeat(np.arange(businesses), 3)
    links = [(reviewed, writers), (listed, skewed(rng, len(listed), categories)), (np.arange(businesses), city_of)]
    folder.mkdir(parents=True)
    names = ("business", "user", "category", "location")
    (folder / "info.dat").write_text(json.dumps({"node.dat": {"node type": dict(enumerate(names))}}))
    with open(folder / "node.dat", "w") as file:
        for kind in range(4):
            file.writelines(f"{node}\tnode\t{kind}\n" for node in range(firsts[kind], firsts[kind + 1]))
    with open(folder / "link.dat", "w") as file:
        for kind, (own, other) in enumerate(links):
            pairs = np.divmod(np.unique(own * firsts[-1] + other + firsts[kind + 1]), firsts[-1])
            file.writelines(f"{a}\t{b}\t{kind}\t1\n" for a, b in zip(*(side.tolist() for side in pairs), strict=True))
    (folder / "label.dat").write_text("".join(f"{node}\tnode\t0\t{city_of[node] % 4}\n" for node in range(1000)))
    return folder
