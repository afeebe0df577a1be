"""Dropping the digits that no reader sees, so that numbers compress and still read the same."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._utils.arrays import BoolArray, FloatArray, IntArray

#: Turns stored numbers into the amounts that the page shows for them, one array per scale.
Shown = Callable[[FloatArray], Iterable[FloatArray]]

_KEPT_BITS = np.uint64(0xFFFF_FFFF_0000_0000)  # The sign, the exponent and six digits.


def shortened(numbers: FloatArray) -> FloatArray:
    """The numbers to six digits."""
    return (np.ascontiguousarray(numbers, np.float64).view(np.uint64) & _KEPT_BITS).view(float)


def trimmed(numbers: FloatArray, shown: Shown) -> FloatArray:
    """The numbers to six digits, but whole wherever that would change how an amount reads."""
    short = shortened(numbers)
    return np.where(reads_alike(numbers, short, shown), short, numbers)


def rounded(amounts: FloatArray) -> FloatArray:
    """Amounts as short decimals, for JSON, but whole wherever that would change how they read."""
    short = np.array([float(f"{amount:.5g}") for amount in amounts.flat]).reshape(amounts.shape)
    return np.where(reads_alike(amounts, short, lambda same: [same]), short, amounts)


def coarse(numbers: FloatArray) -> NDArray[np.float32]:
    """The numbers to three digits, for lengths that are drawn and never written."""
    return (numbers.astype(np.float32).view(np.uint32) & np.uint32(0xFFFF_0000)).view(np.float32)


def reads_alike(exact: FloatArray, near: FloatArray, shown: Shown) -> BoolArray:
    """Whether `formats.amount` is sure to round both to the same text, on every scale."""
    alike = np.ones(exact.shape, dtype=bool)
    for true, stored in zip(shown(exact), shown(near), strict=True):
        with np.errstate(all="ignore"):
            unit = 10.0 ** np.minimum(np.floor(np.log10(np.abs(true))) - 1, 0)
            room = np.abs(np.abs(true) / unit % 1 - 0.5)
            # A tenth of the room, as the next number down may have one more decimal.
            alike &= (true == stored) | (10 * np.abs(true - stored) / unit + 1e-9 < room)
    return np.asarray(alike | (exact == near))


def chance_codes(probabilities: FloatArray, step: float) -> IntArray:
    """Each probability as `percent` rounds it, in quarters of `step`, and one nearer to the truth.

    So it reads like the probability, and lies on its side of any cut-off that reads as exactly.
    """
    rarer = np.maximum(np.minimum(probabilities, 1 - probabilities), step)
    steps = np.round(np.maximum(10 ** (np.floor(np.log10(rarer)) - 1) / step, 1))
    per_whole = round(1 / step)
    shown = steps * np.floor(probabilities * (per_whole / steps) + 0.5)
    return np.asarray(4 * shown + np.sign(probabilities - shown / per_whole), dtype=np.int64)


def score_codes(scores: FloatArray, step: float) -> NDArray[Any]:
    """The same for scores, with twice the size of each code and its sign in the last bit."""
    shown = np.floor(np.abs(scores) / step + 0.5)
    sizes = 4 * shown + np.sign(np.abs(scores) - shown * step)
    codes = np.asarray(2 * sizes + (scores < 0))
    # A file holds no larger integers, and an anomaly can be any distance away.
    return codes.astype(np.int64) if codes.max(initial=0) < 2**32 else codes
