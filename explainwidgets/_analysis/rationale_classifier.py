"""A classifier of texts that picks a few words first, and decides on those alone."""

from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, MetaEstimatorMixin, clone
from sklearn.dummy import DummyClassifier
from sklearn.utils import Tags, check_consistent_length, column_or_1d
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted

from .._inputs.text.document import Document
from .._inputs.text.options import whole_words
from .._utils.arrays import FloatArray, IntArray

Spans = list[tuple[int, int]]

_FOLDS = 5
#: A chance counts as no smaller than this, so that its logarithm is finite.
_LEAST_CHANCE = 1e-6


def _predictor_has(method: str) -> Callable[["RationaleClassifier"], bool]:
    return lambda self: hasattr(getattr(self, "predictor_", self.estimator), method)


class RationaleClassifier(ClassifierMixin, MetaEstimatorMixin, BaseEstimator):  # type: ignore[misc]
    """A classifier of texts whose highlight is its whole evidence.

    An extractor picks the words that move a clone of `estimator` furthest, towards any class. A
    second clone, the predictor, is trained on those words alone and never gets any other.

    Parameters
    ----------
    estimator : classifier
        One that takes a list of strings, such as a pipeline that starts with a vectorizer.
    share : float, default 0.2
        Of each text's words, rounded, and at least one. Words are those of `Text`.
    contiguous : bool, default False
        Whether the words must form one span.

    Attributes
    ----------
    classes_ : ndarray
    predictor_ : classifier
        Fitted on the rationales, each with a space between its spans.

    References
    ----------
    Jain, Wiegreffe, Pinter and Wallace, "Learning to Faithfully Rationalize by Construction",
    ACL 2020.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> from sklearn.feature_extraction.text import CountVectorizer
    >>> from sklearn.naive_bayes import MultinomialNB
    >>> from sklearn.pipeline import make_pipeline
    >>> texts = [f"your {thing} is at {hour}" for hour in range(9) for thing in ("prize", "lunch")]
    >>> model = ew.RationaleClassifier(make_pipeline(CountVectorizer(), MultinomialNB()))
    >>> model = model.fit(texts, ["spam", "ham"] * 9)
    >>> model.rationales(["Here is your prize"]), model.predict(["Here is your prize"]).tolist()
    ([[(13, 18)]], ['spam'])
    """

    def __init__(self, estimator: Any, *, share: float = 0.2, contiguous: bool = False) -> None:
        self.estimator = estimator
        self.share = share
        self.contiguous = contiguous

    def fit(self, X: Any, y: Any) -> Self:
        """Fit the extractor on the texts X, and the predictor on their rationales.

        A training text gets its rationale, now and later, from an extractor that was fitted
        without it. One that knew its label could pass that on through its choice of words.
        """
        share: Any = self.share
        if isinstance(share, bool) or not isinstance(share, Real) or not 0 < float(share) <= 1:
            raise ValueError(f"share must be over 0 and at most 1, but is {share!r}.")
        if not isinstance(self.contiguous, bool | np.bool_):
            raise ValueError(f"contiguous must be True or False, but is {self.contiguous!r}.")
        documents, y = _documents(X), column_or_1d(y, warn=True)
        check_consistent_length(documents, y)
        check_classification_targets(y)
        texts = np.array([document.text for document in documents], dtype=object)
        self._trained = np.unique(_keys(documents))
        # By content, so that no fold depends on a label, and a text's copies share one.
        folds = self._folds(documents)
        everything = clone(self.estimator).fit(texts.tolist(), y)
        self._extractors = [
            _fitted(self.estimator, texts[folds != fold].tolist(), y[folds != fold])
            for fold in range(_FOLDS)
        ] + [everything]
        self._selection = float(share), bool(self.contiguous)
        self.predictor_ = clone(self.estimator).fit(self._extracts(documents), y)
        self.classes_ = self.predictor_.classes_
        return self

    def rationales(self, texts: Any) -> list[Spans]:
        """For each text, the `(start, end)` spans that are all that the predictor sees of it."""
        check_is_fitted(self)
        return self._spans(_documents(texts))

    def predict(self, X: Any) -> NDArray[Any]:
        """Each text's class, from its rationale alone."""
        return self._ask("predict", X)

    @available_if(_predictor_has("predict_proba"))  # type: ignore[untyped-decorator]
    def predict_proba(self, X: Any) -> FloatArray:
        """The predictor's chances, of shape (texts, classes)."""
        return self._ask("predict_proba", X)

    @available_if(_predictor_has("decision_function"))  # type: ignore[untyped-decorator]
    def decision_function(self, X: Any) -> FloatArray:
        """The predictor's scores."""
        return self._ask("decision_function", X)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.two_d_array, tags.input_tags.string = False, True
        return tags

    def _ask(self, method: str, X: Any) -> NDArray[Any]:
        check_is_fitted(self)
        return np.asarray(getattr(self.predictor_, method)(self._extracts(_documents(X))))

    def _extracts(self, documents: Sequence[Document]) -> list[str]:
        return [
            " ".join(document.text[start:end] for start, end in spans)
            for document, spans in zip(documents, self._spans(documents), strict=True)
        ]

    def _folds(self, documents: Sequence[Document]) -> IntArray:
        """Each text's extractor. New texts get the last, which learnt from all the others."""
        keys = _keys(documents)
        return np.where(np.isin(keys, self._trained), (keys % _FOLDS).astype(np.int64), _FOLDS)

    def _spans(self, documents: Sequence[Document]) -> list[Spans]:
        folds, found = self._folds(documents), {}
        for fold in np.unique(folds):
            pieces = {at: documents[at].pieces() for at in np.flatnonzero(folds == fold).tolist()}
            words = list(dict.fromkeys(word for own in pieces.values() for word in own))
            saliency = dict(zip(words, _saliency(self._extractors[fold], words), strict=True))
            for at, own in pieces.items():
                scores = np.array([saliency[word] for word in own])
                found[at] = _select(documents[at].spans, scores, *self._selection)
        return [found[at] for at in range(len(documents))]


def _documents(texts: Any) -> Sequence[Document]:
    if isinstance(texts, str):
        raise TypeError(f"X is the string {texts[:40]!r}, but must be a list of texts.")
    return whole_words(texts).items


def _keys(documents: Sequence[Document]) -> NDArray[np.uint64]:
    return np.array([document.key for document in documents], dtype=np.uint64)


def _fitted(estimator: Any, texts: list[str], y: NDArray[Any]) -> Any:
    """One fold's extractor. With a single class to learn from, it prefers no word."""
    if len(np.unique(y)) < 2:
        return DummyClassifier().fit([""], [0])
    return clone(estimator).fit(texts, y)


def _saliency(extractor: Any, words: list[str]) -> FloatArray:
    """How far each word alone moves the model from its answer for an empty text."""
    texts = ["", *words]
    if hasattr(extractor, "decision_function"):
        scores = extractor.decision_function(texts).reshape(len(texts), -1)
    elif hasattr(extractor, "predict_proba"):
        scores = np.log(np.maximum(extractor.predict_proba(texts), _LEAST_CHANCE))
    else:
        scores = 1.0 * (extractor.predict(texts)[:, None] == extractor.classes_)
    shifts = scores[1:] - scores[0]
    sizes = np.abs(shifts[:, 0]) if shifts.shape[1] == 1 else np.ptp(shifts, axis=1)
    return np.asarray(sizes.round(9))  # The last bits vary with the batch, and must break no tie.


def _select(spans: IntArray, saliency: FloatArray, share: float, contiguous: bool) -> Spans:
    """The most salient words, or window of words. Of equals, the first is taken."""
    if len(spans) == 0:
        return []
    count = max(1, int(share * len(spans) + 0.5))
    if contiguous:
        first = int(np.convolve(saliency, np.ones(count), "valid").round(9).argmax())
        return [(int(spans[first, 0]), int(spans[first + count - 1, 1]))]
    chosen = np.sort(np.argsort(-saliency, kind="stable")[:count])
    return [(start, end) for start, end in spans[chosen].tolist()]
