"""The model-level summary of results that come in chunks."""

from collections.abc import Hashable, Iterable

import pandas as pd

from .._language.catalogue import using_catalogue
from .explanations import Explanations


def summarize(
    chunks: Iterable[Explanations], target_class: Hashable = None, evaluator: str | None = None
) -> pd.DataFrame:
    """The model-level summary of data that is explained chunk by chunk.

    Parameters
    ----------
    chunks : iterable of Explanations
        From one explainer and method. Given a generator, no chunk is kept once it is counted.
    target_class, evaluator : optional
        As for `Explanations.contributions`.

    Returns
    -------
    DataFrame
        What `Explanations.summary` would give for all the rows at once.

    Examples
    --------
    >>> import pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"rooms": [1, 2, 3, 6]})
    >>> explainer = ew.Explainer(lambda X: 100 * X["rooms"], X)
    >>> summary = ew.summarize(explainer.explain(chunk) for chunk in (X[:3], X[3:]))
    >>> summary[["feature", "count", "positive", "negative"]].head(1)
      feature  count  positive  negative
    0   rooms      4      75.0     -75.0
    """
    total, first = None, None
    for results in chunks:
        if not isinstance(results, Explanations):
            raise TypeError(
                f"summarize takes Explanations, but got a {type(results).__name__}. "
                "Pass (explainer.explain(chunk) for chunk in chunks)."
            )
        data = results._data
        view = data.task.column(target_class), data.evaluator(evaluator)
        kind = results.method, data.task.classes, view
        if kind != (first := first or kind):
            raise ValueError(
                "These explanations differ in their method, classes or scale, so their summaries "
                "cannot be merged. Explain every chunk with the same Explainer and method."
            )
        with using_catalogue(data.task.language):
            summary = data.summary(*view)
        total = summary if total is None else total.merge(summary)
    if total is None:
        raise ValueError("There are no chunks to summarize. Was the iterator used up already?")
    return total.to_frame()
