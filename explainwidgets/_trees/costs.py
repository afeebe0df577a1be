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

Kernel = Literal["changes", "coalitions", "shapley", "walks"]

#: A job shorter than this never waits for numba.
_SMALL_SECONDS = 0.25
_LOAD_SECONDS = 1.0
_COMPILE_SECONDS = {"changes": 4.0, "coalitions": 4.0, "shapley": 5.0, "walks": 2.0}
_SOURCES = Path(__file__).parent / "kernels"


class CompileBudget:
    """The time that one explainer's jobs have spent without each kernel.

    Many middling jobs, such as the chunks of a large file, repay a kernel as one long job does.
    """

    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()

    def repays(self, kernel: Kernel, seconds: float, insists: bool = False) -> bool:
        """Whether to use a kernel for a job that would take this long without it."""
        if f"{__package__}.kernels.{kernel}" in sys.modules:
            return True
        if not insists:
            if seconds < _SMALL_SECONDS:
                return False
            self._spent[kernel] += seconds  # type: ignore[assignment]
            price = _LOAD_SECONDS if _is_on_disk(kernel) else _COMPILE_SECONDS[kernel]
            if self._spent[kernel] < price:
                return False
        return not numba_problem()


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


def _is_on_disk(kernel: Kernel) -> bool:
    return os.access(_marker(kernel), os.F_OK)


def _marker(kernel: str) -> Path:
    source = _SOURCES / f"{kernel}.py"
    setting = source, source.stat().st_mtime_ns, sys.version, os.environ.get("NUMBA_CACHE_DIR")
    return (
        user_cache_path("explainwidgets") / "kernels" / f"{kernel}-{crc32(repr(setting).encode())}"
    )
