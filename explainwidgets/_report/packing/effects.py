"""How the prediction follows each of the leading features."""

from contextlib import suppress

import numpy as np

from ..._analysis.effects.curves import AVERAGED_CASES, Effect, quick_effects
from ..._inputs.table.rows import Rows
from ..._language.catalogue import say
from ..._model.errors import ModelError
from ..._parallel.progress import within_seconds
from ..._web.effects import effect_view
from ..classes import overview_columns
from ..models import LiveModel
from ..privacy import publishable
from .archive import Archive
from .figures import pack_figure

#: So many features get a curve, and fewer where that would make more charts than this.
_MOST_FEATURES, _MOST_CHARTS, _FEWEST_FEATURES = 12, 80, 3
#: They may take this long, at about so many values each.
_SECONDS, _VALUES = 5, 40


def pack_effects(
    archive: Archive, name: str, reported: LiveModel, columns: list[int], has_cases: bool
) -> None:
    """Store a view for each class and leading feature, but none for a hidden one."""
    most = int(np.clip(_MOST_CHARTS // len(columns), _FEWEST_FEATURES, _MOST_FEATURES))
    for effect in _traced(reported, _leading(reported)[:most], columns):
        if not has_cases and not effect.is_curve:
            counts = effect.counts
            effect = effect.only(
                publishable(np.append(counts, len(effect.nearest) - counts.sum()))[:-1]
            )
        if len(effect.keys) > 1:
            view = effect_view(effect, None if has_cases else publishable)
            own = f"{name}/effect/{effect.column}/{effect.number}"
            pack_figure(archive, f"{own}/chart", view.figure)
            archive.add_json(f"{own}/words", {"sentence": view.sentence, "note": view.note})


def _leading(reported: LiveModel) -> list[int]:
    results = next(iter(reported.results.values()))
    summaries = [results.summary(c, results.reader_evaluator) for c in overview_columns(reported)]
    spans = np.sum([summary.features.span for summary in summaries], axis=0)
    return [at for at in np.argsort(-spans, kind="stable").tolist() if at not in reported.hidden]


def _traced(reported: LiveModel, numbers: list[int], columns: list[int]) -> list[Effect]:
    cases, engine = reported.instances, reported.engine
    assert isinstance(cases, Rows)
    found, done, cost = [], 0, _VALUES * min(len(cases), AVERAGED_CASES)
    for some in within_seconds(_SECONDS, len(numbers), cost, engine.model.speed):
        # Nobody asked for these values, so a model that refuses one still gets its report.
        with suppress(ModelError):
            outputs = reported.predictions.outputs
            found += quick_effects(engine, cases, outputs, numbers[some], columns)
        done = some.stop
    if done < len(numbers):
        reported.shortened.append(
            say("effects-shortened", done=done, n=len(numbers), seconds=_SECONDS)
        )
    return found
