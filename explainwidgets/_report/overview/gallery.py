"""The overview of images: examples of each kind of mistake, and of each predicted class."""

from collections.abc import Sequence

from ..._charts.media.gallery import gallery_figure, shelves
from ..models import ReportedModel, evaluators_of
from ..packing.archive import Archive
from ..packing.figures import StaticChart
from .performance import cases_link


def galleries(archive: Archive, models: Sequence[ReportedModel]) -> list[StaticChart]:
    """Store each model's shelves, and draw them for readers whose scripts do not run."""
    method = next(iter(models[0].results))
    evaluator = evaluators_of(models, method)[0]
    pictures = []
    for model, reported in enumerate(models):
        cases, entries = reported.predictions, []
        for shelf in shelves(cases, max_images=4):
            link = ""
            if not cases.task.is_regression and cases.labelled.all():
                actual = int(cases.outcomes[shelf.members[0]])
                link = cases_link(model, predicted=shelf.column, actual=actual)
            elif not cases.task.is_regression and not cases.labelled.any():
                link = cases_link(model, predicted=shelf.column)
            examples = shelf.examples.tolist()
            entries.append(
                {
                    "heading": shelf.heading,
                    "column": shelf.column,
                    "examples": examples,
                    "link": link,
                }
            )
        archive.add_json(f"{model}/shelves", entries)
        figure = gallery_figure(reported.results[method], evaluator, cases, max_groups=3)
        pictures.append(StaticChart.of("", figure.with_params({"title": ""}), 680))
    return pictures
