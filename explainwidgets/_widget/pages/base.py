"""What every tab of the explorer is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from ..._charts.base.figure import Figure
from ..batch import Batch
from ..controls import Act
from ..inputs import WidgetInputs
from ..panel import Actions, Panel
from ..picker import Picker
from ..scene import Scene
from ..teaching import Teaching
from ..trial import Trial


@dataclass(frozen=True)
class Host:
    """What a page may ask of the explorer."""

    act: Act
    picker: Picker
    scene: Callable[[], Scene]
    #: Turns to the first tab, and to a position unless that is None.
    open_case: Callable[[int | None], None]
    #: Turns to a page, whose tab is added if there is none yet.
    open_tab: Callable[[type["Page"]], None]
    #: Sets a trait of the explorer by name.
    assign: Callable[[str, Any], None]
    given: WidgetInputs
    trial: Trial
    teaching: Teaching


class Page(ABC):
    """A tab: a panel, and perhaps some controls of its own. It is drawn only while it is open."""

    #: The `$tab` of its title's message.
    tab: ClassVar[str]

    def __init__(self, host: Host, actions: Actions | None = None) -> None:
        self.host = host
        self.panel = Panel(host.act, actions or {})
        self.widget: Any = self.panel

    @abstractmethod
    def draw(self, scene: Scene) -> list[Batch]:
        """Show what is known now, and return the slow work that would add to it."""


def on_one_scale(figures: Mapping[str, Figure]) -> dict[str, Figure]:
    """Bar charts whose axes reach equally far."""
    extent = max(map(_reach, figures.values()), default=0)
    return {slot: figure.with_params({"extent": extent}) for slot, figure in figures.items()}


def _reach(figure: Figure) -> float:
    """The longest bar of an instance chart or of a chart of whole features, as it is drawn."""
    sizes, ends = [], []
    for row in figure.data["rows"]:
        own = abs(row.get("contribution", 0))
        sizes.append(row.get("span", own))
        ends.append(max(own + 1.96 * row.get("error", 0), row["positive"], -row["negative"]))
    points, total = figure.params["points"], sum(sizes)
    return float(max(ends, default=0) * (points / total if points and total else 1))
