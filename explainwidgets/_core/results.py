"""The explanations of many instances."""

import operator
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from .arrays import FloatArray, IntArray
from .checks import check_choice
from .explanation import Explanation
from .formats import counted
from .instances import Grouping, Instances
from .scores import Scores
from .summary import Summary
from .task import Task
from .to_shap import to_shap


@dataclass(frozen=True, eq=False)
class Averages:
    """The explanations of reference rows behind the thin bars."""

    #: None where too few could be made in time.
    results: "Explanations | None"
    #: What the budget of time left out, for readers; or empty.
    note: str = ""


@dataclass(frozen=True, eq=False, repr=False)
class Explanations:
    """One method's explanations of some instances, for every class. Made by `Explainer.explain`.

    Asking for another class or evaluator calls no model. `results[position]` is one instance's
    `Explanation`.

    Attributes
    ----------
    route : {"model", "trees"}
        Whether the numbers came from calling the model or from reading its trees.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"rooms": [1, 2, 3], "floor": [0, 5, 1]})
    >>> ew.Explainer(lambda X: 100 * X["rooms"], X).explain(X).contributions().round()
       rooms  floor
    0 -100.0    0.0
    1    0.0    0.0
    2  100.0    0.0
    """

    _instances: Instances
    _task: Task
    _scores: Scores
    route: str
    #: Explains the reference rows on first use, for the instance chart's thin bars.
    _reference: "Callable[[], Averages] | None" = None

    @property
    def method(self) -> str:
        """The method's name, as `Explainer.explain` takes it."""
        return self._scores.method

    @property
    def evaluators(self) -> tuple[str, ...]:
        """The scales on which these contributions can be read. The first is the default."""
        return self._scores.evaluators

    @property
    def predictions(self) -> pd.DataFrame:
        """The model's output: a column per class, or one named "prediction"."""
        outputs = self._scores.predictions.copy()
        return pd.DataFrame(outputs, self._instances.index, self._task.columns)

    def contributions(
        self, target_class: Hashable = None, evaluator: str | None = None
    ) -> pd.DataFrame:
        """How far each feature pushes each instance towards a class.

        Parameters
        ----------
        target_class : label, optional
            By default the explainer's, or else the second of two classes.
        evaluator : str, optional
            One of `evaluators`, by default the first. For prediction difference that is
            "weight_of_evidence", in bits. The widget, the report and `describe` open with
            "probability": a fraction here, which they show as percentage points.

        Returns
        -------
        DataFrame
            X's index, and a column per feature. A word or region that an instance lacks is NaN.
        """
        return self._wide(self._scores.contributions(*self._view(target_class, evaluator)))

    def errors(self, target_class: Hashable = None, evaluator: str | None = None) -> pd.DataFrame:
        """The standard errors of `contributions`, which are 0 where nothing was sampled."""
        variances = self._scores.errors(*self._view(target_class, evaluator)) ** 2
        return self._wide(variances) ** 0.5

    def baseline(self, target_class: Hashable = None, evaluator: str | None = None) -> float:
        """The output from which an additive method's contributions lead to each prediction."""
        baselines = self._baselines(*self._view(target_class, evaluator))
        if not np.allclose(baselines, baselines[0], rtol=1e-6, atol=1e-9):
            raise ValueError(
                "These instances start from different baselines. "
                "Read each one's with results[position].baseline()."
            )
        return float(baselines[0])

    def diagnostics(self, target_class: Hashable = None) -> pd.DataFrame:
        """The method's own measures of quality, such as LIME's fit, with a row per instance."""
        measures = self._scores.diagnostics(self._view(target_class, None)[0])
        return pd.DataFrame(measures, index=self._instances.index)

    def summary(self, target_class: Hashable = None, evaluator: str | None = None) -> pd.DataFrame:
        """The model level: each feature, strongest first, followed by its values or intervals.

        Returns
        -------
        DataFrame
            `feature`, `scope` ("feature" or "value"), `value`, `count`, and `positive` and
            `negative`: the means of max(contribution, 0) and min(contribution, 0) over all
            `count` rows. Their difference is the mean absolute contribution.
        """
        return self._summary(*self._view(target_class, evaluator)).to_frame()

    def to_frame(self, evaluator: str | None = None) -> pd.DataFrame:
        """Everything in long form: `instance, feature, value, class, contribution`."""
        evaluator = self._evaluator(evaluator)
        n_columns = len(self._task.labels)
        by_class = [self._scores.contributions(column, evaluator) for column in range(n_columns)]
        labels = self._instances.index.to_flat_index().repeat(self._instances.sizes)
        features = self._grouping.features.take(self._grouping.feature_of_part)
        classes = pd.Index(self._task.classes or [None], tupleize_cols=False)
        return pd.DataFrame(
            {
                "instance": labels.repeat(n_columns),
                "feature": features.repeat(n_columns),
                "value": pd.Series(self._instances.values().repeat(n_columns), dtype=object),
                "class": classes.take(np.tile(np.arange(n_columns), len(labels))),
                "contribution": np.column_stack(by_class).ravel(),
            }
        )

    def to_shap(self, target_class: Hashable = None, evaluator: str | None = None) -> Any:
        """An additive method's results for one class as a `shap.Explanation`, for shap's plots.

        Its `data` holds numbers, with categories numbered, and `display_data` the raw values.
        The shap package must be installed.
        """
        return to_shap(self, *self._view(target_class, evaluator))

    def __len__(self) -> int:
        return len(self._instances)

    def __getitem__(self, position: int) -> Explanation:
        try:
            position = operator.index(position)
        except TypeError:
            raise TypeError(
                f"Explanations are picked by position, not by {position!r}. "
                "For a label, use results[X.index.get_loc(label)]."
            ) from None
        if not -len(self) <= position < len(self):
            raise IndexError(
                f"Position {position} is out of range for {counted(len(self), 'instance')}."
            )
        return Explanation(self._take(np.array([position % len(self)])))

    def __iter__(self) -> Iterator[Explanation]:
        return (self[position] for position in range(len(self)))

    def __repr__(self) -> str:
        return f"<Explanations of {counted(len(self), 'instance')}: {self._scores.title}>"

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, Any]:
        from .._views.display import show_explanations  # Only a notebook gets here.

        return show_explanations(self)

    def _take(self, positions: IntArray) -> "Explanations":
        instances, scores = self._instances.take(positions), self._scores.take(positions)
        return replace(self, _instances=instances, _scores=scores)

    def _evaluator(self, evaluator: str | None) -> str:
        if evaluator is None:
            return self.evaluators[0]
        check_choice("evaluator", evaluator, self.evaluators)
        return evaluator

    def _view(self, target_class: Hashable, evaluator: str | None) -> tuple[int, str]:
        """The output column and the evaluator that the user's arguments stand for."""
        only = self._scores.predictions[0] if len(self) == 1 else None
        return self._task.column(target_class, only), self._evaluator(evaluator)

    def _baselines(self, column: int, evaluator: str) -> FloatArray:
        baselines = self._scores.baselines(column, evaluator)
        if baselines is None:
            raise ValueError(
                f"{self._scores.title} has no baseline, as its contributions do not add up to "
                "the prediction. Use method='shapley' for ones that do."
            )
        return baselines

    def _batch_caveats(self, column: int) -> list[str]:
        """What the views of all these instances at once must say."""
        return [*self._task.caveats, *self._scores.doubts(column)]

    @cached_property
    def _grouping(self) -> Grouping:
        return self._instances.grouping()

    def _summary(self, column: int, evaluator: str) -> Summary:
        return Summary.of(self._grouping, self._scores.contributions(column, evaluator))

    def _wide(self, flat: FloatArray) -> pd.DataFrame:
        """A value per part as a frame; parts of one feature, like a repeated word, are summed."""
        shape = (len(self), len(self._grouping.features))
        rows = np.repeat(np.arange(len(self)), self._instances.sizes)
        cells = rows * shape[1] + self._grouping.feature_of_part
        matrix = np.full(shape[0] * shape[1], np.nan)
        matrix[cells] = 0
        np.add.at(matrix, cells, flat)
        return pd.DataFrame(matrix.reshape(shape), self._instances.index, self._grouping.features)
