"""JavaScript modules as one script, for pages that have nowhere to import from."""

import posixpath
import re
from base64 import b64encode
from hashlib import sha256
from typing import Any

from .._language.portable import portable
from .assets import asset

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_MESSAGE = re.compile(r'\bsay(?:Parts)?\(\s*"([a-z0-9-]+)"')
_EXPORT = re.compile(r"^export ((?:async )?function|const|class) (\w+)", re.MULTILINE)


def linked(entry: str) -> str:
    """A module after all that it imports, each in a scope of its own.

    Modules use only named imports and exported declarations, and have no cycles.
    """
    scopes: dict[str, str] = {}

    def add(path: str) -> None:
        def imported(match: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(path), match[2]))
            if other not in scopes:
                add(other)
            return f'const {match[1]} = modules["{other}"];'

        source = _IMPORT.sub(imported, asset(path))
        names = ", ".join(name for _, name in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1 \2", source)
        scopes[path] = f'modules["{path}"] = (() => {{\n{body}return {{ {names} }};\n}})();\n'

    add(entry)
    return '"use strict";\nconst modules = {};\n' + "".join(scopes.values())


def messages_of(script: str) -> dict[str, Any]:
    """The messages that a script formats, for its `useMessages`. Each ID is written out in it."""
    return portable(set(_MESSAGE.findall(script)))


def inline(script: str) -> str:
    """A script that cannot end the element that holds it. Such text occurs only in its strings."""
    return re.sub(r"<(?=/script|!--)", r"\\x3c", script, flags=re.IGNORECASE)


def policy_hash(content: str) -> str:
    """How a content security policy allows this one inline script or style sheet."""
    return f"'sha256-{b64encode(sha256(content.encode()).digest()).decode()}'"
