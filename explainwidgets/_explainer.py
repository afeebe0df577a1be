"""The object that binds a model, its reference data and a method."""

from collections.abc import Hashable, Sequence
from typing import Any

from ._engine import Engine
from ._inputs.table import Table
from ._language.catalogue import Catalogue, using_catalogue
from ._language.reading import Language, read_language
from ._language.scope import in_own_language
from ._methods.base import ROUTES, Context, Method, Route
from ._methods.registry import resolve_method
from ._model.adapter import Model
from ._model.probing import probe
from ._results.explanations import Explanations
from ._results.task import ClassLabels
from ._utils.validation import check_choice, check_count


class Explainer:
    """A fitted model, bound to the data that it was trained on.

    Parameters
    ----------
    model : estimator, Pipeline or function
        A classifier, regressor, anomaly detector or clusterer of scikit-learn's kind; a model of
        XGBoost, LightGBM, CatBoost, statsmodels, PyTorch or Hugging Face; or a function. One that
        returns a matrix is a classifier; one that returns a vector is a regressor, unless it has
        `classes`. A classifier without probabilities is explained on the scale of its score.
    data : Table, Text, Images, DataFrame or 2-D array
        The reference (training) data. A plain table gets the defaults of `Table`.
    classes : list, optional
        The classes of a function's columns. With two, a vector is the second one's probability.
        An empty list says that the model is a regression.
    class_labels : mapping or list, optional
        The names that readers see, by class.
    target_class : label, optional
        The class to explain when none is named. By default the second of two, or else each
        instance's predicted class.
    decision_threshold : float, optional
        Of two classes, the chance or score from which the target class is predicted. Every result,
        sentence, check and front end follows it. By default the model's own, usually a chance of
        0.5 or a score of 0.
    output : name or position, optional
        The one to explain, of a model that predicts several targets or labels.
    language : {"en", "de", "es", "fr"} or path, default "en"
        The language of every sentence, chart, widget and report that is made from this explainer.
        A path leads to your own catalogue, which adds a language or changes a wording.
    unit : str, optional
        A regression's: a currency's code such as "USD", or text to follow each number.
    random_state : int, default 0
        An instance gets the same numbers alone, in a batch and with any `n_jobs`.
    n_jobs : int, optional
        The number of joblib workers that share the instances; -1 means all cores. Without it,
        only the tree route uses several threads, and 1 stops that too.
    progress : bool, default True
        Whether slow work shows a progress bar.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> from sklearn.tree import DecisionTreeClassifier
    >>> X, y = ew.datasets.boolean()
    >>> explainer = ew.Explainer(DecisionTreeClassifier().fit(X, y), X)
    >>> explainer.explain(X).contributions().loc[9].round(2).to_dict()
    {'A1': 4.09, 'A2': 4.09, 'A3': 4.09, 'A4': 0.0}
    """

    def __init__(
        self,
        model: Any,
        data: Any,
        *,
        classes: Sequence[Hashable] | None = None,
        class_labels: ClassLabels = None,
        target_class: Hashable = None,
        decision_threshold: float | None = None,
        output: Hashable = None,
        language: Language = "en",
        unit: str | None = None,
        random_state: int = 0,
        n_jobs: int | None = None,
        progress: bool = True,
    ) -> None:
        check_count("random_state", random_state, 0)
        if n_jobs is not None and (not isinstance(n_jobs, int) or n_jobs == 0):
            raise ValueError(
                f"n_jobs is {n_jobs!r}: give a number of workers, or -1 for all cores."
            )
        with using_catalogue(read_language(language)):
            adapter = Model(
                model, classes, class_labels, target_class, decision_threshold, unit, output
            )
            options = data if hasattr(data, "_bind") else Table(data)
            context = Context(adapter, options._bind(adapter, random_state), random_state)
            self._engine = Engine(context, options, n_jobs, progress)
            if context.space.reference is not None:
                probe(adapter, context.space.reference, is_reference=True)

    @property
    def model(self) -> Any:
        """The model that was bound, as it was given."""
        return self._engine.model.given

    @property
    def _language(self) -> Catalogue:
        return self._engine.model.language

    @in_own_language
    def explain(
        self, X: Any, method: str | Method = "difference", *, route: Route = "auto"
    ) -> Explanations:
        """Explain the model's prediction for every instance of X.

        Parameters
        ----------
        X : table, texts or images
            Of the same kind as the reference data. Columns are matched by name. A dict is one row
            of a table, and a list of dicts several.
        method : str or options, default "difference"
            "difference", "shapley", "lime" or "gradients", or one of `PredictionDifference`,
            `Shapley`, `Lime` and `Gradients`.
        route : {"auto", "model", "trees"}
            "model" only calls the model. "trees" reads its trees, or raises. "auto" reads them
            where that is faster or more exact, and warns and calls the model if they fail the
            check against it.

        Returns
        -------
        Explanations
        """
        check_choice("route", route, ROUTES)
        engine = self._engine
        return Explanations(engine.explain(engine.split(X), resolve_method(method), route))

    def __repr__(self) -> str:
        return f"<Explainer of {self._engine.model.name}>"


def engine_of(explainer: object, function: str = "This") -> Engine:
    """What is behind the first argument of a public function."""
    if not isinstance(explainer, Explainer):
        raise TypeError(
            f"{function} takes an Explainer first, but got a {type(explainer).__name__}. "
            "Pass Explainer(model, X_train)."
        )
    return explainer._engine


def explainer_of(engine: Engine) -> Explainer:
    """An engine as the public functions take it."""
    explainer = Explainer.__new__(Explainer)
    explainer._engine = engine
    return explainer
