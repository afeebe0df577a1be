"""What an editor is, whichever kind of input it edits."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from ..._language.catalogue import Message
from ..._results.instances import Instances
from ..scene import Scene


@dataclass(frozen=True)
class Change:
    label: str
    before: str
    after: str


class Editor(ABC):
    """Holds the edits. They belong to one case, and stay when the model or method changes."""

    widget: Any
    #: What the panel says while nothing is edited.
    hint: ClassVar[Message]

    @abstractmethod
    def reset(self) -> None:
        """Forget the edits."""

    @abstractmethod
    def edited(self, scene: Scene) -> Instances:
        """The case with the edits made."""

    @abstractmethod
    def draw(self, scene: Scene) -> None:
        """Show the edits in the controls, whether or not the model can take them."""

    def actions(self) -> dict[str, Callable[[Any], object]]:
        """What clicks in the page's panel do, where the picture is the control."""
        return {}

    def picture_options(self) -> dict[str, Any]:
        """What the picture of the unedited case shows of the edits."""
        return {}

    def is_untouched(self, before: Instances, after: Instances) -> bool:
        return bool(before.keys()[0] == after.keys()[0])

    def changes(self, before: Instances, after: Instances) -> list[Change]:
        """The edits in words, where the charts and controls do not make them plain."""
        return []
