"""The contract between methods and the explainer."""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, get_args

from .._model.adapter import Model
from .._results.instances import Instances, Space
from .._results.scores import MethodInfo, Scores

Route = Literal["auto", "model", "trees"]
ROUTES = get_args(Route)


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

    def close(self, context: Context) -> None:
        """Keep later work off the shortcut."""
        context.cache[self.shortcut] = f"they do not match the model ({self})"

    def warn(self, stacklevel: int) -> None:
        warnings.warn(
            f"{self.problem}: {self}. This explainer calls the model instead, which is slower. If "
            "the model was refitted, make a new Explainer.",
            stacklevel=stacklevel + 1,
        )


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

    _info: ClassVar[MethodInfo]

    def _evaluators(self, context: Context) -> tuple[str, ...]:
        """The scales on offer, default first; or a ValueError on why the method does not apply.

        Front ends call this to offer only valid choices, so it must be quick.
        """
        return (context.model.task.own_scale,)

    @abstractmethod
    def _plan(self, context: Context, instances: Instances, route: Route) -> Plan:
        """Prepare to explain these instances."""

    def _for_averages(self) -> "Method | None":
        """The method that explains the reference rows for the thin bars, if there are any."""
        return None
