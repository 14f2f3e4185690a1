"""Finds the meta-paths that matter in messages or in a heterogeneous graph, with Learning To Sample (LTS)."""

from pathlib import Path

from . import _core
from ._core import InputError
from .data import Data, from_matrices, load, sample
from .estimators import LinkPredictor, LTSClassifier, LTSRegressor
from .run import Run, runs, train

# The package lies in PREFIX/lib/python3.x/site-packages.
__version__: str = _core.start_up(str(Path(__file__).parents[4]))

__all__ = [
    "Data",
    "InputError",
    "LTSClassifier",
    "LTSRegressor",
    "LinkPredictor",
    "Run",
    "from_matrices",
    "load",
    "runs",
    "sample",
    "train",
]
