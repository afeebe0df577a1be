"""Can it be trusted: checks of a model and of its explanations."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from ..._explainer import Explainer, engine_of
from ..._inputs.table.order import expected_ways
from ..._language.formats import printable
from ..._language.scope import in_own_language
from ..._methods.base import Method
from ..._methods.registry import Methods, read_methods, resolve_method
from ..._study.study import Study
from ..._utils.validation import check_count
from ..expectations import read_expected, towards_target
from .context import AuditContext
from .faithfulness import RANDOM
from .findings import Audit
from .randomised import check_can_randomise
from .registry import CHECKS, run_checks, select_checks
from .related import suggested_groups
from .sensitive import read_groups

__all__ = ["Audit", "audit"]


@in_own_language
def audit(
    explainer: Explainer,
    X: Any,
    y: Any = None,
    *,
    methods: Methods | Mapping[str, str | Method] = "difference",
    sensitive: Any = None,
    sanity: Any = False,
    only: str | Sequence[str] | None = None,
    target_class: Hashable = None,
    decision_threshold: float | None = None,
    max_instances: int | None = None,
    expected: Mapping[Any, str] | None = None,
) -> Audit:
    """Check a model and its explanations, and say in plain language what was found.

    Faithfulness, stability, calibration and, on request, sanity and groups apply to any input.
    Tables are also checked for leaks, related features, drift, values out of range and, on
    request, directions; and the model is compared with two simple ones.

    Parameters
    ----------
    explainer : Explainer
    X : table, texts or images
        Preferably instances that the model was not trained on.
    y : array-like, optional
        The actual outcomes, for calibration, leaks and error rates.
    methods : method, list or mapping, default "difference"
        The methods to check and compare. A mapping names them, as two of one kind need.
    sensitive : list of columns, Series, array, DataFrame or mapping, optional
        What to compare groups by: columns of X, which the model need not see, or columns of
        their own with an entry per instance.
    sanity : bool or model, default False
        Whether to check that the explanations change when the model has learnt nothing. True
        refits a copy on shuffled labels, or randomises a copy of a network. For a function,
        pass one of your own that has learnt nothing.
    only : list of str, optional
        The checks to run, from "faithfulness", "stability", "sanity", "calibration",
        "dominance", "importance", "identifiers", "expected", "related", "drift", "range",
        "simple", "groups", "gaps" and "proxies". By default, all.
    target_class : label, optional
        The class whose calibration and rates per group are measured; by default the explainer's.
    decision_threshold : float, optional
        Of two classes, the chance from which the explainer's target class (by default the
        second) is predicted. By default the explainer's.
    max_instances : int, optional
        The size of the seeded sample that is explained: 100 rows, 50 texts or 20 images.
    expected : mapping, optional
        "up" or "down" by column: the way in which experts expect a higher value to move the target
        class, or a regression's prediction. A column that the model does not see is ignored.

    Returns
    -------
    Audit
        `findings`, `evidence`, `suggested_groups` and `describe()`.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> X, y, _ = ew.datasets.artificial("condInd", n_rows=200)
    >>> X["copy"] = X["I1"]
    >>> explainer = ew.Explainer(lambda X: 0.1 + 0.8 * X["I1"], X, classes=[0, 1])
    >>> result = ew.audit(explainer, X, y)
    >>> result.findings.query("status == 'warning'")["check"].tolist()
    ['dominance', 'importance', 'related']
    >>> result.suggested_groups
    {'I1 + copy': ['I1', 'copy']}
    """
    engine_of(explainer, "audit")
    model = Study.read(explainer, X, y, decision_threshold=decision_threshold).first
    engine, instances, task = model.engine, model.instances, model.task
    if max_instances is None:
        max_instances = instances.budgets.audited
    check_count("max_instances", max_instances)
    by_name = _named(methods)
    for method in by_name.values():
        model.evaluators(method)
    groupings = read_groups(sensitive, X, instances)
    directions = read_expected(expected, X, instances)
    if groupings or directions or target_class is not None:
        task.column(target_class)
    audited = AuditContext.extending(
        model,
        methods=by_name,
        target_class=target_class,
        max_instances=max_instances,
        groupings=groupings,
        sanity=sanity,
        expected=expected_ways(instances, directions),
    )
    checks = select_checks(only, audited)
    if CHECKS["sanity"] in checks:
        check_can_randomise(engine.model, sanity)
    with engine.busy("Checking"):
        findings = tuple(run_checks(checks, audited))
    has_pairs = any("related" in finding.frames for finding in findings)
    suggested = suggested_groups(audited.rows.space, audited.related) if has_pairs else {}
    return Audit(findings, suggested, task.language, towards_target(directions, target_class, task))


def _named(methods: Methods | Mapping[str, str | Method]) -> dict[str, Method]:
    if not isinstance(methods, Mapping):
        return read_methods(methods)
    if not methods or RANDOM in methods:
        raise ValueError(f"methods must name one or more methods, and none of them {RANDOM!r}.")
    return {printable(name): resolve_method(method) for name, method in methods.items()}
