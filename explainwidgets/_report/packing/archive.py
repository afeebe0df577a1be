"""Named arrays and JSON, compressed in blocks that the page decodes only when it needs them.

`templates/report/js/archive.js` reads what this writes.
"""

import json
import zlib
from base64 import b64encode
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

#: Elements per block: about 1,000 cases of 30 features, which decode in a few milliseconds.
BLOCK = 32_768

_TYPES = {"uint8", "uint16", "uint32", "float32", "float64"}


class Entry(TypedDict):
    """Where a named item is: its element type (or "json"), its length and its blocks."""

    type: str
    length: int
    blocks: list[int]


class Archive:
    """The data of one report. Equal blocks, such as two models' values, are stored once."""

    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}
        self._numbers: dict[bytes, int] = {}

    def add_json(self, name: str, value: Any) -> None:
        block = self._store(json.dumps(value, separators=(",", ":"), allow_nan=False).encode())
        self.entries[name] = Entry(type="json", length=1, blocks=[block])

    def add_array(self, name: str, array: NDArray[Any]) -> None:
        """Add floats as they are, or whole numbers from 0 up in the narrowest type that fits."""
        flat = np.ravel(array)
        if flat.dtype.kind != "f":
            flat = flat.astype(np.min_scalar_type(int(flat.max(initial=0))))
        assert flat.dtype.name in _TYPES, f"{name} is {flat.dtype}"
        raw = flat.astype(flat.dtype.newbyteorder("<")).view(np.uint8).reshape(-1, flat.itemsize)
        # All first bytes, then all second bytes: like stands next to like, and compresses.
        planes = (raw[at : at + BLOCK].T.tobytes() for at in range(0, len(flat), BLOCK))
        blocks = [self._store(block) for block in planes]
        self.entries[name] = Entry(type=flat.dtype.name, length=len(flat), blocks=blocks)

    def blocks(self) -> list[str]:
        """Each block in base 64, in the order of their numbers."""
        return [b64encode(block).decode() for block in self._numbers]

    def _store(self, content: bytes) -> int:
        return self._numbers.setdefault(zlib.compress(content), len(self._numbers))
