"""Rationales: the few words of a text that alone keep its prediction."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from numbers import Real
from typing import cast

import numpy as np

from .._explainer import Explainer, engine_of
from .._inputs.text import Texts, TextSpace
from .._language.catalogue import Message
from .._language.formats import printable
from .._language.scope import in_own_language
from .._model.adapter import Model
from .._model.batches import evaluate
from .._results.instances import KEEP, Instances
from .._results.task import Task
from .._utils.arrays import BoolArray, FloatArray
from .._utils.validation import check_count
from .wording import Deferred, paragraph

DEFAULT_TOLERANCE = 0.05
DEFAULT_BUDGET = 5_000
#: So many texts share each call of the model.
_TEXTS_AT_ONCE = 200

#: A search yields rows of kept parts and is sent the model's outputs for them. It returns the
#: parts to keep, the outputs for the whole text and for those, and whether none can be dropped.
Search = Generator[BoolArray, FloatArray, tuple[BoolArray, FloatArray, FloatArray, bool]]
#: From outputs to how far they are from falling short; 0 or more keeps the prediction.
Slack = Callable[[FloatArray], FloatArray]


@dataclass(frozen=True, eq=False)
class Rationale:
    """An extract of a text for which the model was seen to keep its prediction.

    Attributes
    ----------
    text : str
        The extract, exactly as the model got it.
    spans : tuple of (int, int)
        Where its words start and end in the original.
    prediction, original_prediction : float
        For the extract and for the whole text: the predicted class's probability, or a
        regression's number.
    minimal : bool
        Whether dropping any one word loses the prediction. False only if the budget ran out.
    """

    text: str
    spans: tuple[tuple[int, int], ...]
    prediction: float
    original_prediction: float
    minimal: bool
    _sentence: str = field(repr=False)

    def describe(self) -> str:
        """The extract and what the model makes of it, in plain language."""
        return self._sentence


@in_own_language
def rationale(
    explainer: Explainer,
    text: str,
    *,
    tolerance: float = DEFAULT_TOLERANCE,
    budget: int = DEFAULT_BUDGET,
) -> Rationale:
    """A short extract of a text that alone keeps the model's prediction.

    The search is greedy, so a shorter extract may exist. Words keep their order, but need not be
    neighbours.

    Parameters
    ----------
    explainer : Explainer
        Of texts. With `Text(unit="sentence")`, the extract is made of sentences.
    text : str
    tolerance : float, default 0.05
        The extract must keep the predicted class, and lose at most this share of its probability.
        A regression may move by this share of its distance from the empty text's prediction.
    budget : int, default 5,000
        The most texts that the model is asked about.

    References
    ----------
    Carter, Mueller, Jain and Gifford, "What made you do this? Understanding black-box decisions
    with sufficient input subsets", AISTATS 2019.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> def spam(texts):
    ...     return [0.9 if "free" in text and "prize" in text else 0.2 for text in texts]
    >>> explainer = ew.Explainer(spam, ew.Text(), classes=["ham", "spam"])
    >>> print(ew.rationale(explainer, "Your free holiday prize is waiting").describe())
    “free … prize” alone gives “spam” (90%, as for the whole text).
    """
    if not isinstance(explainer, Explainer) or not isinstance(text, str):
        raise TypeError(
            f"rationale takes an Explainer and one string, but got {type(explainer).__name__} "
            f"and {type(text).__name__}. For several texts, call it on each."
        )
    if not isinstance(tolerance, Real) or not 0 <= float(tolerance) < 1:
        raise ValueError(f"tolerance must be at least 0 and under 1, but is {tolerance!r}.")
    check_count("budget", budget, 2)
    engine = engine_of(explainer)
    if not isinstance(engine.space, TextSpace):
        raise ValueError("A rationale is an extract of a text. Give Explainer a Text().")
    texts = engine.split([text])
    with engine.busy("Searching"):
        return rationales(engine.model, texts, tolerance, budget)[0]


def rationales(
    model: Model,
    texts: Instances,
    tolerance: float = DEFAULT_TOLERANCE,
    budget: int = DEFAULT_BUDGET,
    task: Task | None = None,
) -> list[Rationale]:
    """Each text's rationale. `task` can bring another decision threshold than the model's."""
    texts = cast(Texts, texts)
    task, found = task or model.task, {}
    for start in range(0, len(texts), _TEXTS_AT_ONCE):
        some = texts.take(np.arange(start, min(start + _TEXTS_AT_ONCE, len(texts))))
        mixer, width = some.mixer(), int(some.sizes.max())
        searches = [_search(size, task, tolerance, budget) for size in some.sizes.tolist()]
        asked = {at: next(search) for at, search in enumerate(searches)}
        while asked:
            counts = [len(kept) for kept in asked.values()]
            codes = np.full((sum(counts), width), KEEP, dtype=np.int8)
            edges = np.cumsum(counts)[:-1]
            for block, kept in zip(np.split(codes, edges), asked.values(), strict=True):
                block[:, : kept.shape[1]][~kept] = 0
            outputs = evaluate(model.predict, mixer, np.repeat(list(asked), counts), codes)
            for at, answer in zip(list(asked), np.split(outputs, edges), strict=True):
                try:
                    asked[at] = searches[at].send(answer)
                except StopIteration as end:
                    del asked[at]
                    found[start + at] = _result(some.take(np.array([at])), task, *end.value)
    return [found[at] for at in range(len(texts))]


def _search(size: int, task: Task, tolerance: float, budget: int) -> Search:
    """Grow extracts until one is enough, then drop parts from it while it stays enough."""
    kept, single = np.ones(size, dtype=bool), np.eye(size, dtype=bool)
    whole, empty = yield np.array([kept, ~kept])
    slack, output, budget = _slack(task, whole, empty, tolerance), whole, budget - 2

    def attempt(trials: BoolArray) -> Generator[BoolArray, FloatArray, FloatArray]:
        """Ask about the trials that the budget allows, and hold on to the shortest that works."""
        nonlocal kept, output, budget
        slacks = np.full(len(trials), -np.inf)
        if n_asked := min(budget, len(trials)):
            outputs = yield trials[:n_asked]
            slacks[:n_asked], budget = slack(outputs), budget - n_asked
            best = np.lexsort((-slacks, trials.sum(axis=1), slacks < 0))[0]
            if slacks[best] >= 0 and trials[best].sum() < kept.sum():
                kept, output = trials[best], outputs[best]
        return slacks

    if slack(empty[None])[0] >= 0:
        return ~kept, whole, empty, True
    alone = yield from attempt(single)
    if kept.sum() == 1:
        return kept, whole, output, True
    without = yield from attempt(~single)
    for order in (np.argsort(-alone, kind="stable"), np.argsort(without, kind="stable")):
        yield from attempt(np.logical_or.accumulate(single[order])[1 : kept.sum() - 1])
    grown, reserve = single[np.argmax(alone)], budget // 2
    while grown.sum() + 1 < kept.sum() and budget - size >= reserve:
        trials = grown | single[~grown]
        grown = trials[np.argmax((yield from attempt(trials)))]
    while True:
        before, affordable = kept.sum(), budget >= kept.sum()
        yield from attempt(kept & ~single[kept])
        if kept.sum() == before:
            return kept, whole, output, bool(affordable)


def _slack(task: Task, whole: FloatArray, empty: FloatArray, tolerance: float) -> Slack:
    if task.is_regression:
        allowed = tolerance * abs(whole[0] - empty[0])
        return lambda outputs: np.asarray(allowed - np.abs(outputs[:, 0] - whole[0]))
    column = task.decide(whole[None])[0]
    # A score has no natural zero, so it may lose a share of its lead over the cut-off.
    floor = 0.0
    if task.is_score:
        cut_off = task.cut_off(column)
        floor = float(np.sort(whole)[-2]) if cut_off is None else cut_off
    least = whole[column] - tolerance * (whole[column] - floor)

    def slack(outputs: FloatArray) -> FloatArray:
        spare = outputs[:, column] - least
        penalty = np.maximum(spare, 0) + task.step if task.is_score else 1
        return np.asarray(spare - penalty * (task.decide(outputs) != column))

    return slack


def _result(
    one: Texts, task: Task, kept: BoolArray, whole: FloatArray, output: FloatArray, minimal: bool
) -> Rationale:
    document, column = one.items[0], int(task.decide(whole[None])[0])
    text = one.mixer().build(np.zeros(1, dtype=np.int64), np.where(kept, KEEP, 0)[None])[0]
    own, original = (Deferred(task.show_output, one[column], column) for one in (output, whole))
    edges = np.flatnonzero(np.diff(kept, prepend=False, append=False)).reshape(-1, 2)
    runs = [document.text[document.spans[a, 0] : document.spans[b - 1, 1]] for a, b in edges]
    sentence = paragraph(
        Message(
            "rationale-found" if runs else "rationale-empty",
            **task.naming(column),
            extract=printable(" … ".join(runs)),
            part=one.part_noun,
            own=own,
            original=original,
            same=str(own) == str(original),
        ),
        "" if minimal else Message("rationale-stopped", n=kept.sum(), part=one.part_noun),
        *task.caveats,
    )
    spans = tuple((start, end) for start, end in document.spans[kept].tolist())
    return Rationale(
        text, spans, float(output[column]), float(whole[column]), minimal, str(sentence)
    )
