"""Standard ipywidgets controls, wired so that drawing them is never taken for a user's action."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as w

from .._language.catalogue import say

#: Makes a change that a user asked for, then redraws. It does nothing while a drawing is under way.
Act = Callable[[Callable[[], object]], object]
Options = Sequence[tuple[str, Any]]


def on_change(control: Any, act: Act, change: Callable[[Any], object]) -> Any:
    """Pass each value that a user gives the control to `change`."""
    control.observe(lambda event: act(lambda: change(event.new)), "value")
    return control


def button(text: str, act: Act, change: Callable[[], object], tooltip: str = "") -> Any:
    control = w.Button(description=text, tooltip=tooltip or text)
    control.on_click(lambda _button: act(change))
    return control


def dropdown(description: str, act: Act, change: Callable[[Any], object]) -> Any:
    return on_change(w.Dropdown(description=description), act, change)


def offer(control: Any, options: Options, value: Any) -> None:
    """Set a dropdown's options and choice. One with nothing to choose between is hidden."""
    with control.hold_sync():
        if tuple(options) != control.options:
            control.options = tuple(options)
        control.index = [option for _, option in options].index(value) if options else None
    show(control, len(options) > 1)


def named(control: Any, name: str) -> Any:
    """Name a control for screen readers alone, where its place makes it plain to the eye."""
    control.description = name
    return control.add_class("ew-unlabelled")


def show(control: Any, shown: bool) -> None:
    (control.remove_class if shown else control.add_class)("ew-hidden")


def row(*children: Any, name: str = "ew-row") -> Any:
    """Controls side by side, which wrap where the notebook is narrow."""
    return w.HBox(children).add_class(name)


def column(*children: Any, name: str = "ew-column") -> Any:
    return w.VBox(children).add_class(name)


def disclosure(text: str, tooltip: str, content: Any) -> Any:
    """A button that shows and hides some content, which starts hidden."""
    toggle = w.ToggleButton(description=text, tooltip=tooltip)
    toggle.observe(lambda event: show(content, event.new), "value")
    show(content.add_class("ew-drawer"), False)
    return toggle.add_class("ew-disclosure")


class Preference:
    """A choice among charts, by key. It is remembered for each list that has been on offer."""

    def __init__(self, description: str, act: Act) -> None:
        self._chosen: dict[tuple[str, ...], str] = {}
        self._offered: tuple[str, ...] = ()
        self.control = dropdown(
            description, act, lambda name: self._chosen.update({self._offered: name})
        )
        show(self.control, False)

    def among(self, names: Sequence[str]) -> str:
        """The user's choice, or else the first."""
        return self._chosen.get(tuple(names), names[0])

    def draw(self, names: Sequence[str]) -> str:
        self._offered = tuple(names)
        offer(
            self.control,
            [(say("control-chart-name", chart=name), name) for name in names],
            self.among(names),
        )
        return self.among(names)
