"""Hugging Face classification pipelines, run in padded batches and opened up for gradients."""

import sys
from collections.abc import Hashable, Iterator, Sequence
from contextlib import ExitStack
from copy import copy
from typing import Any

import numpy as np

from .._utils.arrays import FloatArray, IntArray, is_tensor
from .pytorch import Network, is_exported, is_module

#: One pass gets at most this many tokens, padding included, or this many images.
PASS_TOKENS = 2_048
_PASS_IMAGES = 6


def network_of(model: Any, output: Hashable = None) -> Network | None:
    """The adapter of a PyTorch module or a Hugging Face pipeline; None for any other model."""
    if is_module(model) or is_exported(model):
        return Network(model if is_module(model) else model.module(), output)
    pipelines = sys.modules.get("transformers.pipelines")
    if pipelines is None or not isinstance(model, pipelines.Pipeline):
        return None
    if isinstance(model, pipelines.TextClassificationPipeline):
        return TextPipeline(model, output)
    if isinstance(model, pipelines.ImageClassificationPipeline):
        return ImagePipeline(model, output)
    raise ValueError(
        f"The model is a {type(model).__name__}, but only text-classification and "
        "image-classification pipelines are understood. Pass a function that returns a row of "
        "probabilities for each instance."
    )


class _Pipeline(Network):
    """Gives the scores that the pipeline itself would, for every label."""

    def __init__(self, pipeline: Any, output: Hashable) -> None:
        self._chosen = pipeline._postprocess_params.get("function_to_apply")
        super().__init__(_taking_batches(pipeline.model), output)

    def _known_function(self) -> str:
        is_number = self.module.config.problem_type == "regression"
        usual = super()._known_function() or ("none" if is_number else "sigmoid")
        return str(getattr(self._chosen, "value", self._chosen or usual))


def _taking_batches(module: Any) -> Any:
    """Without a pad token, a decoder refuses a batch. None is padded here, so any will do."""
    if getattr(module.config, "pad_token_id", 0) is not None:
        return module
    twin = copy(module)
    twin.config = copy(module.config)
    twin.config.pad_token_id = -1
    return twin


class TextPipeline(_Pipeline):
    """A text classifier. Texts that are too long for it are cut short."""

    def __init__(self, pipeline: Any, output: Hashable) -> None:
        super().__init__(pipeline, output)
        self.tokenizer = pipeline.tokenizer
        #: Whether the tokenizer can tell where in a text each token lies.
        self.has_spans = bool(self.tokenizer.is_fast)
        #: The token that stands for no word.
        blanks = (self.tokenizer.pad_token_id, self.tokenizer.unk_token_id, 0)
        self.padding_id = next(token for token in blanks if token is not None)
        self._options = {
            "max_length": min(self.tokenizer.model_max_length, _positions(self.module))
        }
        self._options |= pipeline._preprocess_params | {"truncation": True}

    def __call__(self, batch: Any) -> FloatArray:
        if not (isinstance(batch, list) and isinstance(batch[0], str)):
            raise TypeError("a text-classification pipeline takes texts. Give Explainer a Text().")
        tokens = self.tokenizer(batch, **self._options | {"padding": False})
        tokens = {key: [self._filled(key, one) for one in rows] for key, rows in tokens.items()}
        lengths = np.array([len(ids) for ids in tokens["input_ids"]])
        outputs = np.empty(
            (len(batch), self.module.config.num_labels if self.output is None else 1)
        )
        with self.running(gradients=False):
            # Texts of one length share a pass, so that no padding can change an answer.
            for length in np.unique(lengths):
                rows = np.flatnonzero(lengths == length)
                for some in np.array_split(
                    rows, min(len(rows), 1 + len(rows) * length // PASS_TOKENS)
                ):
                    inputs = {k: self.tensor([v[at] for at in some]) for k, v in tokens.items()}
                    outputs[some] = self.forward(inputs).numpy()
        return outputs

    def reach(self, text: str) -> int:
        """How many of a text's characters the model reads."""
        if not self.has_spans or self.tokenizer.truncation_side != "right":
            return len(text)
        _, spans = self.tokens(text)
        return int(spans.max()) if len(spans) >= self._options["max_length"] else len(text)

    def tokens(self, text: str) -> tuple[dict[str, IntArray], IntArray]:
        """The module's inputs for one text, and each token's span; (0, 0) for special ones."""
        options = self._options | {"padding": False, "return_offsets_mapping": True}
        tokens = self.tokenizer(text, **options)
        inputs = {key: np.array(self._filled(key, value)) for key, value in tokens.items()}
        return inputs, inputs.pop("offset_mapping").reshape(-1, 2)

    def embedded(self, ids: IntArray) -> FloatArray:
        """The embedding of each token."""
        with self.running(gradients=False):
            vectors = self.module.get_input_embeddings()(self.tensor(ids))
        return np.asarray(vectors.cpu().double().numpy())

    def with_embeddings(self, inputs: dict[str, IntArray], embeddings: Any) -> dict[str, Any]:
        """One text's inputs, with each of a batch of embeddings in place of its tokens."""
        repeated = {k: self.tensor(v).expand(len(embeddings), -1) for k, v in inputs.items()}
        if not self.module.config.is_encoder_decoder:
            del repeated["input_ids"]
        return {**repeated, "inputs_embeds": embeddings}

    def forward(self, inputs: Any) -> Any:
        if not {"input_ids", "inputs_embeds"} <= inputs.keys():
            return super().forward(inputs)
        # BART and its kin need the tokens, to find the last and to feed their decoder, which gets
        # them one place later. So the embeddings are swapped where they are looked up.
        import torch

        ids, embeddings = inputs["input_ids"], inputs["inputs_embeds"]

        def swap(_layer: Any, given: Any, own: Any) -> Any:
            if torch.equal(given[0], ids):
                return embeddings
            return torch.cat([own[:, :1], embeddings[:, :-1]], dim=1)

        halves = self.module.get_encoder(), self.module.get_decoder()
        with ExitStack() as hooks:
            for layer in {half.embed_tokens for half in halves}:
                hooks.enter_context(layer.register_forward_hook(swap))
            return super().forward({k: v for k, v in inputs.items() if k != "inputs_embeds"})

    def _filled(self, key: str, values: list[Any]) -> list[Any]:
        """Without special tokens an empty text has none at all, so it gets one for no word."""
        blanks = {"input_ids": self.padding_id, "attention_mask": 1, "offset_mapping": (0, 0)}
        return values or [blanks.get(key, 0)]


def _positions(module: Any) -> int:
    """How many tokens a model can read. XLNet says −1 for any number."""
    limit = getattr(module.config, "max_position_embeddings", None) or -1
    table = getattr(getattr(module.base_model, "embeddings", None), "position_embeddings", None)
    # RoBERTa counts positions from after its pad token.
    pad = getattr(table, "padding_idx", None)
    return int(limit - (0 if pad is None else pad + 1)) if limit > 0 else 2**20


class ImagePipeline(_Pipeline):
    """An image classifier, with the resizing and scaling that belong to it."""

    def __init__(self, pipeline: Any, output: Hashable) -> None:
        super().__init__(pipeline, output)
        self._processor = pipeline.image_processor

    def processed_parts(self, parts: IntArray, image: Any) -> IntArray:
        """An image's map of parts, resized and cropped as the image is; −1 where it is padded."""
        from PIL import Image

        colours = (parts.astype("<u4") + 1)[..., None].view(np.uint8)[..., :3]
        painted = Image.fromarray(np.ascontiguousarray(colours))
        painted.info = getattr(image, "info", {})
        plain = {"do_rescale": False, "do_normalize": False, "resample": Image.Resampling.NEAREST}
        planes = self.processed([painted], **plain)[0].numpy().round().astype(np.int64)
        return np.asarray(np.tensordot([1, 2**8, 2**16], planes, 1) - 1)

    def processed(self, images: Sequence[Any], **options: Any) -> Any:
        """What the module gets for some of the user's images."""
        from transformers.image_utils import load_image

        ready = [i if isinstance(i, np.ndarray) or is_tensor(i) else load_image(i) for i in images]
        return self._processor(images=ready, return_tensors="pt", **options)["pixel_values"]

    def _passes(self, batch: Any) -> Iterator[Any]:
        # The pipeline would take a string for an address, and fetch it.
        if hasattr(batch, "columns") or np.ndim(batch[0]) < 2:
            raise TypeError("an image pipeline takes images. Give Explainer an Images().")
        for at in range(0, len(batch), _PASS_IMAGES):
            yield self.tensor(self.processed(batch[at : at + _PASS_IMAGES]))
