"""The arguments that the widget and the report share: models, IDs and analyses."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from inspect import signature
from typing import Any

from .._analysis.common import Methods as Methods
from .._analysis.common import as_list as as_list
from .._analysis.common import read_methods as read_methods
from .._core.checks import check_choice, listing
from .._core.formats import printable, show_label
from .._core.instances import Instances
from .._core.task import Task
from .._explainer import Explainer
from .._inputs.table.containers import read_table

Explainers = Explainer | Mapping[Any, Explainer]


@dataclass(frozen=True, eq=False)
class Identifiers:
    """What readers call the cases."""

    heading: str
    labels: list[str]
    #: The labels are positions from 1, in place of IDs that are hidden.
    is_numbered: bool = False


def read_explainers(given: Explainers) -> dict[str, Explainer]:
    """The explainers by the name that readers see. A lone one goes by its kind of model."""
    named = {}
    for name, explainer in given.items() if isinstance(given, Mapping) and given else [("", given)]:
        if not isinstance(explainer, Explainer):
            raise TypeError(
                "explainers must be an Explainer, or a mapping from model name to Explainer, but "
                f"got {type(explainer).__name__}. Wrap each model: ew.Explainer(model, X_train)."
            )
        label = printable(name) or explainer._context.model.name.replace("<lambda>", "Function")
        if label in named:
            raise ValueError(f"Two models are named {label!r}. Give each a name of its own.")
        named[label] = explainer
    return named


def tasks_for_all(explainers: Mapping[str, Explainer], threshold: float | None) -> dict[str, Task]:
    """Each model's task, deciding at the user's threshold if there is one."""
    tasks = {name: one._task.with_threshold(threshold) for name, one in explainers.items()}
    if threshold is not None and len({task.default for task in tasks.values()}) > 1:
        raise ValueError(
            "decision_threshold is a chance of the target class, but these explainers have "
            "different ones. Give them all the same target_class."
        )
    return tasks


def split_for_all(explainers: Mapping[str, Explainer], X: Any) -> dict[str, Instances]:
    """X as each model sees it. Models that are compared must do the same job."""
    split = {name: explainer._split(X) for name, explainer in explainers.items()}
    jobs = {name: (explainers[name]._task.classes, split[name].kind) for name in split}
    if len(set(jobs.values())) > 1:
        described = "; ".join(
            f"{name!r} predicts {listing(classes) or 'a number'} from {kind} data"
            for name, (classes, kind) in jobs.items()
        )
        raise ValueError(
            "Models that are compared need the same classes, in the same order, and the same "
            f"kind of input. But {described}. Show them separately."
        )
    return split


def read_identifiers(X: Any, instances: Instances, id_column: Hashable) -> Identifiers:
    """The IDs in a column of X, or else in its index."""
    if id_column is None:
        name = instances.index.name
        heading = "Case" if name is None else printable(name)
        return Identifiers(heading, [show_label(label) for label in instances.index])
    if instances.kind != "table":
        raise ValueError("id_column is for tables. Give X as a Series with the IDs as its index.")
    frame = read_table(X, "X")[0]
    check_choice("id_column", id_column, frame.columns)
    return Identifiers(printable(id_column), [show_label(label) for label in frame[id_column]])


def read_arguments(option: str, given: Any, function: Callable[..., Any]) -> dict[str, Any]:
    """The keyword arguments for an analysis, from True or a mapping of them."""
    if given is True:
        return {}
    if not isinstance(given, Mapping):
        raise TypeError(
            f"{option} is {given!r}, but must be a dict of ew.{function.__name__}'s options."
        )
    known = [p.name for p in signature(function).parameters.values() if p.kind is p.KEYWORD_ONLY]
    for key in given:
        check_choice(f"option in {option}:", key, known)
    return dict(given)
