"""The record of how an explainer makes its results."""

import platform
import sys
from dataclasses import fields, is_dataclass
from numbers import Real

from . import __version__
from ._language.catalogue import say
from ._methods.base import Context, Method
from ._results.attributions import Origin


def origin_of(context: Context, options: object, method: Method) -> Origin:
    """`options` is the user's `Table`, `Text` or `Images`."""
    estimator, space = context.model.estimator, context.space
    return Origin(
        model=context.model.name,
        steps=tuple(type(step).__name__ for _, step in getattr(estimator, "steps", [])[:-1]),
        n_reference=0 if space.reference is None else space.n_reference,
        inputs=_settings(options, skip=("data", "labels")),
        method=_settings(method),
        seed=context.random_state,
        versions=_versions(estimator),
    )


def _settings(options: object, skip: tuple[str, ...] = ()) -> str:
    """An options object as it would be typed. Data and functions are named, never quoted."""
    shown = []
    for spec in fields(options) if is_dataclass(options) else ():
        value = getattr(options, spec.name)
        if value is not None and spec.name not in skip:
            text = repr(value) if isinstance(value, str | Real) else say("about-given")
            shown.append(f"{spec.name}={text}")
    return f"{type(options).__name__}({', '.join(shown)})"


def _versions(estimator: object) -> dict[str, str]:
    while hasattr(estimator, "steps"):
        estimator = estimator.steps[-1][1]
    modules = sorted({"numpy", "pandas", "sklearn", type(estimator).__module__.partition(".")[0]})
    found = {name: getattr(sys.modules.get(name), "__version__", None) for name in modules}
    return {
        "explainwidgets": __version__,
        "Python": platform.python_version(),
        **{name.replace("sklearn", "scikit-learn"): str(v) for name, v in found.items() if v},
    }
