"""The public face of results: labelled frames, Series and sentences."""

import os
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, SupportsIndex, overload

import numpy as np
import pandas as pd

from .._language.catalogue import Catalogue, say
from .._language.scope import in_own_language
from .._utils.display import notebook_view
from .._utils.validation import check_count, counted
from .attributions import Attributions
from .indexing import positions_of
from .reasons import describe
from .saving.results import save_results
from .to_dict import to_dict
from .to_shap import to_shap
from .top_reasons import reasons_frame, top_reasons


@in_own_language
@dataclass(frozen=True, eq=False, repr=False)
class Explanations:
    """One method's explanations of some instances, for every class. Made by `Explainer.explain`.

    Asking for another class or evaluator calls no model. `results[position]` is one instance's
    `Explanation`. A slice, a mask or a list of positions gives the `Explanations` of those.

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

    _data: Attributions

    @property
    def route(self) -> str:
        """Whether the numbers came from calling the "model" or from reading its "trees"."""
        return self._data.route

    @property
    def method(self) -> str:
        """The method's name, as `Explainer.explain` takes it."""
        return self._data.info.name

    @property
    def evaluators(self) -> tuple[str, ...]:
        """The scales on which these contributions can be read. The first is the default."""
        return self._data.scores.evaluators

    @property
    def predictions(self) -> pd.DataFrame:
        """The model's output: a column per class, or one named "prediction"."""
        outputs = self._data.predictions.copy()
        return pd.DataFrame(outputs, self._data.instances.index, self._data.task.columns)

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
        return self._data.wide(
            self._data.scores.contributions(*self._data.view(target_class, evaluator))
        )

    def errors(self, target_class: Hashable = None, evaluator: str | None = None) -> pd.DataFrame:
        """The standard errors of `contributions`, which are 0 where nothing was sampled."""
        variances = self._data.scores.errors(*self._data.view(target_class, evaluator)) ** 2
        return self._data.wide(variances) ** 0.5

    def baseline(self, target_class: Hashable = None, evaluator: str | None = None) -> float:
        """The output from which an additive method's contributions lead to each prediction."""
        baselines = self._data.baselines(*self._data.view(target_class, evaluator))
        if len(baselines) == 0:
            raise ValueError("These results hold no instance, so they have no baseline.")
        if not np.allclose(baselines, baselines[0], rtol=1e-6, atol=1e-9):
            raise ValueError(
                "These instances start from different baselines. "
                "Read each one's with results[position].baseline()."
            )
        return float(baselines[0])

    def diagnostics(self, target_class: Hashable = None) -> pd.DataFrame:
        """The method's own measures of quality, such as LIME's fit, with a row per instance."""
        measures = self._data.scores.diagnostics(self._data.view(target_class, None)[0])
        return pd.DataFrame(measures, index=self._data.instances.index)

    def summary(self, target_class: Hashable = None, evaluator: str | None = None) -> pd.DataFrame:
        """The model level: each feature, strongest first, followed by its values or intervals.

        Returns
        -------
        DataFrame
            `feature`, `scope` ("feature" or "value"), `value`, `count`, and `positive` and
            `negative`: the means of max(contribution, 0) and min(contribution, 0) over all
            `count` rows. Their difference is the mean absolute contribution.
        """
        return self._data.summary(*self._data.view(target_class, evaluator)).to_frame()

    def reasons(
        self,
        n: int = 4,
        *,
        towards: Hashable = None,
        exclude: Iterable[Hashable] = (),
        evaluator: str | None = None,
        expected: Mapping[Any, str] | None = None,
    ) -> pd.DataFrame:
        """The strongest reasons for each instance's decision, for a letter or a call list.

        Where prediction difference finds none, an instance gets Shapley values on a tenth of their
        usual budget, which calls the model. Its `text` says so.

        Parameters
        ----------
        n : int, default 4
            The most for one instance. A reason under a twentieth of its strongest is left out.
        towards : label, optional
            The class that the reasons must push towards; by default each instance's predicted one.
            For a regression, "up" or "down"; by default either.
        exclude : list of columns, groups or words, optional
            What must not be given as a reason. The model still uses it.
        evaluator : str, optional
            By default "probability", or a regression's "prediction". Shapley values that stand in
            are always on that default scale.
        expected : mapping, optional
            "up" or "down" by column, as for `audit`. Where the model goes the other way in a case,
            that reason's `text` says so. This calls the model.

        Returns
        -------
        DataFrame
            `instance`, `rank` (from 1), `feature`, its `label`, the raw `value`, the `contribution`
            towards that class, and a `text` in the reader's words.

        Examples
        --------
        >>> import pandas as pd, explainwidgets as ew
        >>> X = pd.DataFrame({"debt": [0, 1, 0, 1], "late": [0, 0, 1, 1]})
        >>> risk = lambda X: 0.05 + 0.2 * X["debt"] + 0.1 * X["late"]
        >>> explainer = ew.Explainer(risk, X, classes=["ok", "bad"], decision_threshold=0.2)
        >>> print(*explainer.explain(X)[[3]].reasons()["text"], sep="\\n")
        debt: 1 (10 points towards “bad”)
        late: 1 (5 points towards “bad”)
        """
        check_count("n", n)
        data = self._data
        evaluator = data.evaluator(evaluator or data.reader_evaluator)
        found = top_reasons(data, n, evaluator, towards=towards, exclude=exclude)
        frame = reasons_frame(data, found, evaluator)
        if expected is not None:
            against = data.runs_against(expected)[found.parts]
            texts = frame.loc[against, "text"]
            frame.loc[against, "text"] = [say("expected-reason", reason=text) for text in texts]
        return frame

    def to_frame(self, evaluator: str | None = None) -> pd.DataFrame:
        """Everything in long form: `instance, feature, value, class, contribution`."""
        evaluator = self._data.evaluator(evaluator)
        n_columns = len(self._data.task.labels)
        by_class = [
            self._data.scores.contributions(column, evaluator) for column in range(n_columns)
        ]
        labels = self._data.instances.index.to_flat_index().repeat(self._data.instances.sizes)
        features = self._data.grouping.features.take(self._data.grouping.feature_of_part)
        classes = pd.Index(self._data.task.classes or [None], tupleize_cols=False)
        return pd.DataFrame(
            {
                "instance": labels.repeat(n_columns),
                "feature": features.repeat(n_columns),
                "value": pd.Series(self._data.instances.values().repeat(n_columns), dtype=object),
                "class": classes.take(np.tile(np.arange(n_columns), len(labels))),
                "contribution": np.column_stack(by_class).ravel(),
            }
        )

    def to_shap(self, target_class: Hashable = None, evaluator: str | None = None) -> Any:
        """An additive method's results for one class as a `shap.Explanation`, for shap's plots.

        Its `data` holds numbers, with categories numbered, and `display_data` the raw values.
        The shap package must be installed.
        """
        return to_shap(self._data, *self._data.view(target_class, evaluator))

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write one file for `load`, whole or not at all, and return its path.

        It holds the instances, but no model, no reference row and no pickle. Work that was put off,
        the thin bars and Shapley values for instances without a reason, is done first.
        """
        return save_results(self._data, path)

    def __len__(self) -> int:
        return len(self._data.instances)

    @overload
    def __getitem__(self, position: SupportsIndex) -> "Explanation": ...
    @overload
    def __getitem__(self, position: "slice | Sequence[int] | pd.Series[Any]") -> "Explanations": ...
    def __getitem__(self, position: Any) -> "Explanation | Explanations":
        chosen = self._data.take(positions_of(position, self._data.instances.index))
        is_many = isinstance(position, slice) or np.ndim(position) == 1
        return Explanations(chosen) if is_many else Explanation(chosen)

    def __iter__(self) -> Iterator["Explanation"]:
        return (self[position] for position in range(len(self)))

    @property
    def _language(self) -> Catalogue:
        return self._data.task.language

    def __repr__(self) -> str:
        return f"<Explanations of {counted(len(self), 'instance')}: {self._data.title}>"

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> Any:
        return notebook_view(self._data)


@in_own_language
@dataclass(frozen=True, eq=False, repr=False)
class Explanation:
    """One instance of `Explanations`, with Series where that has DataFrames.

    With more than two classes and no `target_class`, it speaks of the predicted class.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"rooms": [1, 2, 3], "floor": [0, 5, 1]})
    >>> print(ew.Explainer(lambda X: 100 * X["rooms"], X).explain(X)[2].describe())
    The model predicts 300.
    Raising the prediction:
    - rooms: 3 (+100; typical: 2)
    """

    _data: Attributions

    @property
    def _results(self) -> Explanations:
        return Explanations(self._data)

    @property
    def label(self) -> Hashable:
        """The instance's label in X's index."""
        label: Hashable = self._data.instances.index[0]
        return label

    @property
    def method(self) -> str:
        """The method's name, as `Explainer.explain` takes it."""
        return self._results.method

    @property
    def route(self) -> str:
        """Whether the numbers came from the "model" or from its "trees"."""
        return self._results.route

    @property
    def predictions(self) -> "pd.Series[float]":
        """The probability of each class, or one entry named "prediction"."""
        return self._results.predictions.iloc[0]

    def contributions(
        self, target_class: Hashable = None, evaluator: str | None = None
    ) -> "pd.Series[float]":
        """How far each feature pushes this instance towards a class."""
        return self._results.contributions(target_class, evaluator).iloc[0]

    def errors(
        self, target_class: Hashable = None, evaluator: str | None = None
    ) -> "pd.Series[float]":
        """The standard errors of `contributions`."""
        return self._results.errors(target_class, evaluator).iloc[0]

    def baseline(self, target_class: Hashable = None, evaluator: str | None = None) -> float:
        """The output from which an additive method's contributions lead to the prediction."""
        return self._results.baseline(target_class, evaluator)

    def diagnostics(self, target_class: Hashable = None) -> "pd.Series[Any]":
        """The method's own measures of quality, such as LIME's fit."""
        return self._results.diagnostics(target_class).iloc[0]

    def conditions(self) -> "pd.Series[str]":
        """What each contribution is about, as text: LIME's "over 24", or else the value."""
        results = self._data
        texts = results.scores.part_texts(results.instances, 0)
        features = results.grouping.features.take(results.grouping.feature_of_part)
        by_part: pd.Series[str] = pd.Series(texts, features, name=self.label)
        return by_part[~features.duplicated()]

    def to_shap(self, target_class: Hashable = None, evaluator: str | None = None) -> Any:
        """This instance as a `shap.Explanation`; see `Explanations.to_shap`."""
        return self._results.to_shap(target_class, evaluator)[0]

    def to_frame(self, evaluator: str | None = None) -> pd.DataFrame:
        """Everything in long form: `instance, feature, value, class, contribution`."""
        return self._results.to_frame(evaluator)

    def to_dict(self) -> dict[str, Any]:
        """The decision, chances, reasons, contributions and caveats, as plain JSON types.

        The contributions are towards `target_class`, and the reasons towards the `decision`. Both
        are on the scale that `evaluator` names.
        """
        return to_dict(self._data)

    def describe(self, target_class: Hashable = None, evaluator: str | None = None) -> str:
        """The prediction and its main reasons in plain language, by default in points.

        Where no single feature matters, it gives Shapley values and says so, which calls the model.
        """
        one = self._data
        return describe(one, *one.view(target_class, evaluator or one.reader_evaluator))

    @property
    def _language(self) -> Catalogue:
        return self._data.task.language

    def __repr__(self) -> str:
        label = self.label.item() if isinstance(self.label, np.generic) else self.label
        return f"<Explanation of instance {label!r}: {self._data.title}>"

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> Any:
        return notebook_view(self._data)
