"""Hugging Face classification pipelines, run in padded batches and opened up for gradients."""

import sys
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from .._utils.arrays import FloatArray, IntArray
from .pytorch import Network, is_module, is_tensor

#: One pass gets at most this many tokens, padding included, or this many images.
PASS_TOKENS = 2_048
_PASS_IMAGES = 6


def network_of(model: Any) -> Network | None:
    """The adapter of a PyTorch module or a Hugging Face pipeline; None for any other model."""
    if is_module(model):
        return Network(model)
    pipelines = sys.modules.get("transformers.pipelines")
    if pipelines is None or not isinstance(model, pipelines.Pipeline):
        return None
    if isinstance(model, pipelines.TextClassificationPipeline):
        return TextPipeline(model)
    if isinstance(model, pipelines.ImageClassificationPipeline):
        return ImagePipeline(model)
    raise ValueError(
        f"The model is a {type(model).__name__}, but only text-classification and "
        "image-classification pipelines are understood. Pass a function that returns a row of "
        "probabilities for each instance."
    )


class _Pipeline(Network):
    """Gives the scores that the pipeline itself would, for every label."""

    def __init__(self, pipeline: Any) -> None:
        super().__init__(pipeline.model)
        config = pipeline.model.config
        usual = "softmax"
        if config.problem_type == "regression":
            usual = "none"
        elif config.problem_type == "multi_label_classification" or config.num_labels == 1:
            usual = "sigmoid"
        chosen = pipeline._postprocess_params.get("function_to_apply") or usual
        self._function = getattr(chosen, "value", chosen)
        if config.num_labels > 1 and self._function != "softmax":
            raise ValueError(
                f"The pipeline scores its {config.num_labels} labels separately "
                f"({self._function!r} in place of a softmax), and one score can be explained at "
                "a time. Pass a function that returns the score of one label."
            )

    def _link(self, outputs: Any) -> Any:
        if self._function == "softmax":
            return outputs.softmax(dim=1)
        return outputs.sigmoid() if self._function == "sigmoid" else outputs


class TextPipeline(_Pipeline):
    """A text classifier. Texts that are too long for it are cut short."""

    def __init__(self, pipeline: Any) -> None:
        super().__init__(pipeline)
        self.tokenizer = pipeline.tokenizer
        #: Whether the tokenizer can tell where in a text each token lies.
        self.has_spans = bool(self.tokenizer.is_fast)
        #: The token that stands for no word.
        blanks = (self.tokenizer.pad_token_id, self.tokenizer.unk_token_id, 0)
        self.padding_id = next(token for token in blanks if token is not None)
        limit = getattr(self.module.config, "max_position_embeddings", None) or 2**20
        self._options = {"max_length": min(self.tokenizer.model_max_length, limit)}
        self._options |= pipeline._preprocess_params | {"truncation": True}

    def __call__(self, batch: Any) -> FloatArray:
        if not (isinstance(batch, list) and isinstance(batch[0], str)):
            raise TypeError("a text-classification pipeline takes texts. Give Explainer a Text().")
        tokens = self.tokenizer(batch, **self._options | {"padding": False})
        lengths = np.array([len(ids) for ids in tokens["input_ids"]])
        outputs = np.empty((len(batch), self.module.config.num_labels))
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
        inputs = {key: np.array(value) for key, value in self.tokenizer(text, **options).items()}
        return inputs, inputs.pop("offset_mapping").reshape(-1, 2)

    def embedded(self, ids: IntArray) -> FloatArray:
        """The embedding of each token."""
        with self.running(gradients=False):
            vectors = self.module.get_input_embeddings()(self.tensor(ids))
        return np.asarray(vectors.cpu().double().numpy())

    def with_embeddings(self, inputs: dict[str, IntArray], embeddings: Any) -> dict[str, Any]:
        """One text's inputs, with each of a batch of embeddings in place of its tokens."""
        others = {key: value for key, value in inputs.items() if key != "input_ids"}
        repeated = {k: self.tensor(v).expand(len(embeddings), -1) for k, v in others.items()}
        return {**repeated, "inputs_embeds": embeddings}


class ImagePipeline(_Pipeline):
    """An image classifier, with the resizing and scaling that belong to it."""

    def __init__(self, pipeline: Any) -> None:
        super().__init__(pipeline)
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
