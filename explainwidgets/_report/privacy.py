"""Which values a file may name without pointing to somebody whose case it does not show."""

import warnings

import numpy as np

from .._charts.media.texts import texts_per_word
from .._inputs.table.features import Feature, FeatureSchema
from .._results.attributions import Attributions
from .._study.groups import MIN_GROUP_SIZE as MIN_GROUP_SIZE
from .._utils.arrays import BoolArray, FloatArray, IntArray
from .._utils.validation import counted


def check_anonymous(outcomes: FloatArray, shows_prototypes: bool) -> None:
    """Check the other options of a report that is to show no case."""
    n_known = int(np.count_nonzero(~np.isnan(outcomes)))
    if (fewest := n_known or len(outcomes)) < MIN_GROUP_SIZE:
        raise ValueError(
            f"cases=False shows no group of under {MIN_GROUP_SIZE}, but there are only "
            f"{counted(fewest, 'case')}{' with an outcome' if n_known else ''}, whose averages "
            "would give them away. Pass more."
        )
    if shows_prototypes:
        warnings.warn(
            "cases=False leaves out the cases of X, but prototypes are whole rows of the reference "
            "data. They are shown without their IDs. To show nobody, leave prototypes out.",
            stacklevel=4,
        )


def publishable(counts: IntArray) -> BoolArray:
    """Which of the groups that make up a whole can be shown with their averages.

    The whole less those shown is a group too, so the smallest join it until it is large enough.
    """
    order = np.argsort(counts, kind="stable")
    left_out = np.cumsum(counts[order]) - counts[order]
    shown = np.empty(len(counts), dtype=bool)
    shown[order] = (counts[order] >= MIN_GROUP_SIZE) & (
        (left_out >= MIN_GROUP_SIZE) | (counts.min(initial=MIN_GROUP_SIZE) >= MIN_GROUP_SIZE)
    )
    return shown


def shareable_levels(feature: FeatureSchema, n_reference: int, alone: bool) -> BoolArray:
    """Which of a feature's levels can be shown without quoting somebody's reference row.

    A file about one case `alone` goes to an outsider, so it is held to more.
    """
    sharing = np.round(feature.shares * n_reference)
    if alone:
        common = (sharing >= MIN_GROUP_SIZE) & (feature.shares[feature.other_level] == 0)
    else:
        common = (sharing > 1) | (feature.scale is not None)
    common[[feature.other_level, feature.missing_level]] = False, True
    return np.asarray(common)


def shareable(feature: Feature, n_reference: int, alone: bool) -> BoolArray:
    """The same for each of the values that the model is asked about."""
    return shareable_levels(feature, n_reference, alone)[feature.value_levels]


def common_words(results: Attributions) -> BoolArray:
    """Which words a crowd of texts use. One text that repeats a name does not make it common."""
    return texts_per_word(results) >= MIN_GROUP_SIZE
