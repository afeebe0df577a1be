"""A user's own words, such as "applicant" for "case", throughout the built-in messages."""

import re
from collections.abc import Iterable

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor


class Rewording(Visitor):
    """Replaces whole words in the messages that it visits, and so never in what fills them.

    The longest phrase wins, and a capital at the start is kept.
    """

    def __init__(self, words: Iterable[tuple[str, str]]) -> None:
        given = dict(words)
        self._words = {_capital(old): _capital(new) for old, new in given.items()} | given
        phrases = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<!\w)(?:{phrases})(?!\w)")

    def visit_TextElement(self, node: ast.TextElement) -> None:
        node.value = self._pattern.sub(lambda found: self._words[found[0]], node.value)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
