"""Fitting a clone of the user's model on the augmented data, and binding it as the original is."""

import warnings
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from ..._engine import Engine
from ..._language.catalogue import using_catalogue
from ..._methods.base import Context
from ..._model.adapter import Model
from ..._model.cloning import fresh_clone
from ..._model.probing import probe
from ..._utils.seeds import sample
from .counterexamples import augmented, held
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
    """A clone that has learnt the counterexamples, or one that is blind to the marked parts.

    Trees split on a part that varies at random as on any noise, but cannot on one that is held.
    Other models may make anything of values that they never saw, so that clone must prove itself.
    """
    taught = _fitted(lessons.kind.engine, *augmented(lessons))
    if _largest_move(lessons, taught) > lessons.least:
        # An encoder may refuse the levels that it has not seen, or warn of them.
        with suppress(Exception), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            blind = _fitted(lessons.kind.engine, *augmented(lessons, is_held=True))
            if _largest_move(lessons, blind) <= 1e-6 * lessons.least:
                return blind
    return taught


def _largest_move(lessons: Lessons, engine: Engine) -> float:
    """How far holding the marked parts moves the model's output, in a sample of training cases."""
    if not any(mark.has_donors for mark in lessons.everywhere):
        return 0.0
    cases = lessons.training
    cases = cases.take(sample(len(cases), lessons.n_tried, lessons.rng("held")))
    own, fixed = (lessons.kind.predict(engine.model, X) for X in (cases, held(lessons, cases)))
    return float(np.abs(own - fixed).max())


def _fitted(engine: Engine, X: Any, y: Any) -> Engine:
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
