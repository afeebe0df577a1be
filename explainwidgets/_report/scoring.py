"""The page on performance: each model against the outcomes, and the cut-offs to choose from."""

from collections.abc import Sequence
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


def scorings(archive: Archive, models: Sequence[ReportedModel], options: Options) -> list[Scoring]:
    """One per model; none without outcomes."""
    found = []
    for model, reported in enumerate(models if models[0].predictions.labelled.any() else []):
        own = Evaluation.of(reported, reported.predictions, options.costs)
        if not options.cases:
            step = max(MIN_GROUP_SIZE, len(own.cases.outcomes) // _MOST_CUT_OFFS)
            own = replace(own, least_step=step)
        if own.is_binary:
            # With the cases at hand, the page counts for itself at any other cut-off.
            table = contenders(own.thresholds) if options.cases else own.thresholds
            rows = table[["threshold", *Counts._fields]].to_dict("records")
            archive.add_json(f"{model}/cut-offs", rows)
        found.append(Scoring(decision_html(own), scores_html(own, options.cases)))
    return found
