"""Putting a PyTorch module in the mode for explaining, and back exactly as it was."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any


@contextmanager
def evaluation_mode(module: Any) -> Iterator[None]:
    """Each layer gets its own mode back, and whatever else its own `train` or `eval` changed.

    LoRA's layers merge their weights there. Undoing that by `train()` would leave rounding errors.
    """
    # A frozen script has no mode, and an exported graph keeps the one that it was traced in.
    modes = [(layer, layer.training) for layer in module.modules() if hasattr(layer, "training")]
    if "eval" in vars(module) or not any(training for _, training in modes):
        yield
        return
    custom = {inner for layer, _ in modes if _overrides_mode(layer) for inner in layer.modules()}
    attributes = [(layer, dict(vars(layer))) for layer in custom]
    tensors = {t for layer in custom for t in chain(layer.parameters(False), layer.buffers(False))}
    saved = [(tensor, tensor.detach().clone(), tensor.requires_grad) for tensor in tensors]
    try:
        module.eval()
        yield
    finally:
        for tensor, values, requires_grad in saved:
            tensor.requires_grad_(requires_grad).data.copy_(values)
        for layer, own in attributes:
            vars(layer).clear()
            vars(layer).update(own)
        for layer, training in modes:
            layer.training = training


def _overrides_mode(layer: Any) -> bool:
    # Hugging Face's override only swaps kernels, and its models are too large to copy for that.
    homes = (getattr(type(layer), name).__module__ for name in ("train", "eval"))
    return not all(home.startswith(("torch.", "transformers.")) for home in homes)


@contextmanager
def differentiable_recurrence(module: Any) -> Iterator[None]:
    """cuDNN has no backward pass for a recurrent layer in evaluation mode.

    Without its dropout, such a layer computes the same in training mode.
    """
    from torch.nn import RNNBase

    layers = [layer for layer in module.modules() if isinstance(layer, RNNBase)]
    saved = [(layer, layer.training, layer.dropout) for layer in layers]
    try:
        for layer in layers:
            layer.training, layer.dropout = True, 0.0
        yield
    finally:
        for layer, training, dropout in saved:
            layer.training, layer.dropout = training, dropout
