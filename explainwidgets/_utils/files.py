"""Writing a file so that it is either whole or untouched."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4


def check_destination(path: str | os.PathLike[str]) -> Path:
    """The real path of a file that can be written. Call it before slow work, too."""
    target = Path(path).expanduser().resolve()
    if target.is_dir():
        raise IsADirectoryError(f"{path} is a folder. Give the name of a file in it.")
    if not target.parent.is_dir():
        raise FileNotFoundError(f"The folder {target.parent} does not exist. Create it first.")
    if target.exists():
        if not target.is_file():
            raise OSError(f"{path} is not an ordinary file. Give the name of one.")
        # A rename needs only the folder's permission, so the file's own is tried here.
        with naming_errors(target, "If it is write-protected or open elsewhere, use another name."):
            os.close(os.open(target, os.O_WRONLY))
    _create_draft(target).unlink()
    return target


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Give an empty file, which replaces `path` in one step if the block ends without error."""
    target = check_destination(path)
    draft = _create_draft(target)
    try:
        with naming_errors(target, "It is left as it was.", draft):
            if target.exists():  # Before any content, which may be private.
                shutil.copymode(target, draft)
            yield draft
            with draft.open("r+b") as file:  # A network drive may report a full disk only now.
                os.fsync(file.fileno())
            draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def naming_errors(target: Path | str, advice: str, draft: Path | None = None) -> Iterator[None]:
    """Reword the system's errors about `target` or its draft, keeping their type and errno."""
    try:
        yield
    except OSError as error:
        if error.errno is None or error.filename not in (None, str(target), str(draft)):
            raise
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            advice += " Free some space, or write to another disk."
        cause = os.strerror(error.errno).lower()
        named = type(error)(f"{target} cannot be written ({cause}). {advice}".strip())
        named.errno = error.errno
        raise named from error


def _create_draft(target: Path) -> Path:
    """A sibling, which gets a new file's usual permissions, as those of `tempfile` do not."""
    draft = target.with_name(f".explainwidgets-{uuid4().hex}")
    with naming_errors(target, "Its folder takes no new file, so choose another.", draft):
        draft.touch(exist_ok=False)
    return draft
