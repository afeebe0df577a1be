"""How the public functions and classes come to speak their explainer's language.

An explainer, and all that is made from it, has its catalogue as `_language`. Each public call
chooses that catalogue for as long as it runs, in its own thread alone.
"""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, TypeVar, cast

from .catalogue import Catalogue, current_catalogue, using_catalogue

Public = TypeVar("Public", bound=Callable[..., Any])

_HOOKS = ("__init__", "__repr__", "_repr_html_", "_repr_mimebundle_")


def in_own_language(public: Public) -> Public:
    """Run a function, or a class's public methods and properties, in their subject's language.

    The subject is the first argument or, for a constructor, the first after `self`.
    """
    if not isinstance(public, type):
        return cast(Public, _scoped(public))
    for name, member in list(vars(public).items()):
        if name.startswith("_") and name not in _HOOKS:
            continue
        if isinstance(member, property) and member.fget:
            setattr(public, name, member.getter(_scoped(member.fget)))
        elif inspect.isfunction(member):
            setattr(public, name, _scoped(member, place=int(name == "__init__")))
    return public


def language_of(subject: object) -> Catalogue:
    """The one language of an object, or of those in a list or a mapping."""
    several = list(subject.values()) if isinstance(subject, Mapping) else subject
    items = several if isinstance(several, list | tuple) else [subject]
    found = {own for item in items if isinstance(own := getattr(item, "_language", 0), Catalogue)}
    if len(found) > 1:
        raise ValueError(
            "What is shown together needs one language and wording, but these have "
            f"{' and '.join(sorted(repr(own.locale) for own in found))}. "
            "Give every Explainer the same `language`."
        )
    # A subject of the wrong type is for the function itself to refuse.
    return found.pop() if found else current_catalogue()


def _scoped(function: Callable[..., Any], place: int = 0) -> Callable[..., Any]:
    name = list(inspect.signature(function).parameters)[place]

    @wraps(function)
    def scoped(*args: Any, **kwargs: Any) -> Any:
        with using_catalogue(language_of(args[place] if len(args) > place else kwargs.get(name))):
            return function(*args, **kwargs)

    return scoped
