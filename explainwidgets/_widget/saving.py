"""Where the Save report button writes, and when there is nothing new to write."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from .._methods.base import Method


def free_path(stem: str, suffix: str) -> Path:
    """An unused name in the working folder. A served page must not choose the path."""
    names = (f"{stem}-{n}{suffix}" if n > 1 else stem + suffix for n in count(1))
    return next(path for name in names if not (path := Path.cwd() / name).exists())


@dataclass(frozen=True)
class SavedReport:
    """A file that the button wrote. Of the settings, only the method and the trial shape it."""

    path: Path
    method: Method
    trial: Hashable
    modified_ns: int

    @classmethod
    def of(cls, path: Path, method: Method, trial: Hashable) -> "SavedReport":
        return cls(path, method, trial, path.stat().st_mtime_ns)

    def is_current(self, method: Method, trial: Hashable) -> bool:
        """Whether saving again would only put a copy beside it, as a double click would."""
        return (
            method is self.method
            and trial == self.trial
            and self.path.parent == Path.cwd()
            and self.path.exists()
            and self.path.stat().st_mtime_ns == self.modified_ns
        )
