"""The user's choice of gradient."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, get_args

import joblib

from ..._results.instances import Instances
from ..._utils.validation import check_choice, check_count
from ..base import Context, Method, Plan, Route
from .plan import GradientPlan
from .points import locator
from .scores import INFO, Kind

_TABLE_CHUNK = 256
#: A transformer's answer can flip within a hundredth of the path, which 50 steps often miss.
_DEFAULT_STEPS = (50, 200)


@dataclass(frozen=True, kw_only=True)
class Gradients(Method):
    """The slope of the prediction along each feature, word or region.

    For PyTorch modules and Hugging Face pipelines (by autograd), for smooth scikit-learn models
    on tables (by central differences), and for any model with a `gradient` function. Trees,
    categorical columns and missing values have no slope, and are refused.

    Parameters
    ----------
    kind : {"integrated", "times_input", "plain"}
        Integrated gradients average the slope on the straight path from a baseline to the
        instance, and add up to the change in the prediction; `Explanations.diagnostics` has the
        gap that is left. The other two take the slope at the instance, times its value or alone.
    steps : int, optional
        The points on that path, placed by the Gauss–Legendre rule. By default 50, and 200 for an
        instance whose gap is then over 5% of the change.
    baseline : one row of a table, optional
        Where the path starts. By default the reference data's mean, rounded in integer columns.
        Images start with all regions hidden, and texts with padding in place of each word.
    gradient : function, optional
        From a batch, in floating point, to the gradient of the model's output: in the batch's
        shape for a regression or the second of two classes, else with the classes as axis 1.

    References
    ----------
    Sundararajan, Taly and Yan, "Axiomatic Attribution for Deep Networks", ICML 2017.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> from sklearn.linear_model import LinearRegression
    >>> X = pd.DataFrame({"area": [40.0, 60.0, 80.0], "age": [10.0, 40.0, 10.0]})
    >>> explainer = ew.Explainer(LinearRegression().fit(X, 3 * X["area"] - X["age"]), X)
    >>> explainer.explain(X, ew.Gradients())[2].contributions().round(3).to_dict()
    {'area': 60.0, 'age': 10.0}
    """

    _info = INFO

    kind: Kind = "integrated"
    steps: int | None = None
    baseline: Any = field(default=None, compare=False)
    gradient: Callable[[Any], Any] | None = None
    #: Stands for `baseline` in comparisons, which a row cannot take part in.
    _baseline_key: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        check_choice("kind of gradient", self.kind, get_args(Kind))
        if self.steps is not None:
            check_count("steps", self.steps)
        if self.gradient is not None and not callable(self.gradient):
            raise TypeError(
                f"gradient must be a function, but is a {type(self.gradient).__name__}."
            )
        if self.baseline is not None and self.kind != "integrated":
            raise ValueError(f"kind={self.kind!r} has no baseline. Leave one of the two out.")
        object.__setattr__(self, "baseline", deepcopy(self.baseline))
        object.__setattr__(self, "_baseline_key", joblib.hash(self.baseline))

    def _evaluators(self, context: Context) -> tuple[str, ...]:
        locator(context, self.gradient, self.baseline)
        return super()._evaluators(context)

    def _plan(self, context: Context, instances: Instances, route: Route) -> Plan:
        locate = locator(context, self.gradient, self.baseline)
        if route == "trees":
            raise ValueError("Gradients does not read trees. Leave `route` out.")
        size = _TABLE_CHUNK if instances.has_levels else 1
        steps = _DEFAULT_STEPS if self.steps is None else (self.steps,)
        return GradientPlan(context, self.kind, steps, locate, self._evaluators(context), size)
