"""Calling and differentiating a PyTorch module, which is left exactly as it was."""

import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, groupby
from threading import RLock
from typing import Any

import numpy as np
import pandas as pd

from .._utils.arrays import FloatArray

#: A network's activations dwarf its input, so one pass gets at most this many input values:
#: six colour images of 224×224.
PASS_VALUES = 2**20

#: A module's mode is shared by all threads, and must not be restored under another's feet.
_MODE_LOCK = RLock()


def is_tensor(value: Any) -> bool:
    """Whether a value is a PyTorch tensor. If PyTorch is not imported yet, it cannot be one."""
    return "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor)


def is_module(model: Any) -> bool:
    return "torch" in sys.modules and isinstance(model, sys.modules["torch"].nn.Module)


class Network:
    """A module as a function from a batch to probabilities, or to a regression's numbers.

    Several outputs are logits, unless those of the first answer are probabilities already.
    """

    #: Whether the outputs go through a softmax; None until the module has answered.
    _softmax: bool | None = None

    def __init__(self, module: Any) -> None:
        self.module = module
        self.name = type(module).__name__
        self.classes = _named_classes(module)

    @property
    def noise(self) -> float:
        """The relative size of the module's rounding."""
        import torch

        return 2 * float(torch.finfo(self._like().dtype).eps)

    @property
    def looks_up(self) -> bool:
        """Whether the module has a layer that reads whole numbers as codes."""
        from torch.nn import Embedding, EmbeddingBag

        return any(isinstance(layer, Embedding | EmbeddingBag) for layer in self.module.modules())

    def __call__(self, batch: Any) -> FloatArray:
        with self.running(gradients=False):
            answers = [self.forward(inputs) for inputs in self._passes(batch)]
        return np.concatenate([answer.numpy() for answer in answers])

    def forward(self, inputs: Any) -> Any:
        """The float64 outputs for one pass's inputs, as a matrix on the CPU."""
        answer = self.module(**inputs) if isinstance(inputs, dict) else self.module(inputs)
        outputs = getattr(answer, "logits", answer)
        if not is_tensor(outputs):
            raise TypeError(
                f"the module returns a {type(outputs).__name__}, but must return one tensor. "
                "Wrap it in a module that picks the output to explain."
            )
        outputs = outputs.cpu().double()
        return self._link(outputs.reshape(-1, 1) if outputs.ndim < 2 else outputs)

    def slopes(
        self, points: FloatArray, columns: Sequence[int], feed: Callable[[Any], Any] = lambda x: x
    ) -> FloatArray:
        """The gradients of some output columns, of shape (points, columns, *a point's shape).

        `feed` turns a tensor of points into the module's inputs. A module's only output is also
        column 1, the second of two classes.
        """
        import torch

        with self.running(gradients=True):
            inputs = self.tensor(points).requires_grad_()
            # A copy, since a module may work in place.
            outputs = self.forward(feed(inputs.clone()))
            slopes = []
            for column in columns:
                total, slope = outputs[:, column if outputs.shape[1] > 1 else 0].sum(), None
                if total.requires_grad:
                    (slope,) = torch.autograd.grad(
                        total, inputs, retain_graph=True, allow_unused=True
                    )
                if slope is None:
                    raise ValueError(
                        f"Autograd cannot trace the output of {self.name} back to its input: it "
                        "detaches it, or reads it as whole numbers. Use method='shapley'."
                    )
                slopes.append(slope.cpu().double().numpy())
        return np.stack(slopes, axis=1)

    def tensor(self, values: Any) -> Any:
        """A copy of the values on the module's device; fractions take its precision too."""
        import torch

        like = self._like()
        tensor = values.detach() if is_tensor(values) else torch.from_numpy(np.array(values))
        return tensor.to(like.device, like.dtype if tensor.is_floating_point() else None)

    @contextmanager
    def running(self, gradients: bool) -> Iterator[None]:
        """Evaluation mode for a while."""
        import torch

        with (
            _MODE_LOCK,
            torch.inference_mode(False),
            torch.set_grad_enabled(gradients),
            _evaluation_mode(self.module),
        ):
            yield

    def _link(self, outputs: Any) -> Any:
        if self._softmax is None:
            adds_up = (outputs.sum(dim=1) - 1).abs().max() < max(1e-5, self.noise)
            self._softmax = outputs.shape[1] > 1 and not (adds_up and outputs.min() >= 0)
        if self._softmax and _scores_separately(self.module):
            raise TypeError(
                f"the module scores its {outputs.shape[1]} labels separately, and one score can "
                "be explained at a time. Wrap it in a module that picks one output."
            )
        return outputs.softmax(dim=1) if self._softmax else outputs

    def _like(self) -> Any:
        """A tensor with the module's precision and device."""
        import torch

        held = chain(self.module.parameters(), self.module.buffers())
        return next((tensor for tensor in held if tensor.is_floating_point()), torch.zeros(0))

    def _passes(self, batch: Any) -> Iterator[Any]:
        """The batch as the inputs of one pass after another."""
        if not isinstance(batch, list):
            stacks = [batch if is_tensor(batch) else self._array(batch)]
        elif isinstance(batch[0], str):
            if hasattr(self.module, "get_input_embeddings"):
                raise TypeError(
                    "a Hugging Face model needs its tokenizer. Pass transformers.pipeline("
                    "'text-classification', model=model, tokenizer=tokenizer)."
                )
            yield batch
            return
        else:
            arrays = [one.numpy(force=True) if is_tensor(one) else np.asarray(one) for one in batch]
            stacks = [np.stack(list(run)) for _, run in groupby(arrays, np.shape)]
        for stack in stacks:
            step = max(1, PASS_VALUES // int(np.prod(stack.shape[1:])))
            yield from (self.tensor(stack[at : at + step]) for at in range(0, len(stack), step))

    def _array(self, batch: Any) -> Any:
        """A table's whole numbers become fractions, unless the module looks them up."""
        array = np.asarray(batch.toarray() if hasattr(batch, "toarray") else batch)
        if array.ndim > 2 or (array.dtype.kind in "iu" and self.looks_up):
            return array
        return np.where(pd.isna(array), np.nan, array).astype(np.float64)


@contextmanager
def _evaluation_mode(module: Any) -> Iterator[None]:
    """Each layer gets its own mode back, and whatever else its own `train` or `eval` changed.

    LoRA's layers merge their weights there. Undoing that by `train()` would leave rounding errors.
    """
    modes = [(layer, layer.training) for layer in module.modules()]
    if not any(training for _, training in modes):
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


def _scores_separately(module: Any) -> bool:
    """Whether a module is known to give each label its own score, which a softmax would falsify."""
    from torch import nn

    while isinstance(module, nn.Sequential) and len(module):
        module = module[-1]
    problem = getattr(getattr(module, "config", None), "problem_type", None)
    return isinstance(module, nn.Sigmoid) or problem in ("multi_label_classification", "regression")


def _named_classes(module: Any) -> list[Hashable] | None:
    """A Hugging Face model's labels. Where two share a name, as ImageNet's do, both get numbers."""
    names = getattr(getattr(module, "config", None), "id2label", None)
    if not names or len(names) < 2:
        return None
    labels = pd.Index([names[column] for column in range(len(names))])
    repeated = labels.duplicated(keep=False)
    return [f"{label} ({at})" if repeated[at] else label for at, label in enumerate(labels)]
