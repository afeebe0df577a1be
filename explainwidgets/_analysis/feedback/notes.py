"""Notes as plain data. They name no model, so that they can be kept and used for the next one."""

import math
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from numbers import Integral
from typing import Any, Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from ..._inputs.images.pixels import is_pil
from ..._inputs.images.regions import places
from ..._inputs.table.containers import read_table
from ..._language.catalogue import say
from ..._language.formats import printable, quoted, show_label
from ..._utils.arrays import BoolArray, is_tensor

Plain = str | int | float | bool | None

#: A case without an ID is named by so much of its text.
_EXCERPT = 40


def plain(value: Any) -> Plain:
    """A cell or a name as JSON holds it: None for a gap, and text for what JSON has no type for."""
    if isinstance(value, np.datetime64 | np.timedelta64):
        value = pd.Series([value]).iloc[0]
    value = value.item() if isinstance(value, np.generic) else value
    if pd.isna(value) is True:
        return None
    if isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return str(value.isoformat() if hasattr(value, "isoformat") else value)


@dataclass(frozen=True, eq=False)
class Case:
    """A copy of one instance: a row by column, a text, or an array. Or else a reference label."""

    content: dict[str, Plain] | NDArray[Any] | Plain
    #: Its label in the user's data, as `show_label` writes it.
    id: str | None = None

    @classmethod
    def of(cls, given: Any) -> "Case":
        """From any form in which users hold one instance."""
        if hasattr(given, "columns") or sparse.issparse(given):
            frame, container = read_table(given, "case")
            if len(frame) != 1:
                raise ValueError(f"case has {len(frame):,} rows, but a note is about one.")
            row = {str(name): plain(column.iloc[0]) for name, column in frame.items()}
            return cls(row, show_label(frame.index[0]) if container.kind == "pandas" else None)
        if isinstance(given, pd.Series) and len(given) == 1 and isinstance(given.iloc[0], str):
            return cls(given.iloc[0], show_label(given.index[0]))  # texts.loc[[label]]
        if isinstance(given, pd.Series | Mapping):
            name = getattr(given, "name", None)
            row = {str(key): plain(value) for key, value in given.items()}
            return cls(row, None if name is None else show_label(name))
        if isinstance(given, list) and len(given) == 1:
            return cls.of(given[0])
        if is_tensor(given) or is_pil(given) or isinstance(given, np.ndarray | list):
            array = given.numpy(force=True) if is_tensor(given) else given
            if (array := np.array(array)).dtype.kind in "biuf":
                return cls(array)
            cells = np.array(given, dtype=object).ravel()
            return cls({str(position): plain(cell) for position, cell in enumerate(cells)})
        if given is None or not isinstance(given, Hashable):
            raise TypeError(
                f"case is {given!r:.40}, but must be one row, text or image, or its label in the "
                "reference data."
            )
        if isinstance(given, Integral) or (isinstance(given, float) and given.is_integer()):
            return cls(int(given))
        return cls(given if isinstance(given, str) else show_label(given))

    @cached_property
    def key(self) -> Hashable:
        content = self.content
        if isinstance(content, np.ndarray):
            return self.id, content.shape, content.tobytes()
        return self.id, tuple(content.items()) if isinstance(content, dict) else content

    @property
    def name(self) -> str:
        if isinstance(self.content, int):
            return str(self.content)
        if self.id is not None or not isinstance(self.content, str):
            return printable(self.id or say("feedback-no-id"))
        return quoted(printable(self.content[:_EXCERPT] + "…" * (len(self.content) > _EXCERPT)))


@dataclass(frozen=True, eq=False)
class Part:
    """A column's or group's name, a word, or a region's number."""

    name: Plain
    #: A region's pixels, of shape (height, width).
    mask: BoolArray | None = None

    @classmethod
    def of(cls, given: Any) -> "Part":
        if isinstance(given, np.ndarray) and given.ndim == 2 and given.dtype == bool:
            if not given.any():
                raise ValueError("The mask has no pixel that is True, so it marks nothing.")
            return cls(None, given.copy())
        if given is None or not isinstance(given, Hashable) or not str(given).strip():
            raise TypeError(
                f"part is {given!r:.40}, but must be one column, word or region's number, or a "
                "Boolean mask of shape (height, width). For several, call ignore for each."
            )
        return cls(plain(given))

    @cached_property
    def key(self) -> Hashable:
        return self.name if self.mask is None else (self.mask.shape, self.mask.tobytes())

    @property
    def label(self) -> str:
        """For readers, where no model is at hand to give a column its label."""
        if self.mask is None:
            return quoted(printable(self.name))
        name = say("noun-part-capital", part="region")
        if self.name is not None:
            name = say("value-region", number=str(self.name))
        place = places(np.unique(self.mask, return_inverse=True)[1].reshape(self.mask.shape))[-1]
        return f"{name} ({place})"


@dataclass(frozen=True, eq=False)
class Note:
    """A part to ignore, in one case or everywhere; or, without a part, a case's right outcome."""

    part: Part | None
    case: Case | None
    #: Beside a part, the case's outcome as it was known when the note was made.
    outcome: Plain = None

    @property
    def action(self) -> Literal["ignore", "relabel"]:
        return "relabel" if self.part is None else "ignore"

    @property
    def key(self) -> Hashable:
        """What the note is about."""
        return self.part and self.part.key, self.case and self.case.key

    def describe(
        self,
        name_part: Callable[[Part], str] = lambda part: part.label,
        name_outcome: Callable[[Plain], str] = lambda outcome: quoted(printable(outcome)),
    ) -> str:
        if self.case is None:
            assert self.part is not None
            return say("feedback-note-everywhere", label=name_part(self.part))
        if self.part is None:
            return say(
                "feedback-note-outcome", id=self.case.name, outcome=name_outcome(self.outcome)
            )
        return say("feedback-note-case", label=name_part(self.part), id=self.case.name)
