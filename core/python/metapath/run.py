"""Trains runs, and reads what they have learnt."""

import json
import os
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from . import _core
from ._progress import Progress, shown
from .data import Source, flag_values, input_of_tables, load
from .types import EdgeType, Table, Workspace


def _path_of(workspace: Workspace) -> str:
    return os.path.abspath(_core.default_workspace() if workspace is None else workspace)


def _frame(table: _core.Table, report: str = "{}") -> pd.DataFrame:
    frame: pd.DataFrame = pa.table(table).to_pandas()
    frame.attrs = json.loads(report)
    return frame


def _vectors(ids: list[str], columns: list[str], values: NDArray[np.float32]) -> pd.DataFrame:
    return pd.DataFrame(values, index=pd.Index(ids, name="id"), columns=columns, copy=False)


class Run:
    """A run in a workspace, whether Python, the command line or the window trained it."""

    def __init__(self, number: int, workspace: Workspace = None, *, progress: Progress = True) -> None:
        self.number = number
        self.workspace = _path_of(workspace)
        self.progress = progress
        self._core = _core.Run(self.workspace, number)
        self.record: dict[str, Any] = json.loads(self._core.record())
        """All that `metapath train --json` prints."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Run, (self.number, self.workspace), {"progress": self.progress}

    def __repr__(self) -> str:
        return f"Run({self.number}, status={self.record['status']!r}, dataset={self.record['dataset']!r})"

    @property
    def ranking(self) -> pd.DataFrame:
        """Every path that was tried, best first."""
        paths = pd.DataFrame(self.record["paths"])
        first = [column for column in ("rank", "path", "importance", "selected") if column in paths]
        return paths[first + [column for column in paths if column not in first]]

    @property
    def scores(self) -> pd.DataFrame:
        """The test scores of the run and of the baselines."""
        models = {"lts": self.record, **self.record["baselines"]}
        return pd.DataFrame.from_dict(
            {name: own["test"] for name, own in models.items() if "test" in own}, orient="index"
        )

    def metapaths(self, top: int = 5) -> list[list[EdgeType]]:
        """The best paths of two hops or more, as PyTorch Geometric's AddMetaPaths takes them."""
        return [
            [(start, relation, end) for start, relation, end in path] for path in json.loads(self._core.edge_types(top))
        ]

    def predict(self, data: Source | None = None) -> pd.DataFrame:
        """Of new messages or nodes, or without `data` of the run's own rows. `attrs` has the notes and scores."""
        with shown(self.progress) as show:
            return _frame(*self._core.predict(None if data is None else load(data, progress=show)._core, show))

    def probabilities(self, data: Source | None = None) -> pd.DataFrame:
        """A column for each class."""
        with shown(self.progress) as show:
            return _vectors(*self._core.probabilities(None if data is None else load(data, progress=show)._core, show))

    def embedding(self, node_type: str = "") -> pd.DataFrame:
        """The trained vector of each node of a type, by default the target type."""
        with shown(self.progress) as show:
            return _vectors(*self._core.embedding(node_type, show))

    def transform(self, data: Source) -> pd.DataFrame:
        """The same for new messages, or for the target nodes of a graph with new nodes."""
        with shown(self.progress) as show:
            return _vectors(*self._core.transform(load(data, progress=show)._core, show))

    def path_features(self, paths: Sequence[str] = ()) -> pd.DataFrame:
        """What these paths, or all that the model uses, bring to each target node."""
        with shown(self.progress) as show:
            return _vectors(*self._core.path_features(paths if isinstance(paths, str) else ",".join(paths), show))

    def split(self) -> pd.DataFrame:
        with shown(self.progress) as show:
            return _frame(self._core.split(show))

    def similar(self, node: str | int, node_type: str = "", top: int = 10) -> pd.DataFrame:
        """The nodes most like the one with this id or name, and the paths on which they are alike."""
        with shown(self.progress) as show:
            return pd.DataFrame(
                json.loads(self._core.similar(str(node), node_type, top, show)),
                columns=["id", "name", "similarity", "paths"],
            )

    def clusters(self, node_type: str = "", count: int | None = None) -> pd.DataFrame:
        """Each node's cluster. `attrs` has NMI and ARI where the classes are known."""
        with shown(self.progress) as show:
            return _frame(*self._core.clusters(node_type, count or 0, show))

    def score_pairs(self, pairs: Table) -> pd.DataFrame:
        """For a table with the columns source and target. With a column `linked`, `attrs` has the ROC AUC."""
        with shown(self.progress) as show:
            scores = _frame(*self._core.score_pairs(input_of_tables("pairs", {"pairs": pairs}), show))
        if scores.attrs["notes"]:
            warnings.warn(scores.attrs["notes"], stacklevel=2)
        return scores

    def missing_links(self, top: int = 100) -> pd.DataFrame:
        with shown(self.progress) as show:
            return _frame(self._core.missing_links(top, show))


def train(
    data: Source, *, workspace: Workspace = None, name: str = "", progress: Progress = True, **settings: object
) -> Run:
    """Trains and stores a run on anything that load() takes. The settings are the command line's, as in `top_k=5`.

    Ctrl-C stops it, keeps the best model so far in the workspace, and raises KeyboardInterrupt.
    """
    values = {key: ",".join(value) for key, value in flag_values(settings).items()}
    with shown(progress) as show:
        number = _core.train(_path_of(workspace), load(data, progress=show)._core, values, name, show)
    return Run(number, workspace, progress=progress)


def runs(workspace: Workspace = None) -> pd.DataFrame:
    """Those in a workspace, oldest first."""
    return pd.json_normalize(json.loads(_core.runs(_path_of(workspace))))
