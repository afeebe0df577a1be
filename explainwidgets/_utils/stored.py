"""Which classes a file of results may hold. Loading makes no others."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, TypeVar

_T = TypeVar("_T", bound=type)


@dataclass(frozen=True)
class Record:
    name: str
    kind: type
    #: Attributes, which the class takes as arguments too.
    fields: tuple[str, ...]


RECORDS: dict[str | type, Record] = {}


def stored(name: str, *attributes: str) -> Callable[[_T], _T]:
    """Let files hold a class of plain data, by some attributes or else a dataclass's fields.

    These names are the format, so none may change, and a new field needs a default.
    """

    def register(kind: Any) -> Any:
        own = attributes or tuple(spec.name for spec in fields(kind))
        RECORDS[name] = RECORDS[kind] = Record(name, kind, own)
        return kind

    return register
