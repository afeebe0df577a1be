"""The page on performance: each model against the outcomes, and the cut-offs to choose from."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from .._analysis.performance.evaluation import Evaluation
from .._study.cutoffs import Counts, contenders
from .._study.groups import MIN_GROUP_SIZE
from .._web.performance import decision_html, scores_html
from .models import ReportedModel
from .options import Options
from .packing.archive import Archive

#: A file without cases holds the counts at no more cut-offs than this.
_MOST_CUT_OFFS = 2_000


@dataclass(frozen=True)
class Scoring:
    """What follows the cut-off and the costs, and what does not."""

    decision: Markup
    scores: Markup


def evaluate(reported: ReportedModel, options: Options) -> Evaluation | None:
    """None without outcomes."""
    known = int(reported.predictions.labelled.sum())
    if known == 0:
        return None
    step = 1 if options.cases else max(MIN_GROUP_SIZE, known // _MOST_CUT_OFFS)
    return replace(Evaluation.of(reported, reported.predictions, options.costs), least_step=step)


def scoring(archive: Archive, model: int, own: Evaluation, has_cases: bool) -> Scoring:
    if own.is_binary:
        # With the cases at hand, the page counts for itself at any other cut-off.
        table = contenders(own.thresholds) if has_cases else own.thresholds
        rows = table[["threshold", *Counts._fields]].to_dict("records")
        archive.add_json(f"{model}/cut-offs", rows)
    return Scoring(decision_html(own), scores_html(own, has_cases, folds=own.is_binary))
