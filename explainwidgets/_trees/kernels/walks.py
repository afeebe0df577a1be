"""The loops of `LeafMasks`.

Along an order, a mixture's leaves are a running AND of one row's masks, the *head*, with a stored
AND of the other's remaining ones, the *tail*. Features whose masks are equal take no step. Words
are taken eight at a time, so that head and tail stay in registers.
"""

from typing import Any

import numpy as np

from ..._utils.arrays import FloatArray, IntArray
from .support import ALL, WORD, Bits, goes_left, kernel, split_of
from .vectors import LANES, add_leaves, aligned_zeros, differ, intersect, load, store


@kernel
def rule_out(splits: Any, table: Any, cells: Any, kept: Any, probes: Any, masks: Any) -> None:
    """Take the leaves that each row turns away from out of its masks, which are flat."""
    for row in range(len(probes)):
        for at in range(len(splits)):
            split = splits[at]
            left = goes_left(split_of(split), table, probes[row, split.probe])
            masks[row, np.uint64(cells[at])] &= kept[np.uint64(not left), at]


def walk_sums(
    owns: Bits,
    background: Bits,
    labels: IntArray,
    sources: IntArray,
    orders: IntArray,
    leaves: tuple[IntArray, IntArray, float, FloatArray],
    sums: FloatArray,
) -> None:
    """Fill `sums`. Runs of walks from one source are fastest.

    `leaves` has their values, the bounds of each sum's words, the values' unit and the intercept.
    """
    n_features, n_words = owns.shape[1:]
    walks = (np.ascontiguousarray(a, dtype=np.int64) for a in (labels, sources, orders))
    words = (aligned_zeros(n).view(np.uint64) for n in (n_words, 2 * LANES * (n_features + 1)))
    counters = np.zeros((3, n_features + 1), np.int64)
    totals = np.zeros((len(sums), 2 * (n_features + 1)), np.int64)
    given: Any = owns, background, *walks, *leaves, *counters, *words, np.full(LANES, ALL), totals
    _walk(*given, sums)  # type: ignore[call-arg]


@kernel
def _walk(
    owns: Any,
    background: Any,
    labels: Any,
    sources: Any,
    orders: Any,
    values: Any,
    bounds: Any,
    unit: float,
    intercept: Any,
    differs: Any,  # By feature.
    players: Any,  # By step: where its feature's masks start.
    taken: Any,  # By place in the order: twice the number of steps before it.
    common: Any,  # The AND of the features that take no step.
    mixed: Any,  # By step and side: eight words of the tail, and then of the mixture.
    everything: Any,
    totals: Any,  # By sum, step and side.
    sums: Any,
) -> None:
    n_features, n_words = owns.shape[1:]
    end = 0
    while end < len(orders):
        # All rows take a source's walks before the next one's, while its masks are in the cache.
        begin, other = end, background[sources[end]]
        while end < len(orders) and sources[end] == sources[begin]:
            end += 1
        for turn in range(len(owns) * (end - begin)):
            row, walk = turn // (end - begin), begin + turn % (end - begin)
            own, label, is_new = owns[row], labels[row], walk == begin
            if is_new:
                for word in range(0, n_words, LANES):
                    store(common, word, load(everything, 0))
                for feature in range(n_features):
                    first = word = feature * n_words
                    while word < first + n_words and not differ(load(own, word), load(other, word)):
                        word += LANES
                    differs[feature] = word < first + n_words
                    for word in range(0, 0 if differs[feature] else n_words, LANES):
                        store(common, word, intersect(load(common, word), load(own, first + word)))

            n_steps = 0
            for place in range(n_features):
                feature = label[np.uint64(orders[walk, place])]
                players[np.uint64(n_steps)] = feature * n_words
                n_steps += differs[np.uint64(feature)]
                taken[place + 1] = 2 * n_steps

            # All walks from a source start alike, and one side ends where the other starts.
            start, stop = 0 if is_new else 2, 2 * max(n_steps, 1)
            for output in range(len(totals)):
                total = totals[output]
                for at in range(start, stop):
                    total[np.uint64(at)] = 0
                for word in range(bounds[output], bounds[output + 1], LANES):
                    there = back = load(common, word)
                    for step in range(n_steps - 1, 0, -1):
                        mask = players[np.uint64(step)] + word
                        there = intersect(there, load(other, mask))
                        back = intersect(back, load(own, mask))
                        store(mixed, 2 * LANES * step, there)
                        store(mixed, 2 * LANES * step + LANES, back)
                    store(mixed, 0, intersect(there, load(other, players[0] + word)))
                    store(mixed, LANES, intersect(back, load(own, players[0] + word)))
                    there = back = load(everything, 0)
                    for step in range(1, n_steps):
                        mask, at = players[np.uint64(step - 1)] + word, 2 * LANES * step
                        there = intersect(there, load(own, mask))
                        back = intersect(back, load(other, mask))
                        store(mixed, at, intersect(there, load(mixed, at)))
                        store(mixed, at + LANES, intersect(back, load(mixed, at + LANES)))
                    table = word * (WORD + 1)
                    for at in range(start, stop):
                        total[np.uint64(at)] += add_leaves(values, table, mixed, LANES * at)
                total[2 * n_steps], total[2 * n_steps + 1] = total[1], total[0]
                for side in range(2):
                    found = sums[output, side, row, walk]
                    for place in range(n_features + 1):
                        fixed = total[np.uint64(taken[place] + side)]
                        found[place] = fixed * unit + intercept[output]


def subset_sums(
    owns: Bits,
    background: Bits,
    pairs: IntArray,
    players: IntArray,
    leaves: tuple[IntArray, IntArray, float, FloatArray],
) -> FloatArray:
    """As `LeafMasks.subsets` gives them."""
    (values, bounds, unit, intercept), n_subsets = leaves, 2 ** players.shape[1]
    totals = np.zeros((len(intercept), len(pairs), n_subsets), np.int64)
    games = (np.ascontiguousarray(a, dtype=np.int64) for a in (pairs, players))
    scratch = np.zeros(owns.shape[1], np.int64), aligned_zeros(LANES * n_subsets).view(np.uint64)
    given: Any = owns, background, *games, values, bounds, *scratch, np.full(LANES, ALL), totals
    _subsets(*given)
    return totals * unit + intercept[:, None, None]


@kernel
def _subsets(
    owns: Any,
    background: Any,
    pairs: Any,
    players: Any,
    values: Any,
    bounds: Any,
    plays: Any,  # By feature: the last game, from 1, in which it was a player.
    mixed: Any,  # By subset: eight words.
    everything: Any,
    totals: Any,
) -> None:
    n_features, n_words = owns.shape[1:]
    for game in range(len(pairs)):
        own, other = owns[pairs[game, 0]], background[pairs[game, 1]]
        for place in range(players.shape[1]):
            plays[players[game, place]] = game + 1
        for output in range(len(totals)):
            total = totals[output, game]
            for word in range(bounds[output], bounds[output + 1], LANES):
                common = load(everything, 0)
                for feature in range(n_features):
                    if plays[feature] != game + 1:
                        common = intersect(common, load(own, feature * n_words + word))
                store(mixed, 0, common)
                for place in range(players.shape[1]):  # Each player doubles the subsets.
                    mask, half = players[game, place] * n_words + word, LANES << place
                    inside, outside = load(own, mask), load(other, mask)
                    for at in range(0, half, LANES):
                        before = load(mixed, at)
                        store(mixed, half + at, intersect(before, inside))
                        store(mixed, at, intersect(before, outside))
                table = word * (WORD + 1)
                for at in range(len(total)):
                    total[np.uint64(at)] += add_leaves(values, table, mixed, LANES * at)
