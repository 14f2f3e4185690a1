"""Runs behind scikit-learn's interface. X is a list of texts, or anything else that load() takes."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from ._progress import Progress
from .data import Data, Source, as_array, load
from .run import Run, train
from .types import EdgeType, Labels, Table, Workspace


def _texts_as_table(X: Source) -> Source:
    """To scikit-learn a list of strings is a list of texts."""
    return pd.Series(X, name="text") if isinstance(X, list) and all(isinstance(each, str) for each in X) else X


class _Estimator(BaseEstimator):  # type: ignore[misc]
    def __init__(
        self,
        *,
        seed: int | None = None,
        epochs: int | None = None,
        hops: int | None = None,
        gamma: float | None = None,
        epsilon: float | None = None,
        settings: Mapping[str, Any] | None = None,
        workspace: Workspace = None,
        progress: Progress = True,
    ) -> None:
        """None leaves a setting at its default. `settings` has any others, by the command line's names."""
        self.seed = seed
        self.epochs = epochs
        self.hops = hops
        self.gamma = gamma
        self.epsilon = epsilon
        self.settings = settings
        self.workspace = workspace
        self.progress = progress

    def _fit(self, X: Source, y: Labels | None, **task: str | None) -> Data:
        data = load(_texts_as_table(X), progress=self.progress)
        data = data if y is None else data.with_labels(y)
        own = {
            "seed": self.seed,
            "epochs": self.epochs,
            "hops": self.hops,
            "gamma": self.gamma,
            "epsilon": self.epsilon,
        }
        given = {name: value for name, value in {**own, **task}.items() if value is not None}
        self.run_: Run = train(
            data, workspace=self.workspace, progress=self.progress, **{**(self.settings or {}), **given}
        )
        return data

    @property
    def ranking_(self) -> pd.DataFrame:
        return self.run_.ranking

    @property
    def metapaths_(self) -> list[list[EdgeType]]:
        return self.run_.metapaths()


class _NodeEstimator(TransformerMixin, _Estimator, auto_wrap_output_keys=None):  # type: ignore[misc, call-arg]
    def _rows(self, method: str, X: Source | None) -> pd.DataFrame:
        """A row for each of X. One that the import has skipped has no values."""
        check_is_fitted(self)
        X = None if X is None else _texts_as_table(X)
        data = None if X is None else load(X, progress=self.progress)
        rows: pd.DataFrame = getattr(self.run_, method)(data)
        if data is None or not isinstance(X, pd.DataFrame | pd.Series) or len(rows) != data.rows:
            return rows
        return rows.set_axis(data._core.places_in_input()).reindex(range(len(X)))

    def transform(self, X: Source | None = None) -> NDArray[np.float32]:
        """The trained embedding of X, or of the rows that were fitted."""
        check_is_fitted(self)
        return (self.run_.embedding() if X is None else self._rows("transform", X)).to_numpy()


class LTSClassifier(ClassifierMixin, _NodeEstimator):  # type: ignore[misc]
    """Predicts the class of messages or of a graph's target nodes."""

    def fit(self, X: Source, y: Labels | None = None) -> Self:
        """Without `y` it takes the labels that X has."""
        names = self._fit(X, y, predict="classes").classes
        given = (
            {}
            if y is None
            else {str(label): label for label in pd.Series(list(as_array(y)), dtype=object).explode().dropna().unique()}
        )
        if y is None and hasattr(X, "edge_stores"):
            given = {name: int(name) for name in names if name.isdigit()}
        self.classes_: NDArray[Any] = np.array([given.get(name, name) for name in names])
        return self

    def predict_proba(self, X: Source | None = None) -> NDArray[np.float32]:
        """A column for each of `classes_`."""
        return self._rows("probabilities", X).to_numpy()

    def predict(self, X: Source | None = None) -> NDArray[Any]:
        """The likeliest class. A row that the import has skipped gets None."""
        probabilities = self.predict_proba(X)
        classes: NDArray[Any] = self.classes_[probabilities.argmax(axis=1)]
        skipped = np.isnan(probabilities[:, 0])
        return np.where(skipped, np.array(None), classes) if skipped.any() else classes


class LTSRegressor(RegressorMixin, _NodeEstimator):  # type: ignore[misc]
    """Predicts a number of messages or of a graph's target nodes."""

    def fit(self, X: Source, y: Labels | None = None) -> Self:
        self._fit(X, y, predict="number")
        return self

    def predict(self, X: Source | None = None) -> NDArray[np.float64]:
        return self._rows("predict", X)["value"].to_numpy(dtype=np.float64)


class LinkPredictor(_Estimator):
    """Predicts the links of one relation."""

    def fit(self, X: Source, y: None = None, *, relation: str | None = None) -> Self:
        """A graph with one relation needs no name for it."""
        self._fit(X, y, predict="links", relation=relation)
        return self

    def predict_proba(self, pairs: Table) -> NDArray[np.float64]:
        """For a table with the columns source and target: 1 less the score, and the score."""
        check_is_fitted(self)
        scores = self.run_.score_pairs(pairs)["score"].to_numpy(dtype=np.float64)
        return np.column_stack([1 - scores, scores])
