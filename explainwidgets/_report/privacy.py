"""Which values a file may name without pointing to somebody whose case it does not show."""

import warnings

import numpy as np

from .._core.arrays import BoolArray, FloatArray, IntArray
from .._core.formats import counted
from .._core.results import Explanations
from .._inputs.table.features import Feature

#: A value that fewer rows share could point to a person, where the file is to show nobody.
CROWD = 5


def check_anonymous(outcomes: FloatArray, shows_prototypes: bool) -> None:
    """Check the other options of a report that is to show no case."""
    n_known = int(np.count_nonzero(~np.isnan(outcomes)))
    if (fewest := n_known or len(outcomes)) < CROWD:
        raise ValueError(
            f"cases=False shows no group of under {CROWD}, but there are only "
            f"{counted(fewest, 'case')}{' with an outcome' if n_known else ''}, whose averages "
            "would give them away. Pass more."
        )
    if shows_prototypes:
        warnings.warn(
            "cases=False leaves out the cases of X, but prototypes are whole rows of the reference "
            "data. They are shown without their IDs. To show nobody, leave prototypes out.",
            stacklevel=3,
        )


def publishable(counts: IntArray) -> BoolArray:
    """Which of the groups that make up a whole can be shown with their averages.

    The whole less those shown is a group too, so the smallest join it until it is large enough.
    """
    order = np.argsort(counts, kind="stable")
    left_out = np.cumsum(counts[order]) - counts[order]
    shown = np.empty(len(counts), dtype=bool)
    shown[order] = (counts[order] >= CROWD) & (
        (left_out >= CROWD) | (counts.min(initial=CROWD) >= CROWD)
    )
    return shown


def shareable(feature: Feature, n_reference: int, alone: bool) -> BoolArray:
    """Which of a feature's values can be shown without quoting somebody's reference row.

    A file about one case `alone` goes to an outsider, so it is held to more.
    """
    named = feature.value_levels != feature.other_level
    sharing = np.round(feature.weights * n_reference)
    if alone:
        common = named.all() & (sharing >= CROWD)
    else:
        common = named & ((sharing > 1) | (feature.scale is not None))
    return np.asarray(common | (feature.value_levels == feature.missing_level))


def common_words(results: Explanations) -> BoolArray:
    """Which words a crowd of texts use. One text that repeats a name does not make it common."""
    sizes, grouping = results._instances.sizes, results._grouping
    n_words = len(grouping.features)
    uses = np.repeat(np.arange(len(sizes)), sizes) * n_words + grouping.feature_of_part
    return np.bincount(np.unique(uses) % max(n_words, 1), minlength=n_words) >= CROWD
