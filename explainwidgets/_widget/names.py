"""Choosing some names out of many, by typing them."""

from collections.abc import Sequence
from difflib import get_close_matches

import ipywidgets as w

from .._language.catalogue import say
from .controls import Act, on_change
from .panel import Panel


class NameList:
    """A `box` that suggests names, and a `panel` that lists those chosen.

    Leaving the box enters its text, often as the mouse goes down on a button. So the panel belongs
    below such buttons, where its growth cannot move them from under the click.
    """

    def __init__(
        self, title: str, noun: str, names: Sequence[str], act: Act, chosen: Sequence[str] = ()
    ) -> None:
        self.chosen = [*dict.fromkeys(chosen)]
        self._title, self._noun, self._names = title, noun, [*dict.fromkeys(names)]
        self.box = w.Combobox(
            description=title,
            placeholder=say("widget-add-name", noun=noun),
            options=self._names,
            continuous_update=False,
        )
        on_change(self.box, act, self._enter)
        self.panel = Panel(act, {"remove": self._remove})
        self._draw()

    @property
    def is_mistyped(self) -> bool:
        """Whether the box holds what is no name, so that `chosen` lacks something that is meant."""
        return bool(self.box.value.strip())

    def _enter(self, text: str) -> None:
        alike = [name for name in self._names if _plain(name) == _plain(text)]
        if text in alike or len(alike) == 1:
            self.chosen = [*dict.fromkeys([*self.chosen, text if text in alike else alike[0]])]
            self.box.value = ""
        self._draw()

    def _remove(self, number: str) -> None:
        self.chosen = [name for name in self.chosen if name != self._names[int(number)]]
        self._draw()

    def _draw(self) -> None:
        typed = self.box.value.strip()
        names = {_plain(name): name for name in self._names}
        self.panel.show(
            "names",
            title=self._title,
            noun=self._noun,
            chosen={self._names.index(name): name for name in self.chosen},
            unknown=typed,
            guesses=[names[near] for near in get_close_matches(_plain(typed), names, n=1)],
        )


def _plain(name: str) -> str:
    return name.strip().casefold()
