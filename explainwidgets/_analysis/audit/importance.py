"""Permutation importance (Breiman, 2001), with related features permuted together."""

import numpy as np
import pandas as pd

from ..._inputs.table.mixer import TablePool
from ..._language.catalogue import Message
from ..._language.formats import fixed
from ..._model.batches import evaluate
from ..._results.instances import KEEP
from ..._utils.arrays import FloatArray, IntArray
from ..._utils.seeds import sample
from ..wording import Deferred, listed, paragraph
from .context import AuditContext
from .findings import Finding, Status, TextTable
from .scores import LEAST_OUTCOMES, LEAST_PER_CLASS, Score, score_of, scored_cases

#: A model's skill is its lead over a guess. One with a leak has this share of the most possible.
_GOOD = 0.6
#: An input stands out if the model loses this share of its skill without it, and so many times what
#: it loses without any other. A leak that leaves the other inputs no work may add little to them.
_STANDING_OUT = ((0.3, 2.5), (0.1, 10))
#: The shuffles take about this many model rows in all, within these numbers of cases.
_BUDGET, _SHUFFLES = 100_000, 3
_CASES = 300, 2_000
#: The leading inputs are also averaged out, over the values of so many cases.
_LEADING, _DONORS = 4, 16


class _Scorer:
    """Scores the model on a sample of the cases, with some features taken from other cases."""

    def __init__(self, audited: AuditContext, chosen: IntArray, columns: list[int]) -> None:
        self._audited, self._columns, self._chosen = audited, columns, chosen
        self._rng, self._actual = audited.rng("shuffles"), audited.outcomes[chosen]
        # Thinned classes would make a rare one's values common, so those come from all the cases.
        donors = sample(len(audited.rows), len(chosen), self._rng) if columns else chosen
        pool = TablePool.of_rows(audited.rows.frame.take(donors))
        self._mixer = audited.rows.take(chosen).mixer(pool)
        self._shuffles = np.array([self._rng.permutation(len(chosen)) for _ in range(_SHUFFLES)])

    def whole(self) -> Score:
        return self._score(self._audited.predictions.outputs[self._chosen])

    def guess(self) -> Score:
        return self._score(
            np.full((len(self._chosen), len(self._audited.task.labels)), self._actual.mean())
        )

    def shuffled(self, features: list[int]) -> float:
        runs = self._predict(features, self._shuffles)
        return float(np.mean([self._score(outputs).value for outputs in runs]))

    def without(self, features: list[int]) -> Score:
        """Shuffling also misleads the model. The same few values for all cases only blind it."""
        donors = self._shuffles[0, :_DONORS, None].repeat(len(self._chosen), axis=1)
        outputs = self._predict(features, donors).mean(axis=0)
        # So few values shift every prediction alike, which R² would count as an error.
        level = self._audited.predictions.outputs[self._chosen].mean(axis=0)
        return self._score(outputs - outputs.mean(axis=0) + level)

    def _predict(self, features: list[int], donors: IntArray) -> FloatArray:
        """The outputs by run and case, with the features taken from each run's donors."""
        codes = np.full((donors.size, len(self._audited.rows.space.features)), KEEP, dtype=np.int32)
        codes[:, features] = donors.reshape(-1, 1)
        rows = np.tile(np.arange(donors.shape[1]), len(donors))
        outputs = evaluate(self._audited.engine.model.predict, self._mixer, rows, codes)
        return outputs.reshape(*donors.shape, -1)

    def _score(self, outputs: FloatArray) -> Score:
        return score_of(outputs, self._actual, self._columns)


def check_importance(audited: AuditContext) -> list[Finding]:
    clusters, features = audited.related.clusters(), audited.rows.space.features
    size = int(np.clip(_BUDGET // (_SHUFFLES * len(clusters)), *_CASES))
    chosen, columns = scored_cases(audited.task, audited.outcomes, size, audited.rng("importance"))
    task = audited.task.naming(0)["task"]
    if not len(chosen):
        why = Message("importance-skipped", task=task, n=LEAST_OUTCOMES, each=LEAST_PER_CLASS)
        return [Finding("importance", "skipped", why)]
    scorer = _Scorer(audited, chosen, columns)
    whole, guess = scorer.whole(), scorer.guess()
    shuffled = np.array([scorer.shuffled(cluster) for cluster in clusters])
    order = np.argsort(shuffled, kind="stable").tolist()
    without = {at: scorer.without(clusters[at]) for at in order[:_LEADING]}
    order[:_LEADING] = sorted(without, key=lambda at: without[at].value)
    top, runner_up = without[order[0]], without[order[1]] if len(order) > 1 else whole

    skill, loss = whole.value - guess.value, whole.value - top.value
    next_loss = whole.value - runner_up.value
    stands_out = any(loss >= max(part * skill, times * next_loss) for part, times in _STANDING_OUT)
    verdict = "passed"
    if not whole.exceeds(guess):
        verdict = "useless"
    elif stands_out and skill < _GOOD * (1 - guess.value):
        verdict = "weak"
    elif stands_out:
        verdict = "leak" if runner_up.exceeds(top) else "unsure"
    records = [
        (
            features[number].name,
            place,
            whole.value,
            whole.value - shuffled[at],
            without[at].value if at in without else np.nan,
            verdict == "leak" and place == 0,
        )
        for place, at in enumerate(order)
        for number in clusters[at]
    ]
    frame = pd.DataFrame(
        records, columns=["feature", "cluster", "score", "loss", "without", "leak"]
    )

    def name(at: int) -> Message:
        return listed([features[number].label for number in clusters[at]], 4)

    scores = {
        "score": _shown(whole.value),
        "without": _shown(top.value),
        "guess": _shown(guess.value),
    }
    sentence = paragraph(
        Message("importance-score", task=task, **scores),
        Message(
            "importance-found",
            verdict=verdict,
            labels=name(order[0]),
            n=len(clusters[order[0]]),
            **scores,
        ),
        audited.training_caveat,
    )
    table = TextTable(
        [*map(Message, ("check-feature", "importance-without", "importance-shuffled"))],
        [(name(at), _shown(without[at].value), _shown(shuffled[at])) for at in order[:_LEADING]],
        Message("importance-note", n=len(chosen)),
    )
    status: Status = "warning" if verdict == "leak" else "passed" if verdict == "passed" else "info"
    return [Finding("importance", status, sentence, table, {"importance": frame})]


def _shown(score: float) -> Message:
    return Deferred(fixed, score, 2)
