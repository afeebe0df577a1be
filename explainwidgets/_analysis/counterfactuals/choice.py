"""Which of the edits that reach a goal are worth showing."""

from collections import Counter
from collections.abc import Iterable

from .cautions import Cautions
from .moves import Edit, Moves

#: An edit's number of changes, its cost, and itself.
Size = tuple[int, float, Edit]


class Choice:
    """Ranks one instance's edits."""

    def __init__(self, moves: Moves, cautions: Cautions) -> None:
        self._cautions = cautions
        self._feature: list[int] = moves.candidates.feature.tolist()
        self._cost: list[float] = moves.cost.tolist()
        self._known: dict[Edit, tuple[frozenset[int], Size]] = {}

    def size(self, edit: Edit) -> Size:
        return len(edit), sum(map(self._cost.__getitem__, edit)), edit

    def best(self, found: Iterable[Edit], n: int) -> list[Edit]:
        """Edits without a caution first, then small, fresh and cheap ones.

        None changes all the features of another, which would only pad the list.
        """
        groups: dict[frozenset[int], list[Size]] = {}
        for edit in found:
            if edit not in self._known:
                self._known[edit] = frozenset(map(self._feature.__getitem__, edit)), self.size(edit)
            features, size = self._known[edit]
            groups.setdefault(features, []).append(size)
        chosen: list[Edit] = []
        used: Counter[int] = Counter()
        while groups and len(chosen) < n:
            tiers: dict[tuple[int, int], list[Size]] = {}
            for features, sizes in groups.items():
                repeats = sum(used[at] for at in features if at in used)
                tiers.setdefault((len(features), repeats), []).extend(sizes)
            ranked = (edit for key in sorted(tiers) for *_, edit in sorted(tiers[key]))
            sound = (edit for edit in ranked if not self._cautions.has_any(edit))
            chosen.append(next(sound, ()) or min(tiers[min(tiers)])[-1])
            taken = self._known[chosen[-1]][0]
            used.update(taken)
            groups = {key: own for key, own in groups.items() if not (key >= taken or key <= taken)}
        return chosen

    def is_complete(self, chosen: list[Edit], n: int) -> bool:
        """Whether there are n, and none has a caution."""
        return len(chosen) == n and not any(map(self._cautions.has_any, chosen))
