"""How results show as a cell's last line. The views register here, so no result imports them."""

from functools import singledispatch
from typing import Any


@singledispatch
def notebook_view(result: object) -> Any:
    """A mime bundle, or HTML."""
    raise TypeError(f"A {type(result).__name__} has no view.")
