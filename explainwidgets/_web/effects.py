"""A feature's effect for readers: the sentence, the chart, and how to read it."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from .._analysis.effects.curves import Effect
from .._analysis.effects.shapes import shape_sentence
from .._charts.base.figure import Figure
from .._charts.model.effects import Showable, drawn_singles, effect_figure
from .._language.catalogue import say
from .fragments import fragment

_MOST_CHARTS, _WIDTH = 6, 440


@dataclass(frozen=True)
class EffectView:
    sentence: str
    figure: Figure
    note: str


def effect_view(effect: Effect, showable: Showable | None = None) -> EffectView:
    """With `showable`, it has no single case, and only such groups of them as that allows."""
    n_cases, n_singles = len(effect.nearest), 0 if showable else len(drawn_singles(effect))
    notes = [
        say("effects-key-accumulated") if effect.is_accumulated else say("effects-key"),
        say("effects-key-singles", n=n_singles, shifted=not effect.task.has_chances)
        if n_singles
        else "",
        say("effects-key-sample", size=effect.n_averaged, n=n_cases)
        if effect.n_averaged < n_cases
        else "",
    ]
    note = " ".join(filter(None, notes))
    return EffectView(shape_sentence(effect), effect_figure(effect, showable), note)


def effects_html(effects: Sequence[Effect]) -> Markup:
    """Charts of the first few, and the sentences of the rest folded away."""
    views = [effect_view(effect) for effect in effects[:_MOST_CHARTS]]
    context = {
        "charts": [(view.sentence, Markup(view.figure.svg(_WIDTH))) for view in views],
        "note": max((view.note for view in views), key=len),
        "others": [shape_sentence(effect) for effect in effects[_MOST_CHARTS:]],
    }
    return fragment("effects", context)
