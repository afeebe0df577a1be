"""The contract between methods and the explainer."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, ClassVar, Literal, get_args

from .._core.checks import check_choice
from .._core.instances import Instances, Space
from .._core.model import Model
from .._core.scores import Scores

Route = Literal["auto", "model", "trees"]
ROUTES = get_args(Route)

#: Each method's module and option class.
METHODS = {
    "difference": "PredictionDifference",
    "shapley": "Shapley",
    "lime": "Lime",
    "gradients": "Gradients",
}


@dataclass(frozen=True, eq=False)
class Context:
    """What a method works with."""

    model: Model
    space: Space
    random_state: int
    #: For preparation that does not depend on the instances, such as reading the model's trees.
    cache: dict[Hashable, Any] = field(default_factory=dict)


class Mismatch(Exception):
    """A shortcut does not give the model's own answers."""

    #: The entry of `Context.cache` that closes the shortcut, by holding the reason as text.
    shortcut: ClassVar[str]
    problem: ClassVar[str]


class Plan(ABC):
    """A method made ready for one job. It can be sent to other processes."""

    route: Literal["model", "trees"] = "model"
    #: How many instances `run` should get at a time.
    chunk_size: int
    #: About how many rows an instance costs the model, at most; 0 if it is hardly called.
    model_rows: float = 0

    @abstractmethod
    def run(self, instances: Instances) -> Scores:
        """Explain a chunk. An instance's numbers do not depend on the others in it."""


class Method(ABC):
    """The frozen options of a method."""

    @abstractmethod
    def _evaluators(self, context: Context) -> tuple[str, ...]:
        """The scales on offer, default first; or a ValueError on why the method does not apply.

        Front ends call this to offer only valid choices, so it must be quick.
        """

    @abstractmethod
    def _plan(self, context: Context, instances: Instances, route: Route) -> Plan:
        """Prepare to explain these instances."""

    def _for_averages(self) -> "Method | None":
        """The method that explains the reference rows for the thin bars, if there are any."""
        return None


def resolve_method(method: str | Method) -> Method:
    """A method's options; its name stands for its defaults."""
    if isinstance(method, Method):
        return method
    check_choice("method", method, METHODS)
    options: Method = getattr(import_module(f"..{method}", __name__), METHODS[method])()
    return options


def method_name(method: Method) -> str:
    """The name that stands for this kind of method."""
    return next(name for name, options in METHODS.items() if options == type(method).__name__)
