"""Show why a model predicted what it did, in a notebook and in one offline HTML file."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from ._utils.display import notebook_view as _notebook_view

if _TYPE_CHECKING:
    from . import charts, datasets
    from ._analysis.audit import audit
    from ._analysis.contrast import contrast
    from ._analysis.counterfactuals import counterfactuals
    from ._analysis.effects import effects
    from ._analysis.feedback import Feedback
    from ._analysis.interactions import interactions
    from ._analysis.performance import performance
    from ._analysis.prototypes import prototypes
    from ._analysis.rationale import rationale
    from ._analysis.rationale_classifier import RationaleClassifier
    from ._analysis.segments import segments
    from ._analysis.truth import distance_to_truth
    from ._explainer import Explainer
    from ._inputs.images import Images
    from ._inputs.table import Table
    from ._inputs.text import Text
    from ._load import load
    from ._methods.difference.options import PredictionDifference
    from ._methods.gradients import Gradients
    from ._methods.lime import Lime
    from ._methods.shapley import Shapley
    from ._report import Report
    from ._results.explanations import Explanation, Explanations
    from ._results.summarize import summarize
    from ._widget import ExplainerWidget

__version__ = "0.2.0"

__all__ = [
    "Explainer",
    "ExplainerWidget",
    "Explanation",
    "Explanations",
    "Feedback",
    "Gradients",
    "Images",
    "Lime",
    "PredictionDifference",
    "RationaleClassifier",
    "Report",
    "Shapley",
    "Table",
    "Text",
    "audit",
    "charts",
    "contrast",
    "counterfactuals",
    "datasets",
    "distance_to_truth",
    "effects",
    "interactions",
    "load",
    "performance",
    "prototypes",
    "rationale",
    "segments",
    "summarize",
]

# Names load on first use, so that a script that only wants numbers pays for no chart library.
_HOMES = {
    "Explainer": "_explainer",
    "ExplainerWidget": "_widget",
    "Explanation": "_results.explanations",
    "Explanations": "_results.explanations",
    "Feedback": "_analysis.feedback",
    "Gradients": "_methods.gradients",
    "Images": "_inputs.images",
    "Lime": "_methods.lime",
    "PredictionDifference": "_methods.difference",
    "RationaleClassifier": "_analysis.rationale_classifier",
    "Report": "_report",
    "Shapley": "_methods.shapley",
    "Table": "_inputs.table",
    "Text": "_inputs.text",
    "audit": "_analysis.audit",
    "contrast": "_analysis.contrast",
    "counterfactuals": "_analysis.counterfactuals",
    "distance_to_truth": "_analysis.truth",
    "effects": "_analysis.effects",
    "interactions": "_analysis.interactions",
    "load": "_load",
    "performance": "_analysis.performance",
    "prototypes": "_analysis.prototypes",
    "rationale": "_analysis.rationale",
    "segments": "_analysis.segments",
    "summarize": "_results.summarize",
}


def __getattr__(name: str) -> object:
    if name in _HOMES:
        return getattr(_import_module(f".{_HOMES[name]}", __name__), name)
    if name in __all__:
        return _import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)


@_notebook_view.register(object)
def _load_views(result: object) -> object:
    """Only a notebook pays for the views, which register when they are imported."""
    _import_module("._web.notebook", __name__)
    return _notebook_view(result)
