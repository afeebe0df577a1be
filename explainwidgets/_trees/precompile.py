"""Compiling the kernels in a process of their own, for later runs, while this one goes on."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

#: An attempt that left no kernels is not repeated for so long.
_RETRY_SECONDS = 900
#: It imports what this process would, whatever the working folder holds.
_SCRIPT = f"""
import os, sys
sys.path[:] = sys.argv[1:]
getattr(os, "nice", int)(19)
from {__package__}.kernels.warm import compile_all
compile_all()
"""


def compile_in_background(claim: Path) -> None:
    """Start the process, unless the file `claim` shows that another has lately been started."""
    # In a frozen or embedding program, `sys.executable` is that program.
    is_python = Path(sys.executable or "").name.lower().startswith("python")
    if os.environ.get("EXPLAINWIDGETS_PRECOMPILE") == "0" or not is_python:
        return
    with suppress(OSError):
        claim.parent.mkdir(parents=True, exist_ok=True)
        if claim.exists() and time.time() - claim.stat().st_mtime > _RETRY_SECONDS:
            claim.unlink()
        claim.touch(exist_ok=False)
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _SCRIPT, *map(os.path.abspath, sys.path)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,  # So that an interrupt of the user's program spares it.
            creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
        )
        Thread(target=process.wait, daemon=True).start()
