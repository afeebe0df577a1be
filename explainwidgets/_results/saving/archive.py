"""The ZIP archive around stored results: its version, its limit, and what it refuses."""

import json
import os
import zlib
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ..._utils.files import replacing
from .values import decoded, encoded

VERSION = 1
_FORMAT = "explainwidgets results"
_MEMBERS = "format.json", "results.json", "arrays.bin"
#: A file may unpack to this many bytes, plus `_EXPANSION` times its own size.
_BASE_BYTES, _EXPANSION = 50 * 10**6, 50


def write_archive(path: str | os.PathLike[str], content: object) -> None:
    arrays = BytesIO()
    tree = json.dumps(encoded(content, arrays), separators=(",", ":"), allow_nan=False)
    header = json.dumps({"format": _FORMAT, "version": VERSION})
    members = header.encode(), tree.encode(), arrays.getvalue()
    try:  # Better now, while the results are still in memory, than when they are needed.
        _content(*members[1:])
    except Exception as error:
        raise ValueError(f"These results could not be read back from a file: {error}") from error
    with replacing(path) as draft:
        for method in (ZIP_DEFLATED, ZIP_STORED):
            with ZipFile(draft, "w") as archive:
                for name, data in zip(_MEMBERS, members, strict=True):
                    archive.writestr(ZipInfo(name), data, method, compresslevel=1)
            if sum(map(len, members)) <= _limit(draft):
                break


def read_archive(path: Path) -> Any:
    try:
        with ZipFile(path) as archive:
            _check_size(path, archive)
            _check_header(path, archive)
            members = [_read(archive, name) for name in _MEMBERS[1:]]
    except (BadZipFile, EOFError, KeyError, RuntimeError, zlib.error) as error:
        with path.open("rb") as file:
            is_ours = _MEMBERS[0].encode() in file.read(64)
        raise (damaged(path, error) if is_ours else _foreign(path)) from error
    try:
        return _content(*members)
    except Exception as error:
        raise damaged(path, error) from error


def damaged(path: Path, cause: object) -> ValueError:
    return ValueError(f"{path} is cut short or damaged ({cause}). Copy it, or save it, again.")


def _foreign(path: Path) -> ValueError:
    return ValueError(f"{path} is not a file of results. Pass one that Explanations.save wrote.")


def _limit(path: Path) -> int:
    return _BASE_BYTES + _EXPANSION * path.stat().st_size


def _check_size(path: Path, archive: ZipFile) -> None:
    if _MEMBERS[0] not in archive.namelist():
        raise _foreign(path)
    if (size := sum(member.file_size for member in archive.infolist())) > _limit(path):
        raise ValueError(
            f"{path} unpacks to {size / 1e6:,.0f} MB, but the limit for a file of its size is "
            f"{_limit(path) / 1e6:,.0f} MB. Explanations.save never writes such a file."
        )


def _check_header(path: Path, archive: ZipFile) -> None:
    try:
        header = json.loads(_read(archive, _MEMBERS[0]))
        name, version = header["format"], int(header["version"])
    except (KeyError, TypeError, ValueError) as error:
        raise _foreign(path) from error
    if name != _FORMAT:
        raise _foreign(path)
    if version > VERSION:
        raise ValueError(
            f"{path} is in version {version} of the format, but this explainwidgets reads up to "
            f"version {VERSION}. Upgrade explainwidgets."
        )


def _read(archive: ZipFile, name: str) -> bytes:
    """No more than the member claims to hold. Other methods of compression cannot be bounded."""
    member = archive.getinfo(name)
    if member.compress_type not in (ZIP_DEFLATED, ZIP_STORED):
        raise BadZipFile(f"{name} is compressed in another way")
    with archive.open(member) as file:
        return file.read(member.file_size)


def _content(tree: bytes, arrays: bytes) -> Any:
    return json.loads(tree, object_hook=partial(decoded, arrays=BytesIO(arrays)))
