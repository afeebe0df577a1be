"""The model view of images: examples of each kind of mistake, and of each predicted class."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from textwrap import wrap
from typing import Any

import numpy as np

from ..._language.catalogue import Message, say
from ..._language.formats import percent, show_label
from ..._language.scope import in_own_language
from ..._results.attributions import Attributions
from ..._results.explanations import Explanations
from ..._results.outcomes import read_outcomes
from ..._study.lists import case_lists
from ..._study.predictions import Predictions
from ..._utils.arrays import IntArray
from ..._utils.validation import check_count
from ..base import alt, theme
from ..base.bars import expr, heading, params
from ..base.figure import Figure, Row, chart_template
from .images import overlay_pair
from .shades import legend_rows, note, picture_layers, shading, strengths, words_layer

_COLUMNS = 6
_TILE = 105
#: A long ID is cut short, so that the prediction after it fits above a tile.
_CAPTION_LETTERS = 15
_STEP = (theme.WIDTH - _TILE) / (_COLUMNS - 1)
OWN_SCALES = Message("chart-own-scales")


@dataclass(frozen=True, eq=False)
class ImageGroup:
    """A group of images, and the few that stand for it."""

    title: str
    #: The predicted class, which is the one to explain.
    column: int
    #: The positions of all the group's cases, and of the examples.
    members: IntArray
    examples: IntArray

    @property
    def heading(self) -> str:
        return say("chart-group", title=self.title, n=len(self.members))


def shelves(
    cases: Predictions, max_images: int = _COLUMNS, max_groups: int = 6
) -> list[ImageGroup]:
    """The commonest kinds of mistake, then the commonest predicted classes: `max_groups` of each.

    Examples run evenly from the most confident to the least, so they are not the best cases.
    """
    task = cases.task

    def shelf(title: str, column: int, members: IntArray, order: Any) -> ImageGroup:
        members = members[np.argsort(-order[members], kind="stable")]
        chosen = np.linspace(0, len(members) - 1, min(max_images, len(members))).round()
        return ImageGroup(title, column, members, members[chosen.astype(np.int64)])

    if task.is_regression:
        errors, everyone = np.abs(cases.errors), np.arange(len(cases.outputs))
        groups = [
            shelf(own.title, 0, np.flatnonzero(own.members), errors) for own in case_lists(cases)
        ]
        groups.append(shelf(say("chart-group-ranked"), 0, everyone, cases.outputs[:, 0]))
        return [group for group in groups if len(group.members)]
    predicted, confidence, names = cases.predicted, cases.confidence, task.labels
    actual = np.where(cases.labelled, cases.outcomes, predicted).astype(np.int64)
    pairs, counts = np.unique(np.column_stack([predicted, actual]), axis=0, return_counts=True)
    wrong: list[ImageGroup] = []
    right: list[ImageGroup] = []
    for guess, truth in pairs[np.argsort(-counts, kind="stable")].tolist():
        title = say(
            "chart-group-right" if cases.labelled.all() else "chart-group-predicted",
            name=names[guess],
        )
        if guess != truth:
            title = say("chart-group-wrong", name=names[guess], actual=names[truth])
        members = np.flatnonzero((predicted == guess) & (actual == truth))
        (right if guess == truth else wrong).append(shelf(title, guess, members, confidence))
    return wrong[:max_groups] + right[:max_groups]


@chart_template
def gallery_template() -> alt.LayerChart:
    """Data `images`, `boxes`, `notes` and `headings`, placed in pixels."""
    frame = alt.Chart(alt.InlineData(values=[{}])).mark_rect(
        x=0, x2=expr("width"), y=0, y2=1, color=theme.LINE, aria=False
    )
    layers = [frame, *picture_layers("0"), words_layer("headings", "0", 13, fontWeight=600)]
    chart: alt.LayerChart = alt.LayerChart(layer=layers, title=heading(), height=1)
    return chart.add_params(*params({"title": ""}))


def gallery_figure(
    results: Attributions,
    evaluator: str,
    cases: Predictions | None = None,
    column: int | None = None,
    max_images: int = _COLUMNS,
    max_groups: int = 6,
) -> Figure:
    """The gallery as a static picture, which explains `column` or else each predicted class."""
    task, predictions = results.task, results.predictions
    cases = cases or Predictions(task, predictions, np.full(len(results), np.nan))
    naming = task.naming(column or 0)
    if column is None and not task.is_regression:
        naming["task"] = "predicted"
    boxes, notes = legend_rows(say("chart-away", **naming), say("chart-towards", **naming), 18)
    lines = [str(OWN_SCALES), *(line for caveat in task.caveats for line in wrap(str(caveat), 105))]
    notes += [note(theme.WIDTH / 2, 38 + 16 * at, line, "center") for at, line in enumerate(lines)]
    images: list[Row] = []
    headings, y = [], 34.0 + 16 * len(lines)
    groups = shelves(cases, max_images, max_groups)
    for shelf in groups:
        headings.append(note(0, y + 18, shelf.heading))
        y += 30
        for start in range(0, len(shelf.examples), _COLUMNS):
            tallest = 0
            for place, position in enumerate(shelf.examples[start : start + _COLUMNS]):
                one = results.take(np.array([position]))
                shades = shading(one, shelf.column if column is None else column, evaluator)
                # Without a unit, the strongest region is in full colour however small its effect.
                opacities = strengths({**shades, "unit": ""})
                *urls, parts = overlay_pair(one.instances, 0, opacities, _TILE)
                (height, width), x = parts.shape, place * _STEP
                images += [
                    {"x": x, "y": y + 16 + k * (height + 2), "w": width, "h": height, "url": url}
                    for k, url in enumerate(urls)
                ]
                output = predictions[position, shelf.column]
                value = percent(output, task.step) if task.has_chances else task.show_output(output)
                label = show_label(one.instances.index[0])
                room = _CAPTION_LETTERS - len(value)
                label = label if len(label) <= room else f"{label[: room - 1]}…"
                notes.append(note(x, y + 7, f"{label}: {value}", limit=_STEP))
                tallest = max(tallest, height)
            y += 2 * tallest + 24
    if n_others := len(results) - len(np.unique(np.concatenate([g.members for g in groups]))):
        notes.append(note(0, y + 10, say("chart-smaller-groups", n=n_others)))
    data = {"images": images, "boxes": boxes, "notes": notes, "headings": headings}
    return Figure(gallery_template, data, {"title": say("chart-gallery")})


@in_own_language
def gallery(
    results: Explanations,
    y: Any = None,
    *,
    target_class: Hashable = None,
    evaluator: str | None = None,
    max_images: int = _COLUMNS,
    max_groups: int = 6,
) -> alt.LayerChart:
    """Images above their overlays, grouped by kind of mistake and by predicted class.

    Parameters
    ----------
    results : Explanations
        Of images.
    y : array-like, optional
        The actual outcomes, without which there are no mistakes to show.
    target_class : label, optional
        The class that the overlays explain. By default, each image's predicted class.
    evaluator : str, optional
    max_images : int, default 6
        The examples per group, which run evenly from the most confident to the least.
    max_groups : int, default 6
        The number of kinds of mistake, and of classes. The commonest are shown.

    Examples
    --------
    >>> import numpy as np, explainwidgets as ew
    >>> images = np.random.default_rng(0).random((4, 8, 8))
    >>> explainer = ew.Explainer(lambda X: X[:, 0, 0], ew.Images(segments="grid"), classes=[0, 1])
    >>> chart = ew.charts.gallery(explainer.explain(images), [0, 1, 1, 0])
    """
    if not isinstance(results, Explanations) or results._data.instances.has_shared_features:
        raise TypeError(
            "A gallery shows the Explanations of images. For tables and texts, use charts.model."
        )
    check_count("max_images", max_images)
    check_count("max_groups", max_groups)
    data = results._data
    task, cases = data.task, None
    if y is not None:
        outcomes = read_outcomes(y, data.instances.index, task)
        cases = Predictions(task, data.predictions, outcomes)
    column = None if target_class is None else task.column(target_class)
    scale = data.evaluator(evaluator)
    return gallery_figure(data, scale, cases, column, max_images, max_groups).chart()
