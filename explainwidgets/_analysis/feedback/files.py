"""Notes as JSON. docs/feedback.md describes the format, and old versions must keep opening."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ..._utils.files import replacing
from ..._utils.validation import check_choice
from .notes import Case, Note, Part, Plain, plain

FORMAT = "explainwidgets feedback"
VERSION = 1


def write_notes(notes: Sequence[Note], path: str | os.PathLike[str]) -> None:
    """A note to a line, so that the file can be read, edited and compared."""
    lines = ",\n".join(json.dumps(_record(note), ensure_ascii=False) for note in notes)
    text = f'{{"format": "{FORMAT}", "version": {VERSION}, "notes": [\n{lines}\n]}}\n'
    with replacing(path) as draft:
        # Half of an emoji has no UTF-8, and its escape in Python is that in JSON too.
        draft.write_bytes(text.encode(errors="backslashreplace"))


def read_notes(path: str | os.PathLike[str]) -> list[Note]:
    try:
        whole = json.loads(Path(path).expanduser().read_bytes())
    except ValueError as error:
        raise ValueError(f"{path} is not JSON in UTF-8 ({error}).") from error
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise ValueError(f'{path} is not a file of feedback: it lacks "format": "{FORMAT}".')
    if whole.get("version") != VERSION:
        raise ValueError(
            f'{path} has "version": {json.dumps(whole.get("version"))}, but this release reads '
            f"the number {VERSION}. If a later release wrote it, upgrade explainwidgets."
        )
    if not isinstance(whole.get("notes"), list):
        raise ValueError(f'{path} has no list of "notes".')
    notes = []
    for number, record in enumerate(whole["notes"], 1):
        try:
            notes.append(_note(record))
        except (TypeError, ValueError, OverflowError) as error:
            raise ValueError(f"Note {number} of {path} cannot be read. {error}") from error
    return notes


def _record(note: Note) -> dict[str, Any]:
    record: dict[str, Any] = {"action": note.action, "part": note.part and note.part.name}
    if note.part is not None and note.part.mask is not None:
        record["mask"] = ["".join(row) for row in np.where(note.part.mask, "1", "0")]
    record |= {"outcome": note.outcome, "case": note.case and _case_record(note.case)}
    return {key: value for key, value in record.items() if value is not None}


def _case_record(case: Case) -> Any:
    content, record = case.content, {} if case.id is None else {"id": case.id}
    if isinstance(content, np.ndarray):
        cells = np.where(np.isfinite(content), content.astype(object), content.astype(str))
        return record | {"dtype": content.dtype.name, "array": cells.tolist()}
    if isinstance(content, dict):
        return record | {"row": content}
    return record | {"text": content} if record else content


def _note(record: Any) -> Note:
    _check_keys(record, ("action", "part", "mask", "outcome", "case"))
    check_choice("action", record.get("action"), ("ignore", "relabel"))
    name, outcome = _scalar(record.get("part"), "part"), _scalar(record.get("outcome"), "outcome")
    case = None if record.get("case") is None else _case(record["case"])
    if record["action"] == "relabel":
        if case is None or outcome is None or {"part", "mask"} & set(record):
            raise ValueError('To relabel takes a "case" and an "outcome", and no part.')
        return Note(None, case, outcome)
    if (rows := record.get("mask")) is None:
        return Note(Part.of(name), case, outcome)
    if not isinstance(rows, list) or set("".join(rows)) - {*"01"} or len({*map(len, rows)}) != 1:
        raise ValueError('"mask" must be a list of equally long strings of 0 and 1.')
    return Note(Part(name, Part.of(np.array([*map(list, rows)]) == "1").mask), case, outcome)


def _case(record: Any) -> Case:
    if not isinstance(record, dict):
        return Case.of(_scalar(record, "case"))
    _check_keys(record, ("id", "row", "text", "array", "dtype"))
    id = None if record.get("id") is None else str(_scalar(record["id"], "id"))
    if isinstance(record.get("row"), dict):
        return Case({name: _scalar(cell, name) for name, cell in record["row"].items()}, id)
    if isinstance(record.get("text"), str):
        return Case(record["text"], id)
    if isinstance(record.get("array"), list) and np.dtype(record.get("dtype")).kind in "biuf":
        return Case(np.array(record["array"], dtype=np.dtype(record.get("dtype"))), id)
    raise ValueError('A case needs a "row" by column, a "text", or an "array" of numbers.')


def _check_keys(record: Any, known: tuple[str, ...]) -> None:
    if not isinstance(record, dict):
        raise TypeError(f"It is {record!r:.40}, but must be an object.")
    for key in record:
        check_choice("key", key, known)


def _scalar(value: Any, name: str) -> Plain:
    if value is not None and not isinstance(value, str | int | float):
        raise TypeError(f"{name!r} is {value!r:.40}, but must be one text or number.")
    return plain(value)  # Python writes NaN for a gap, which JSON does not have.
