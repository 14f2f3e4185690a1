"""Hands files, tables, matrices and PyTorch Geometric's graphs to the core."""

import json
import os
import warnings
from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
import pyarrow as pa
import scipy.sparse

from . import _core
from ._core import Kind
from ._progress import Progress, shown
from .types import EdgeType, Input, Labels, Matrix, Table

if TYPE_CHECKING:
    from torch_geometric.data import HeteroData

type Source = Data | Input


class Data:
    """Messages or a graph, as the import has read them."""

    def __init__(self, core: _core.Data) -> None:
        summary = json.loads(core.summary())
        self._core = core
        self.name: str = summary["name"]
        self.rows: int = summary["rows"]
        """The messages, or the nodes of the target type."""
        self.nodes: dict[str, int] = summary["nodes"]
        self.classes: list[str] = summary["classes"]
        self.notes: list[str] = summary["notes"]
        self.skipped: pd.DataFrame = pd.DataFrame(summary["skipped"], columns=["file", "line", "reason"])

    def with_labels(self, labels: Labels) -> "Data":
        """A copy with one label, a list of several, or None for each row of the input."""
        names = [
            [
                str(each)
                for each in (own if isinstance(own, list | tuple | set | np.ndarray) else [own])
                if not pd.isna(each)
            ]
            for own in as_array(labels)
        ]
        return Data(self._core.with_labels(names, str(getattr(labels, "name", None) or "label")))

    def __repr__(self) -> str:
        return f"Data({self.name!r}, rows={self.rows}, classes={len(self.classes)}, nodes={self.nodes})"


def as_array[Values](values: Values) -> Values:
    """A tensor as NumPy's array, and anything else as it is."""
    return values.detach().cpu().numpy() if hasattr(values, "detach") else values


def flag_values(values: Mapping[str, object]) -> dict[str, list[str]]:
    """Keyword arguments as the command line spells its flags."""
    return {
        name.rstrip("_").replace("_", "-"): [
            str(each) for each in (value if isinstance(value, list | tuple) else [value])
        ]
        for name, value in values.items()
        if value is not None
    }


def input_of_tables(name: str, tables: Mapping[str, Table]) -> _core.Input:
    source = _core.Input(name)
    for key, table in tables.items():
        if not hasattr(table, "__arrow_c_stream__"):
            raise TypeError(f"{key} must be a pandas or Arrow table, and is a {type(table).__name__}.")
        if isinstance(table, pd.Series):
            table = table.to_frame(table.name or "text")
        if isinstance(table, pd.DataFrame):
            table = pa.Table.from_pandas(table, preserve_index=None if any(table.index.names) else False)
        source.add_table(key, table)
    return source


def _add_matrix(source: _core.Input, kind: Kind, name: str, node_type: str, target_type: str, matrix: Matrix) -> None:
    if scipy.sparse.issparse(matrix):
        rows = scipy.sparse.csr_array(matrix)
        starts, columns = rows.indptr.astype(np.int32, copy=False), rows.indices.astype(np.int32, copy=False)
        source.add_sparse(
            kind, name, node_type, target_type, rows.shape[1], starts, columns, rows.data.astype(np.float32, copy=False)
        )
    else:
        values = np.ascontiguousarray(as_array(matrix), dtype=np.float32)
        source.add_dense(kind, name, node_type, target_type, values if values.ndim == 2 else values.reshape(-1, 1))


def _input_of_pyg(name: str, graph: "HeteroData") -> _core.Input:
    graph = (
        graph
        if hasattr(graph, "edge_types")
        else graph.to_heterogeneous(node_type_names=["node"], edge_type_names=[("node", "to", "node")])
    )
    source = _core.Input(name)
    for node_type, nodes in graph.node_items():
        _add_matrix(source, Kind.COUNT, node_type, node_type, "", [nodes.num_nodes])
        for key, kind in [
            ("x", Kind.FEATURES),
            ("y", Kind.LABELS),
            ("train_mask", Kind.TRAIN),
            ("val_mask", Kind.VALIDATION),
            ("test_mask", Kind.TEST),
        ]:
            if key in nodes:
                _add_matrix(source, kind, f"{node_type}.{key}", node_type, "", nodes[key])
    for (start, relation, end), links in graph.edge_items():
        ends = as_array(links.edge_index)
        if "edge_weight" in links:
            shape = (graph[start].num_nodes, graph[end].num_nodes)
            _add_matrix(
                source,
                Kind.ADJACENCY,
                relation,
                start,
                end,
                scipy.sparse.coo_array((as_array(links.edge_weight), tuple(ends)), shape=shape),
            )
        else:
            _add_matrix(source, Kind.PAIRS, relation, start, end, ends.T)
    return source


def _reported(core: _core.Data) -> Data:
    data = Data(core)
    if len(data.skipped):
        first = data.skipped.iloc[0]
        warnings.warn(
            f"Rows skipped: {len(data.skipped)}. "
            f"The first is line {first['line']} of {first['file']}, because {first['reason']}.",
            stacklevel=3,
        )
    return data


def load(source: Source, *, name: str = "notebook", progress: Progress = True, **options: object) -> Data:
    """Imports messages or a graph.

    `source` is a path or a list of paths, a pandas or Arrow table, a mapping from names to such tables, or
    PyTorch Geometric's HeteroData. The options are the command line's import flags, as in `label_from="genre"`.
    """
    if isinstance(source, Data):
        return source
    with shown(progress) as show:
        if isinstance(source, str | os.PathLike):
            source = [source]
        if isinstance(source, list | tuple):
            return _reported(_core.open_files([os.fspath(path) for path in source], flag_values(options), show))
        if hasattr(source, "edge_stores"):
            return _reported(_input_of_pyg(name, source).load(flag_values(options), show))
        if not isinstance(source, Mapping) and not hasattr(source, "__arrow_c_stream__"):
            raise TypeError(
                f"A {type(source).__name__} is no path, table or HeteroData. For matrices, use from_matrices()."
            )
        return _reported(
            input_of_tables(name, source if isinstance(source, Mapping) else {name: source}).load(
                flag_values(options), show
            )
        )


def from_matrices(
    links: Mapping[EdgeType, Matrix],
    *,
    features: Mapping[str, Matrix] | None = None,
    target: str | None = None,
    labels: Labels | None = None,
    name: str = "notebook",
) -> Data:
    """A graph from a SciPy or NumPy matrix for each relation. A node's id is its row's number."""
    source = _core.Input(name)
    for (start, relation, end), matrix in links.items():
        _add_matrix(source, Kind.ADJACENCY, relation, start, end, matrix)
    types = {node_type for start, _, end in links for node_type in (start, end)}
    for node_type, matrix in (features or {}).items():
        if node_type not in types:
            raise _core.InputError(f"There is no node type {node_type!r}. The types are {sorted(types)}.")
        _add_matrix(source, Kind.FEATURES, f"{node_type}'s features", node_type, "", matrix)
    with shown(False) as show:
        data = Data(source.load(flag_values({"target": target}), show))
    if labels is None:
        return data
    own = pd.Series(list(as_array(labels)))
    return data.with_labels(own.astype(object).mask(own == -1) if own.dtype.kind == "i" and (own == 0).any() else own)


def sample() -> Data:
    """The built-in synthetic messages."""
    return Data(_core.open_sample())
