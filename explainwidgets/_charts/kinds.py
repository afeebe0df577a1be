"""The finished static picture of results, whichever kind of input they explain."""

from .._results.attributions import Attributions, Averages
from .base.figure import Figure
from .case.instance import standalone_instance_figure
from .media.gallery import gallery_figure
from .media.illustrated import illustrated_figure
from .media.texts import words_figure
from .model.pushes import model_figure


def instance_picture(
    one: Attributions, column: int, evaluator: str, reference: Averages | None = None
) -> Figure:
    """The one instance given: its bars, under its text or image if it is one."""
    if one.instances.kind == "table":
        return standalone_instance_figure(one, column, evaluator, reference)
    return illustrated_figure(one, column, evaluator)


def model_picture(
    results: Attributions, column: int | None, evaluator: str, most: int = 500, max_values: int = 12
) -> Figure:
    """The model level. Without a column, a gallery explains each image's predicted class."""
    if results.instances.kind == "image":
        return gallery_figure(results, evaluator, column=column)
    if column is None:
        column = results.task.column()
    if results.instances.kind == "text":
        return words_figure(results, column, evaluator, most)
    return model_figure(results, column, evaluator, most, max_values)
