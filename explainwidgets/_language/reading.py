"""Reading and checking what a user gives as `language`."""

import os
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from fluent.syntax import ast, parse

from .._utils.validation import counted, listing, suggestion
from .catalogue import ENGLISH, FOLDER, LANGUAGES, Catalogue, messages_in

Language = str | os.PathLike[str] | Catalogue

#: The entries of a user's catalogue that are settings, and no messages.
_SETTINGS = ("language", "words")


def read_language(language: Language) -> Catalogue:
    """A built-in language, or the catalogue in a .ftl file or a folder of them."""
    if isinstance(language, Catalogue):
        return language
    if isinstance(language, str) and language in LANGUAGES:
        return Catalogue(language)
    source = "\n".join(map(_source, _files(language)))
    try:
        own = messages_in(source)
        locale, words = (_setting(own.pop(name, None)) for name in _SETTINGS)
        catalogue = Catalogue(_locale(locale or "en"), source, _words(words))
        missing = _check_messages(own, catalogue)
    except ValueError as error:
        raise ValueError(f"The catalogue {language} cannot be used: {error}") from None
    if missing and catalogue.locale.partition("-")[0] not in LANGUAGES:
        warnings.warn(
            f"The catalogue {language} lacks {counted(len(missing), 'message')}, which will be in "
            f"English: {listing(missing, 5)}. The originals are in {FOLDER / 'en'}.",
            stacklevel=3,
        )
    return catalogue


def built_in(language: str) -> dict[str, ast.Message]:
    """All the messages that a built-in language has of its own."""
    paths = sorted((FOLDER / language).glob("*.ftl"))
    return messages_in("\n".join(path.read_text(encoding="utf-8") for path in paths))


def placeholders(id: str, messages: Mapping[str, ast.Message]) -> set[str]:
    """The values that a message needs, also through those that it refers to."""
    return set(_placeholders(messages[id].value, messages, (id,)))


def _files(language: object) -> list[Path]:
    if isinstance(language, str | os.PathLike) and language != "":
        path = Path(language).expanduser()
        if files := [path] if path.is_file() else sorted(path.glob("*.ftl")):
            return files
    raise ValueError(
        f"language is {language!r}, but must be one of {listing(LANGUAGES)}, or the path of a "
        "catalogue: a .ftl file, or a folder of them."
    )


def _source(path: Path) -> str:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"The catalogue {path} is not UTF-8 text. Save it as that.") from None
    for entry in parse(text).body:
        problem = None
        if isinstance(entry, ast.Junk):
            problem = entry.annotations[0].message
        elif isinstance(entry, ast.Term) or getattr(entry, "attributes", None):
            problem = "Terms and attributes are not supported; write a plain message"
        if problem and entry.span:
            line = text.count("\n", 0, entry.span.start) + 1
            raise ValueError(
                f"The catalogue {path} cannot be read from line {line}: {problem}. "
                "An entry is written `id = text`, in Fluent's syntax."
            )
    return text


def _setting(message: ast.Message | None) -> str:
    elements = message.value.elements if message and message.value else []
    return "".join(e.value for e in elements if isinstance(e, ast.TextElement))


def _locale(tag: str) -> str:
    try:
        return str(Locale.parse(tag.replace("_", "-"), sep="-")).replace("_", "-")
    except (ValueError, UnknownLocaleError):
        raise ValueError(
            f"its language is {tag!r}, which CLDR does not know. Give a tag such as it or pt-BR."
        ) from None


def _words(lines: str) -> tuple[tuple[str, str], ...]:
    pairs = []
    for line in filter(str.strip, lines.splitlines()):
        old, _, new = (part.strip() for part in line.partition(":"))
        if not old or not new:
            raise ValueError(f"its words have the line {line!r}. Write it as `case: applicant`.")
        pairs.append((old, new))
    return tuple(pairs)


def _check_messages(own: Mapping[str, ast.Message], catalogue: Catalogue) -> list[str]:
    """Refuse what would fail when it is shown, and return the IDs that are left to English."""
    english = built_in(ENGLISH.locale)
    base = english if catalogue.base == ENGLISH.locale else english | built_in(catalogue.base)
    merged = {**base, **own}
    referred = {name for message in own.values() for name in _references(message)}
    if unknown := [id for id in own if id not in base and id not in referred]:
        raise ValueError(f"no message has the ID {unknown[0]!r}.{suggestion(unknown[0], [*base])}")
    for id in [*own, *english]:
        needed = placeholders(id, merged)
        if id in english and (extra := needed - (given := placeholders(id, english))):
            offer = listing(sorted(f"${name}" for name in given)) or "no values"
            raise ValueError(f"{id} uses ${min(extra)}, but is given {offer}.")
    return [id for id in english if id not in own]


def _nodes(node: Any) -> Iterator[ast.BaseNode]:
    if isinstance(node, ast.BaseNode):
        yield node
    if isinstance(node, ast.BaseNode | list):
        for child in node if isinstance(node, list) else vars(node).values():
            yield from _nodes(child)


def _references(message: ast.Message) -> list[str]:
    return [node.id.name for node in _nodes(message) if isinstance(node, ast.MessageReference)]


def _placeholders(
    pattern: Any, messages: Mapping[str, ast.Message], path: tuple[str, ...]
) -> Iterator[str]:
    for node in _nodes(pattern):
        if isinstance(node, ast.VariableReference):
            yield node.id.name
        elif isinstance(node, ast.MessageReference):
            name = node.id.name
            if name not in messages or node.attribute:
                raise ValueError(f"{path[-1]} refers to {name}, which is no message.")
            if name in path:
                raise ValueError(f"{name} refers to itself. Write its words out.")
            yield from _placeholders(messages[name].value, messages, (*path, name))
        elif not _is_portable(node):
            raise ValueError(
                f"{path[-1]} holds more than a report can format. Use only text, $values, "
                "other messages, and selectors on $values."
            )


def _is_portable(node: ast.BaseNode) -> bool:
    if isinstance(node, ast.SelectExpression):
        return isinstance(node.selector, ast.VariableReference)
    if isinstance(node, ast.Placeable):
        return not isinstance(node.expression, ast.NumberLiteral)
    return not isinstance(node, ast.FunctionReference | ast.TermReference)
