"""Text that is slow to make, kept on disk between runs. A lost or damaged file costs only time."""

import zlib
from collections.abc import Callable
from contextlib import suppress

from platformdirs import user_cache_path

from .files import replacing


def cached_text(name: str, make: Callable[[], str], stamp: str = "") -> str:
    """What `make` gives, or gave before under this name and with this stamp."""
    # Compressed for the sake of the checksum.
    path = user_cache_path("explainwidgets") / f"{name}.zlib"
    with suppress(OSError, zlib.error):
        if (kept := zlib.decompress(path.read_bytes()).decode()).startswith(stamp):
            return kept[len(stamp) :]
    text = make()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(zlib.compress((stamp + text).encode()))
    return text
