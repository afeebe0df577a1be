"""Editing a copy of one row of a table."""

from collections.abc import Hashable
from html import escape
from typing import Any, cast

import ipywidgets as w
import numpy as np
import pandas as pd

from ..._inputs.table.rows import BoundTable, Rows
from ..._language.catalogue import Message, say
from ..._results.instances import Instances
from ..controls import Act, column, dropdown, offer, row, show
from ..scene import Scene
from .base import Change, Editor
from .fields import Field, make_fields

#: A wider table shows the fields of this many features, the strongest, and a list of the others.
FEATURES_SHOWN = 12


class TableEditor(Editor):
    hint = Message("widget-edit-table")

    def __init__(self, act: Act) -> None:
        #: New values by column. None is a missing value.
        self.edits: dict[Hashable, Any] = {}
        #: By model and feature: its fields, each with the line of controls that holds it.
        self.fields: dict[tuple[BoundTable, int], list[tuple[Field, Any]]] = {}
        self._act = act
        self._added: set[Hashable] = set()
        self.widget = column(name="ew-fields")
        #: The features that have no field yet, for the page to place.
        self.other = dropdown(say("widget-other-field"), act, lambda one: self._added.update(one))

    def assign(self, columns: pd.Index, key: Any) -> None:
        """Edit a column, or those of a group, given a key of `Cells`."""
        values = key if len(columns) > 1 and key is not None else [key] * len(columns)
        self.edits.update(zip(columns, values, strict=True))

    def reset(self) -> None:
        self.edits.clear()

    def edited(self, scene: Scene) -> Rows:
        own = cast(Rows, scene.store.instance(scene.position))
        frame = own.frame.copy()
        for at, name in enumerate(frame.columns):
            if name in self.edits:
                frame.isetitem(at, pd.Series([self.edits[name]], frame.index, dtype=object))  # type: ignore[arg-type]
        return own.space.split(frame)

    def draw(self, scene: Scene) -> None:
        own = cast(Rows, scene.store.instance(scene.position))
        space, wanted = own.space, self._wanted(scene, own)
        for number in wanted:
            if (space, number) not in self.fields:
                made = make_fields(space.features[number], space.frame, self._act, self.assign)
                self.fields[space, number] = [(field, _line(field)) for field in made]
        for (owner, number), fields in self.fields.items():
            for field, line in fields:
                show(line, shown := owner is space and number in wanted)
                if shown:
                    key = field.key(own.frame)
                    value = field.edited(key, self.edits)
                    field.draw(value, key)
                    (line.add_class if value != key else line.remove_class)("ew-edited")
        in_order = sorted(self.fields.items(), key=lambda entry: entry[0][1])
        self.widget.children = [line for _, fields in in_order for _, line in fields]
        rest = [(f.label, (f.name,)) for at, f in enumerate(space.features) if at not in wanted]
        offer(self.other, [(say("widget-choose-field"), ()), *rest], ())

    def changes(self, before: Instances, after: Instances) -> list[Change]:
        texts = zip(before.part_labels(0), before.part_texts(0), after.part_texts(0), strict=True)
        differs = [old != new for old, new in zip(before.values(), after.values(), strict=True)]
        return [Change(*change) for change, kept in zip(texts, differs, strict=True) if kept]

    def _wanted(self, scene: Scene, own: Rows) -> set[int]:
        features = own.space.features
        try:
            sizes = np.abs(scene.one.scores.contributions(scene.column, scene.evaluator))
        except ValueError:  # An edit may be just what makes the model accept the case.
            sizes = np.zeros(len(features))
        strongest = np.argsort(-sizes, kind="stable")[:FEATURES_SHOWN].tolist()
        return {*strongest} | {
            number
            for number, feature in enumerate(features)
            if feature.name in self._added or any(c in self.edits for c in feature.values.columns)
        }


def _line(field: Field) -> Any:
    # As a control's own label, a name with two dollar signs would be typeset as mathematics.
    label = w.HTML(escape(field.label), tooltip=field.label)
    return row(label, *field.controls, name="ew-field")
