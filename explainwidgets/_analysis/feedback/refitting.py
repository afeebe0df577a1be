"""Fitting a clone of the user's model on the augmented data, and binding it as the original is."""

from dataclasses import replace
from typing import Any

from ..._engine import Engine
from ..._language.catalogue import using_catalogue
from ..._methods.base import Context
from ..._model.adapter import Model
from ..._model.cloning import fresh_clone
from ..._model.probing import probe
from .counterexamples import augmented
from .lessons import Lessons

_WAY_OUT = "Take X, y = feedback.augment(explainer, y_train), and train on those yourself."


def can_refit(model: Model) -> bool:
    estimator = _estimator(model)
    return model.output is None and all(hasattr(estimator, m) for m in ("fit", "get_params"))


def check_can_refit(model: Model) -> None:
    if not can_refit(model):
        why = "is no estimator that can be cloned and fitted"
        raise TypeError(
            f"{model.name} {why if model.output is None else 'has other targets too'}. {_WAY_OUT}"
        )


def refitted(lessons: Lessons) -> Engine:
    engine, (X, y) = lessons.kind.engine, augmented(lessons)
    seed = engine.context.random_state
    try:
        estimator = fresh_clone(_estimator(engine.model), seed)
        estimator.fit(X, y)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise ValueError(f"A clone could not be fitted ({cause}). {_WAY_OUT}") from error
    own, learnt = engine.task.classes, getattr(estimator, "classes_", ())
    if own and len(learnt) != len(own):
        raise ValueError(
            f"With these outcomes and notes, the clone learns {len(learnt)} classes where the "
            f"model has {len(own)}. Give the explainer training data with every class."
        )
    with using_catalogue(engine.model.language):
        model = engine.model.successor(estimator)
        context = Context(model, engine.options._bind(model, seed), seed)
        assert context.space.reference is not None
        probe(model, context.space.reference, is_reference=True)
    return replace(engine, context=context, watcher=None)


def _estimator(model: Model) -> Any:
    """The user's own object, also behind its method. A stand-in for it has lost its settings."""
    owner = getattr(model.given, "__self__", model.given)
    return owner if owner is model.estimator else model.given
