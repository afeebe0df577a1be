"""Local randomness: a generator depends on the seed, its purpose and the instance, nothing else."""

from zlib import crc32

import numpy as np

from .arrays import IntArray


def generator(random_state: int, purpose: str, key: int = 0) -> np.random.Generator:
    """A fresh generator. `key` is an instance's entry in `Instances.keys()`, where one applies."""
    return np.random.default_rng([random_state, crc32(purpose.encode()), int(key)])


def sample(size: int, most: int, rng: np.random.Generator) -> IntArray:
    """All of `size` positions, or `most` of them at random, in order."""
    return np.sort(rng.permutation(size)[:most])
