"""Respelling the TeX that MathJax draws as TeX that latex2mathml reads rightly."""

import re

from latex2mathml.commands import MATRICES

#: For each environment that the converter would run into one line, one that is laid out alike.
_EQUIVALENTS = {
    **dict.fromkeys(["aligned", "alignat", "alignedat", "flalign"], "align*"),
    **dict.fromkeys(["gather", "gathered", "multline", "multlined"], "displaylines"),
    "dcases": "cases",
    "eqnarray": "array",
    "subarray": "array",
}
_WRAPPERS = ("equation", "displaymath", "math")

_BOUNDARY = re.compile(
    r"\\(?P<side>begin|end)\s*\{(?P<name>[A-Za-z]+\*?)\}"
    r"(?:(?<=ed\})\[[tbc]\])?"  # Where `aligned` or `gathered` sits on its line.
    r"(?:(?:(?<=at\})|(?<=at\*\}))\{\d+\})?"  # How many pairs of columns `alignat` has.
)
_ROW_END = re.compile(r"\\\\\*?(?:\[\s*-?[\d.]+\s*[a-z]{2}\s*\])?")
_EMPTY_LAST_CELL = re.compile(r"(?<!\\)&(?=\s*\\end\b)")
_LABEL = re.compile(r"\\label\s*\{[^{}]*\}")


def respelled(tex: str) -> str:
    """The same formula, less its labels and row spacing. An unknown environment is a ValueError."""
    tex = _ROW_END.sub(r"\\\\", _LABEL.sub("", tex))
    # The converter drops a last row whose last cell is empty.
    tex = _EMPTY_LAST_CELL.sub("&{}", tex)
    return _BOUNDARY.sub(_boundary, tex)


def _boundary(match: re.Match[str]) -> str:
    written = match["name"].rstrip("*")
    if written in _WRAPPERS:
        return ""
    if rf"\newenvironment{{{written}}}" in match.string:
        return match[0]
    name = _EQUIVALENTS.get(written, match["name"])
    if f"\\{name}" not in MATRICES:
        raise ValueError(f"The environment {name!r} cannot be converted.")
    if match["side"] == "end":
        return rf"\end{{{name}}}"
    # Without columns, the converter takes a first cell such as "{c}" or "[a, b]" for them.
    states_columns = written.endswith("array") or name.endswith("matrix*")
    columns = "{rcl}" if written == "eqnarray" else "" if states_columns else "{}"
    return rf"\begin{{{name}}}{columns}"
