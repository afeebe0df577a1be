"""Calling and differentiating a PyTorch module, which is left exactly as it was."""

import sys
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from itertools import chain, groupby
from threading import RLock
from typing import Any

import numpy as np
import pandas as pd

from .._language.catalogue import Message, Wording
from .._utils.arrays import FloatArray, is_tensor
from .answers import output_position, picked, several_outputs
from .errors import OutputError
from .torch_modes import differentiable_recurrence, evaluation_mode

#: A network's activations dwarf its input, so one pass gets at most this many input values:
#: six colour images of 224×224.
PASS_VALUES = 2**20

#: A module's mode is shared by all threads, and must not be restored under another's feet.
_MODE_LOCK = RLock()


def is_module(model: Any) -> bool:
    return "torch" in sys.modules and isinstance(model, sys.modules["torch"].nn.Module)


def is_exported(model: Any) -> bool:
    export = sys.modules.get("torch.export")
    return export is not None and isinstance(model, export.ExportedProgram)


class Network:
    """A module as a function from a batch to probabilities, or to a regression's numbers.

    Several outputs are logits, unless those of the first answer are probabilities already, or
    the user names one `output`: a head of a module that returns several, or else a column.
    """

    def __init__(self, module: Any, output: Hashable = None) -> None:
        self.module, self.output = module, output
        self.name = getattr(module, "original_name", type(module).__name__)
        self._names = _named_classes(module) or []
        self._function = self._known_function()
        self._example = _traced_input(module)
        self.classes: list[Hashable] | None = self._names or None
        self.owns_classes = output is None
        self.labels: list[Wording] | None = None
        if self._function == "softmax" and self._names and output is not None:
            raise ValueError(
                f"output is {output!r}, but the model chooses one of its classes. "
                "Leave it out, and name the class to explain as target_class."
            )
        if self._function != "softmax" and self._names:
            if output is None:
                raise ValueError(several_outputs(len(self._names), self._names))
            name = str(self._names[output_position(output, len(self._names), self._names)])
            self.classes = [0, 1] if self._function == "sigmoid" else None
            self.labels = [Message("value-not", name=name), name]

    @property
    def noise(self) -> float:
        """The relative size of the module's rounding."""
        import torch

        return 2 * float(torch.finfo(self._like().dtype).eps)

    @property
    def looks_up(self) -> bool:
        """Whether the module has a layer that reads whole numbers as codes."""
        from torch.nn import Embedding, EmbeddingBag

        if self._example is not None:
            return not self._example.is_floating_point()
        return any(isinstance(layer, Embedding | EmbeddingBag) for layer in self.module.modules())

    def __call__(self, batch: Any) -> FloatArray:
        with self.running(gradients=False):
            answers = [self.forward(inputs) for inputs in self._passes(batch)]
        return np.concatenate([answer.numpy() for answer in answers])

    def forward(self, inputs: Any) -> Any:
        """The float64 outputs for one pass's inputs, as a matrix on the CPU."""
        n_rows, output = None, self.output
        if self._example is not None and type(size := self._example.shape[0]) is int:
            # Exported for one size of batch, to which the last row is repeated.
            if (n_rows := len(inputs)) > size:
                return sys.modules["torch"].cat([*map(self.forward, inputs.split(size))])
            inputs = inputs[np.arange(size).clip(max=n_rows - 1)]
        answer = self.module(**inputs) if isinstance(inputs, dict) else self.module(inputs)
        outputs = getattr(answer, "logits", answer)
        if isinstance(outputs, tuple | list | dict):
            heads = outputs if isinstance(outputs, dict) else tuple(filter(is_tensor, outputs))
            outputs, output = picked(heads, output), None
        if not is_tensor(outputs):
            raise OutputError(
                f"The module returns a {type(outputs).__name__}, but must return a tensor. "
                "Wrap it in a module that picks the one to explain."
            )
        outputs = picked(outputs[:n_rows].cpu().double(), output, self._names)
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
            evaluation_mode(self.module),
            differentiable_recurrence(self.module) if gradients else nullcontext(),
        ):
            yield

    def _known_function(self) -> str | None:
        """What turns outputs into the answer: "softmax", "sigmoid", "none", or None if unknown."""
        if not self._names:
            return None
        problem = getattr(self.module.config, "problem_type", "")
        return {"multi_label_classification": "sigmoid", "regression": "none"}.get(
            problem, "softmax"
        )

    def _link(self, outputs: Any) -> Any:
        if self._function is None:
            adds_up = (outputs.sum(dim=1) - 1).abs().max() < max(1e-5, self.noise)
            are_logits = outputs.shape[1] > 1 and not (adds_up and outputs.min() >= 0)
            if are_logits and _ends_in_sigmoid(self.module):
                raise OutputError(
                    f"The module scores its {outputs.shape[1]} labels separately, and one is "
                    "explained at a time. Choose it with output=0, and name its two classes."
                )
            self._function = "softmax" if are_logits else "none"
        if self._function == "softmax":
            return outputs.softmax(dim=1)
        return outputs.sigmoid() if self._function == "sigmoid" else outputs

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


def _ends_in_sigmoid(module: Any) -> bool:
    """Then each label has a score of its own, which a softmax would falsify."""
    from torch import nn

    while isinstance(module, nn.Sequential) and len(module):
        module = module[-1]
    return isinstance(module, nn.Sigmoid)


def _traced_input(module: Any) -> Any:
    """The shape and dtype for which a module was exported, as a tensor without values."""
    from torch.fx import GraphModule

    if not isinstance(module, GraphModule):
        return None
    inputs = (node.meta.get("val") for node in module.graph.nodes if node.op == "placeholder")
    return next(filter(is_tensor, inputs), None)


def _named_classes(module: Any) -> list[Hashable] | None:
    """A Hugging Face model's labels. Where two share a name, as ImageNet's do, both get numbers."""
    names = getattr(getattr(module, "config", None), "id2label", None)
    if not names or len(names) < 2:
        return None
    labels = pd.Index([names[column] for column in range(len(names))])
    repeated = labels.duplicated(keep=False)
    return [f"{label} ({at})" if repeated[at] else label for at, label in enumerate(labels)]
