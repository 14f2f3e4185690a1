"""What the package accepts."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import ArrayLike
    from scipy.sparse import sparray, spmatrix
    from torch_geometric.data import HeteroData


class ArrowTable(Protocol):
    def __arrow_c_stream__(self, requested_schema: object = None) -> object: ...


type Table = pd.DataFrame | pd.Series | ArrowTable
type File = str | os.PathLike[str]
type Input = File | Sequence[File] | Table | Mapping[str, Table] | HeteroData
type Matrix = ArrayLike | sparray | spmatrix
type Labels = Iterable[object]
"""For each row a label, a list of several, or None."""
type EdgeType = tuple[str, str, str]
"""A relation: its source type, its name and its target type."""
type Workspace = File | None
"""A workspace's file, or None for the one that the window opens."""
