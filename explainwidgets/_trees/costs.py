"""Whether a job is long enough to repay a kernel, judged without importing numba.

Times are rough figures for one core. They decide only how the numbers are found, not what they are.
"""

import os
import sys
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal
from zlib import crc32

from platformdirs import user_cache_path

from .precompile import compile_in_background

Kernel = Literal["changes", "coalitions", "shapley", "walks"]

#: A job shorter than this never waits for numba.
_SMALL_SECONDS = 0.25
_LOAD_SECONDS = 1.0
_COMPILE_SECONDS = {"changes": 4.0, "coalitions": 4.0, "shapley": 5.0, "walks": 2.0}
_SOURCES = Path(__file__).parent / "kernels"


class CompileBudget:
    """The time that one explainer's jobs have spent without each kernel.

    Many middling jobs, such as the chunks of a large file, repay a kernel as one long job does.
    One that does not has the kernels compiled in the background, for the next.
    """

    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()

    def repays(self, kernel: Kernel, seconds: float, insists: bool = False) -> bool:
        """Whether to use a kernel for a job that would take this long without it."""
        if _is_loaded(kernel) or (_is_loaded("support") and _is_on_disk(kernel)):
            return True
        return (insists or self._is_due(kernel, seconds)) and not numba_problem()

    def _is_due(self, kernel: Kernel, seconds: float) -> bool:
        if seconds < _SMALL_SECONDS:
            return False
        self._spent[kernel] += seconds  # type: ignore[assignment]
        if _is_on_disk(kernel):  # Starting numba is nearly all the wait, so kernels share it.
            return self._spent.total() >= _LOAD_SECONDS
        if self._spent[kernel] >= _COMPILE_SECONDS[kernel]:
            return True
        compile_in_background(_marker("warm"))
        return False


@cache
def numba_problem() -> str:
    """Why no kernel can run here; empty if they can."""
    try:
        import numba
    except Exception as error:  # A NumPy that is too new, or a system that forbids compiling.
        return f"importing it raised {type(error).__name__}: {error}"
    return "NUMBA_DISABLE_JIT is set" if numba.config.DISABLE_JIT else ""  # type: ignore[attr-defined]


def mark_compiled(kernel: str) -> None:
    """Note that numba's cache holds a kernel. A lost or stale note costs only time."""
    with suppress(OSError):
        _marker(kernel).parent.mkdir(parents=True, exist_ok=True)
        _marker(kernel).touch()


def _is_loaded(module: str) -> bool:
    return f"{__package__}.kernels.{module}" in sys.modules


def _is_on_disk(kernel: Kernel) -> bool:
    return os.access(_marker(kernel), os.F_OK)


def _marker(kernel: str) -> Path:
    source = _SOURCES / f"{kernel}.py"
    setting = source, source.stat().st_mtime_ns, sys.version, os.environ.get("NUMBA_CACHE_DIR")
    return (
        user_cache_path("explainwidgets") / "kernels" / f"{kernel}-{crc32(repr(setting).encode())}"
    )
