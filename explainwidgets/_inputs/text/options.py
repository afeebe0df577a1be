"""The user's description of texts."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any, get_args

from ..._model.adapter import Model
from ..._model.huggingface import TextPipeline
from ..._results.instances import Space
from ..._utils.validation import check_choice, check_count, listing
from ..hiding import HidingSpace, labelled
from .document import WHOLE_WORDS, Document, Tokenization, Unit
from .texts import Texts


@dataclass(frozen=True, eq=False)
class Text:
    """How texts become words, for a model that takes a list of strings.

    Parameters
    ----------
    data : list or Series of str, optional
        The training texts. Their number is the n of Laplace's correction, which is otherwise
        1,000.
    unit : {"word", "sentence"}
        What a part is, by Unicode's rules for any script. Emoji and runs of punctuation count
        as words.
    max_parts : int, default 300
        A text with more words than this is explained in this many passages of neighbouring
        words, and its explanation says so.
    hide : str, default ""
        What takes a hidden part's place, such as "[MASK]". By default it is left out.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> def spam(texts):
    ...     return [0.9 if "prize" in text else 0.2 for text in texts]
    >>> explainer = ew.Explainer(spam, ew.Text(), classes=["ham", "spam"])
    >>> print(explainer.explain(["Claim your prize now"])[0].describe())
    The model predicts “spam” (90%).
    Towards “spam”:
    - “prize” (+70 points)
    """

    data: Any = field(default=None, repr=False)
    _: KW_ONLY
    unit: Unit = "word"
    max_parts: int = 300
    hide: str = ""

    def __post_init__(self) -> None:
        check_choice("unit", self.unit, get_args(Unit))
        check_count("max_parts", self.max_parts, 2)
        if not isinstance(self.hide, str):
            raise TypeError(f"hide is {self.hide!r}, but must be a string such as '[MASK]'.")
        if isinstance(self.data, str):
            raise TypeError(
                f"Text takes a list of training texts, but got the string {self.data[:40]!r}. "
                "Pass texts to explain to Explainer.explain, and options by name."
            )

    def _bind(self, model: Model, random_state: int) -> Space:
        reach = model.network.reach if isinstance(model.network, TextPipeline) else len
        tokenization = Tokenization(self.unit, self.max_parts, self.hide)
        return TextSpace(tokenization, reach, self.data, random_state)


class TextSpace(HidingSpace):
    """Texts, bound to a model."""

    def __init__(
        self, tokenization: Tokenization, reach: Callable[[str], int], data: Any, random_state: int
    ) -> None:
        self.tokenization, self._reach = tokenization, reach
        super().__init__(data, random_state)

    def split(self, X: Any) -> Texts:
        """Only texts that are explained need their reach, which costs a pass of the tokenizer."""
        read = self.read(X, "X")
        return Texts(
            [replace(item, reach=self._reach(item.text)) for item in read.items], read.index
        )

    def read(self, data: Any, what: str) -> Texts:
        texts, index = labelled([data] if isinstance(data, str) else data, what, "text")
        for label, text in zip(index, texts, strict=True):
            if not isinstance(text, str):
                raise TypeError(
                    f"{what} holds {repr(text)[:40]} at {listing([label])}, but every text must "
                    "be a string. Decode bytes, and drop missing texts or use fillna('')."
                )
        return Texts([Document(str(text), self.tokenization, len(text)) for text in texts], index)


def whole_words(texts: Any) -> Texts:
    """Check some texts, and split them into words however long they are."""
    return TextSpace(WHOLE_WORDS, len, None, 0).read(texts, "X")
