"""What results show as a cell's last line: a static picture, which needs no network or kernel."""

from base64 import b64encode
from typing import Any

from .._analysis.audit.findings import Audit
from .._analysis.contrast.comparison import Comparison
from .._analysis.counterfactuals.result import Counterfactuals
from .._analysis.effects import Effects, strongest_effects
from .._analysis.feedback.review import Review
from .._analysis.performance.evaluation import Evaluation
from .._analysis.prototypes import Prototypes
from .._analysis.segments.finding import Failures
from .._charts.base.figure import Figure
from .._charts.kinds import instance_picture, model_picture
from .._results.attributions import Attributions
from .._results.explanations import Explanations
from .._results.reasons import describe
from .._utils.display import notebook_view
from .checks import checks_html
from .contrast import contrast_html
from .effects import effects_html
from .examples import examples_html, prototype_tables
from .fragments import cell_output, fragment
from .performance import decision_html, scores_html
from .recourse import author_view


def picture_bundle(figure: Figure, text: str) -> dict[str, Any]:
    """A mime bundle with a figure, and `text` for where pictures do not show."""
    return {"text/plain": text, "image/png": b64encode(figure.png(scale=1)).decode("ascii")}


@notebook_view.register
def _show_attributions(results: Attributions) -> dict[str, Any]:
    evaluator = results.reader_evaluator
    if len(results) == 1:
        view = results.view(None, evaluator)
        return picture_bundle(instance_picture(results, *view), describe(results, *view))
    column = None  # Each image is shown for its own predicted class.
    if results.instances.has_shared_features:
        column = results.task.column(None, results.predictions.mean(axis=0))
    figure = model_picture(results, column, evaluator).with_params({"values": False})
    return picture_bundle(figure, repr(Explanations(results)))


@notebook_view.register
def _show_audit(audit: Audit) -> str:
    return cell_output(checks_html(audit))


@notebook_view.register
def _show_contrast(found: Comparison) -> str:
    return cell_output(contrast_html(found))


@notebook_view.register
def _show_counterfactuals(found: Counterfactuals) -> str:
    return cell_output(fragment("recourse", {"view": author_view(found)}))


@notebook_view.register
def _show_effects(found: Effects) -> str:
    return cell_output(effects_html(strongest_effects(found)))


@notebook_view.register
def _show_review(review: Review) -> str:
    return cell_output(fragment("review", {"review": review}))


@notebook_view.register
def _show_prototypes(found: Prototypes) -> str:
    return cell_output(examples_html(prototype_tables(found)))


@notebook_view.register
def _show_performance(evaluation: Evaluation) -> str:
    return cell_output(decision_html(evaluation) + scores_html(evaluation))


@notebook_view.register
def _show_segments(found: Failures) -> str:
    return cell_output(fragment("segments", {"found": found, "opens": False}))
