"""Texts for readers: highlighted words, and the ranking of words over many texts."""

from dataclasses import replace
from unicodedata import bidirectional, category, east_asian_width

import numpy as np
import regex

from ..._language.catalogue import say
from ..._results.attributions import Attributions
from ..._results.evaluators import EVALUATORS
from ..._results.summary import Effects
from ..._utils.arrays import FloatArray, IntArray
from ..base import theme
from ..base.figure import Figure, Row
from ..model.pushes import model_figure, model_rows
from .shades import box, note

#: Static pictures set the text in a monospaced font, whose widths are known.
FONT_SIZE = 14
_CELL = 0.602 * FONT_SIZE
_LINE = 24
_MOST_LINES = 20
#: A word is ranked once so many texts use it, from small sets to large ones.
_FEWEST_TEXTS, _ENOUGH_TEXTS = 5, 10
#: Fewer texts will do where otherwise not even so many words would be ranked.
_ENOUGH_WORDS = 10


def words_figure(results: Attributions, column: int, evaluator: str, most: int = 500) -> Figure:
    """The model chart of texts. Words that are rarely used would crowd out the reliable ones."""
    summary, noun = results.summary(column, evaluator), results.instances.part_noun
    counts, spread = summary.features.count, texts_per_word(results)
    common = np.sort(spread)[-_ENOUGH_WORDS:].min(initial=_ENOUGH_TEXTS)
    least = int(min(common, max(_FEWEST_TEXTS, np.ceil(len(results) ** 0.5 / 5))))
    often = spread >= least
    effects = Effects(counts, summary.features.positive * often, summary.features.negative * often)
    rows = model_rows(replace(summary, features=effects), EVALUATORS[evaluator].scale, most)
    rows = [row for row in rows if often[row["feature"]]]
    subtitle = say("chart-words-key", part=noun, n=len(results))
    if not often.all():
        subtitle += " " + say("chart-rare-words", part=noun, n=least)
    unlisted = int(often.sum()) - len(rows)
    texts = {
        "subtitle": [subtitle, *results.batch_caveats(column)],
        "unlisted": unlisted,
        "counts": True,
        "values": False,
    }
    figure = model_figure(results, column, evaluator, 0)
    return replace(figure, data={"rows": rows}).with_params(texts)


def texts_per_word(results: Attributions) -> IntArray:
    """How many texts use each word, however often."""
    owners = np.repeat(np.arange(len(results)), results.instances.sizes)
    pairs = np.unique(results.grouping.feature_of_part * len(results) + owners)
    return np.bincount(pairs // len(results), minlength=len(results.grouping.features))


def texts_with(results: Attributions, feature: int) -> IntArray:
    """The positions of the texts that use a word: the `feature` of a row of `words_figure`."""
    owners = np.repeat(np.arange(len(results)), results.instances.sizes)
    return np.unique(owners[results.grouping.feature_of_part == feature])


def typeset(pieces: list[str], strengths: FloatArray) -> tuple[list[Row], list[Row], float]:
    """A highlighted text as rows of `boxes` and of `words`, and its height."""
    directions = (bidirectional(letter) for piece in pieces for letter in piece)
    mirrored = next((way for way in directions if way in ("L", "R", "AL")), "L") != "L"
    n_cells = int(theme.WIDTH / _CELL)
    boxes: list[Row] = []
    words: list[Row] = []
    line, cell = 0, 0
    for at, piece in enumerate(pieces):
        for token in regex.findall(r"\s+|(?:(?!\s)\X){1,30}|\S", piece):
            size = 1 if token.isspace() else _cells(token)
            if "\n" in token or cell + size > n_cells:
                line, cell = line + 1, 0
            if line == _MOST_LINES:
                return boxes, [*words, note(0, (line + 0.5) * _LINE, "…")], (line + 1) * _LINE
            if token.isspace() and cell == 0:
                continue
            x = _CELL * (n_cells - cell - size if mirrored else cell)
            if at % 2:
                boxes.append(box(x, line * _LINE + 2, size * _CELL, _LINE - 4, strengths[at // 2]))
            if not token.isspace():
                words.append(note(x + size * _CELL / 2, (line + 0.5) * _LINE, token, "center"))
            cell += size
    return boxes, words, (line + 1) * _LINE


def _cells(token: str) -> int:
    """A token's width in a monospaced font."""
    return sum(
        2 if east_asian_width(cluster[0]) in "WF" or category(cluster[-1]) == "Mc" else 1
        for cluster in regex.findall(r"\X", token)
    )
