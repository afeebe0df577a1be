"""Checks of users' arguments, whose errors give the value, the rule and the way out."""

from collections.abc import Callable, Collection, Iterable, Mapping
from difflib import get_close_matches
from importlib import import_module
from inspect import signature
from itertools import islice
from numbers import Integral
from typing import Any

import numpy as np


def listing(values: Iterable[object], most: int = 12) -> str:
    """Values as they would be typed, cut short when they are many."""
    head = list(islice(values, most + 1))
    shown = [repr(value.item() if isinstance(value, np.generic) else value) for value in head]
    return ", ".join(shown[:most]) + (", …" if len(head) > most else "")


def suggestion(value: object, choices: Iterable[object]) -> str:
    """A sentence that names the nearest choice, with a leading space; empty if none is near."""
    by_text = {str(choice).casefold(): choice for choice in choices}
    near = get_close_matches(str(value).casefold(), by_text, n=1)
    return f" Did you mean {listing([by_text[near[0]]])}?" if near else ""


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    """Refuse a value that is not one of the choices."""
    if value not in list(choices):
        raise ValueError(
            f"Unknown {name} {listing([value])}: choose from {listing(choices)}."
            + suggestion(value, choices)
        )


def check_count(name: str, value: object, least: int = 1) -> None:
    """Refuse anything but a whole number of at least `least`."""
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number of at least {least}, but is {value!r}.")


def optional_import(module: str, extra: str) -> Any:
    """Import an optional dependency, or name the extra that brings it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise ImportError(
            f"This needs {module}, which is not installed. Install explainwidgets with its "
            f'{extra!r} extra: pip install ".[{extra}]" in a clone.'
        ) from error


def counted(count: int, noun: str) -> str:
    """A count with its regular noun, for programmers: 1 case, 1,200 cases."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def as_list(given: Any) -> list[Any]:
    """Nothing, one thing or several, as a list."""
    if given is None:
        return []
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def read_arguments(option: str, given: Any, function: Callable[..., Any]) -> dict[str, Any]:
    """The keyword arguments for an analysis, from True or a mapping of them."""
    if given is True:
        return {}
    if not isinstance(given, Mapping):
        raise TypeError(
            f"{option} is {given!r}, but must be a dict of ew.{function.__name__}'s options."
        )
    known = [p.name for p in signature(function).parameters.values() if p.kind is p.KEYWORD_ONLY]
    for key in given:
        check_choice(f"option in {option}:", key, known)
    return dict(given)
