"""A model's first calls, which show whether its answers can be explained as they stand."""

import warnings
from contextlib import suppress

import numpy as np

from .._language.catalogue import Message
from .._results.instances import KEEP, Instances
from .._results.task import free_columns
from .._utils.arrays import FloatArray
from .adapter import Model, ModelError
from .assumptions import warn_if_assumed
from .batches import predict_instances

#: A classifier's `predict` is compared with its probabilities on up to this many rows of a table.
_DECIDED_ROWS = 200

#: A class with a lower mean chance is measured on more rows, if they take at most so long.
_COMMON = 0.05
_SCALE_SECONDS = 2

_RANDOM = (
    Message("caveat-random"),
    "Fix its seed, turn off its dropout or sampling, or pass a function that averages many runs.",
)
_BATCHED = (
    Message("caveat-batched"),
    "Look for a step that computes a mean, a rank or a scale from the batch, and have it learn "
    "that in fit.",
)


def probe(model: Model, instances: Instances, is_reference: bool = False) -> None:
    """Learn the model's task and speed. Warn if it is random, or depends on its batch."""
    n, decides = len(instances), instances.has_levels and model.has_own_verdicts
    most = _DECIDED_ROWS if decides else instances.budgets.probed[1]
    rows = np.arange(0, n, -(-n // most))
    some, rows = instances.take(rows), np.arange(len(rows))
    codes = np.full((len(rows), some.sizes.max()), KEEP, dtype=np.int32)
    n_few = max(min(instances.budgets.probed[0], len(rows) // 2), len(rows) // 8, 1)

    def ask(count: int) -> FloatArray:
        return model.predict(some.mixer().build(rows[:count], codes[:count]), count)

    try:
        few = ask(n_few)
    except ModelError:
        # Fail only if it refuses the first rows too. Any other is reported if it is ever needed.
        predict_instances(model.predict, instances.take(np.arange(min(n, 3))))
        return
    if n == 1:
        warn_if_assumed(model, instances, few)
        model.lone_answer = int(instances.keys()[0]), few
        return
    with suppress(ModelError):
        many = ask(len(rows))
        warn_if_assumed(model, instances, many)
        if is_reference:
            _learn_scale(model, instances, many)
        if _differ(model, few, many[:n_few]):
            _warn_of(model, _RANDOM if _differ(model, many, ask(len(rows))) else _BATCHED)
        # A model may overwrite its input, so each call gets a batch of its own.
        elif (
            decides
            and model.decision_threshold is None
            and (count := model.contradicted(some.mixer().build(rows, codes), many))
        ):
            _warn_of_contradiction(model, count, len(some))


def _warn_of_contradiction(model: Model, count: int, n_rows: int) -> None:
    source = "decision_function" if model.task.is_score else "predict_proba"
    advice = " If the model has a cut-off of its own, pass that to Explainer as decision_threshold."
    warnings.warn(
        f"The model's predict contradicts its {source} in {count} of {n_rows} reference rows. "
        f"Verdicts, scores and counterfactuals go by {source}."
        + advice
        * (len(model.task.classes) == 2),
        stacklevel=4,
    )


def _learn_scale(model: Model, reference: Instances, outputs: FloatArray) -> None:
    """Find how far predicted numbers or scores spread, or how rare one of two classes is."""
    if model.task.is_regression:
        model.learn(spread=float(np.ptp(outputs)))
    elif model.task.is_score:
        if len(outputs) < min(count := reference.budgets.predicted_at_once // 50, len(reference)):
            rows = np.arange(0, len(reference), -(-len(reference) // count))
            outputs = predict_instances(model.predict, reference.take(rows))
        # An anomaly can score so far out that all other cases would seem alike beside it.
        low, high = np.quantile(outputs[:, -free_columns(model.task) :], [0.05, 0.95])
        model.learn(spread=float(high - low or np.ptp(outputs) or model.task.spread))
    elif len(model.task.classes) == 2:
        # A few rows may lack a class that is not rare, and miss most of one that is.
        for count in np.array([1, 10]) * reference.budgets.predicted_at_once // 50:
            is_telling = outputs.mean(axis=0).min() >= _COMMON or len(outputs) == len(reference)
            if is_telling or count <= len(outputs):
                continue
            if len(outputs) < _DECIDED_ROWS or count <= model.speed.rows_within(_SCALE_SECONDS):
                rows = np.arange(0, len(reference), -(-len(reference) // count))
                outputs = predict_instances(model.predict, reference.take(rows))
        model.learn(base_rate=float(outputs[:, 1].mean()))


def confirm(model: Model, instances: Instances, predictions: FloatArray) -> None:
    """Finish a probe that had one instance only, with what the model said while explaining it."""
    if model.lone_answer is None:
        return
    (key, alone), model.lone_answer = model.lone_answer, None
    own = np.flatnonzero(instances.keys() == np.uint64(key))[:1]
    if len(own) and _differ(model, alone, predictions[own]):
        again = predict_instances(model.predict, instances.take(own))
        _warn_of(model, _RANDOM if _differ(model, alone, again) else _BATCHED)


def _warn_of(model: Model, fault: tuple[Message, str]) -> None:
    model.learn(caveats=(fault[0],))
    warnings.warn("{} {}".format(*fault), stacklevel=4)


def _differ(model: Model, first: FloatArray, second: FloatArray) -> bool:
    """Whether outputs differ by more than rounding, which may be float32's inside any model."""
    tolerance = np.clip(256 * model.noise, 1e-5, 0.05)
    return bool(np.abs(first - second).max() > tolerance * np.abs(first).max())
