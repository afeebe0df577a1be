"""Opening a file of results."""

import os
from pathlib import Path

# Importing them lets a file hold their classes.
from ._inputs import images, table, text  # noqa: F401
from ._methods import registry  # noqa: F401
from ._results.explanations import Explanations
from ._results.saving.results import load_results


def load(path: str | os.PathLike[str]) -> Explanations:
    """Read what `Explanations.save` wrote. It needs no model, and runs no code from the file.

    Parameters
    ----------
    path : path

    Returns
    -------
    Explanations
        With the same frames, sentences and charts. `Report(results, y=y)` takes them.

    Examples
    --------
    >>> import tempfile, pandas as pd, explainwidgets as ew
    >>> X = pd.DataFrame({"rooms": [1, 2, 3]})
    >>> results = ew.Explainer(lambda X: 100 * X["rooms"], X).explain(X)
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     loaded = ew.load(results.save(f"{folder}/prices.ewr"))
    >>> loaded.contributions()["rooms"].round().tolist()
    [-100.0, 0.0, 100.0]
    """
    return Explanations(load_results(Path(path).expanduser()))
