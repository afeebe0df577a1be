"""A copy of a model that has learnt nothing. The user's own model is never touched."""

from copy import copy, deepcopy
from typing import Any

import numpy as np

from ..._model.adapter import Model
from ..._model.cloning import fresh_clone
from ..._results.instances import KEEP
from ..._utils.seeds import sample
from .context import AuditContext

_MOST_ROWS = 20_000
#: Each class is given to at least so many rows, as cross-validation inside a model needs.
_LEAST_PER_CLASS = 5


def check_can_randomise(model: Model, sanity: Any) -> None:
    """Refuse, before any work is done, a model that cannot be copied and made to forget."""
    if sanity is not True:
        if not (callable(sanity) or hasattr(sanity, "predict") or hasattr(sanity, "predict_proba")):
            raise ValueError(
                f"sanity is {sanity!r}, but must be True, False or a model that has learnt nothing."
            )
        return
    if not model.is_supervised:
        raise ValueError(
            f"sanity=True refits the model on shuffled labels, but {model.name} learns without "
            "any. Fit one on data whose columns are each shuffled, and pass it as sanity."
        )
    if model.network is None and not all(
        hasattr(model.estimator, m) for m in ("fit", "get_params")
    ):
        raise ValueError(
            f"sanity=True refits a copy of the model, but {model.name} is neither an estimator "
            "nor a PyTorch module. Train one on shuffled labels yourself, and pass it as sanity."
        )


def with_random_weights(audited: AuditContext) -> Any:
    """The network with every weight matrix drawn afresh, at the scale that it had."""
    import torch

    model = audited.engine.model
    assert model.network is not None
    module = deepcopy(model.network.module)
    rng = audited.rng("random weights")
    with torch.no_grad():
        for weights in module.parameters():
            if weights.ndim > 1 and weights.is_floating_point():
                spread = float(weights.float().square().mean().sqrt())
                weights.copy_(torch.from_numpy(rng.normal(0, spread, tuple(weights.shape))))
    if not hasattr(model.estimator, "postprocess"):  # Not a Hugging Face pipeline.
        return module
    pipeline = copy(model.estimator)
    pipeline.model = module
    return pipeline


def refitted(audited: AuditContext) -> Any:
    """A clone, fitted on shuffled labels: the outcomes given, or else the model's predictions.

    Its inputs are the reference rows. For texts and images, they are the instances audited.
    """
    context, task, rng = audited.engine.context, audited.task, audited.rng("shuffled labels")
    data = audited.rows.space.reference if audited.instances.has_levels else audited.instances
    chosen = sample(len(data), _MOST_ROWS, rng)
    inputs = data.mixer().build(chosen, np.full((len(chosen), data.sizes.max()), KEEP, np.int32))
    labels: Any = audited.outcomes[~np.isnan(audited.outcomes)]
    if len(labels) == 0:
        predictions = audited.predictions.outputs
        labels = predictions[:, 0] if task.is_regression else task.decide(predictions)
    labels = np.resize(rng.permutation(labels), len(chosen))
    if not task.is_regression:
        every = np.tile(np.arange(len(task.classes)), _LEAST_PER_CLASS)[: len(labels)]
        labels[: len(every)] = every
        labels = task.columns.to_numpy()[labels.astype(np.int64)]
    try:
        estimator = fresh_clone(context.model.estimator, context.random_state)
        estimator.fit(inputs, rng.permutation(labels))
    except Exception as error:
        raise ValueError(
            f"A copy of the model could not be refitted ({type(error).__name__}: {error}). Train "
            "one on shuffled labels yourself, and pass it as sanity."
        ) from error
    return estimator
