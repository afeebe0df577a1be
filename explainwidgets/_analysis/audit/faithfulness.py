"""Faithfulness: deletion and insertion curves (Petsiuk, Das and Saenko, 2018)."""

from dataclasses import replace

import numpy as np
import pandas as pd

from ..._language.catalogue import Message
from ..._results.evaluators import effect_size, effect_text
from ..._utils.arrays import FloatArray, within_runs
from ..statistics import mean
from ..walks import Walks, ranks_of
from ..wording import Deferred, listed, paragraph
from .context import AuditContext
from .findings import Finding, Plot, TextTable

RANDOM = "random"
_LEAST_INSTANCES = 5
_MOST_STEPS = 10
#: A ranking that is no better than chance passes once in 200 audits.
_CONFIDENCE = 0.99
_BACKGROUND = 100
#: Walks per instance: each with its own background row, and with its own random order.
_DRAWS = 6


class _Curves:
    """Every order is tried with the same background rows, so that only the order differs."""

    def __init__(self, audited: AuditContext) -> None:
        context, instances = audited.engine.context, audited.sample
        self._audited, rng = audited, audited.rng("faithfulness")
        self._pool = context.space.background(_BACKGROUND, rng)
        self._mixer = instances.mixer(self._pool)
        self._codes = rng.integers(self._pool.size, size=(len(instances), _DRAWS))
        self.shares = np.linspace(0, 1, min(int(instances.sizes.max()), _MOST_STEPS) + 1)

    def follow(self, priority: FloatArray | None) -> FloatArray:
        """The output in view, of shape (deletion and insertion, instances, shares)."""
        instances = self._audited.sample
        rng = self._audited.rng("random orders" if priority is None else "ties")
        # A word or region has one replacement, so one walk tells all about a given order.
        draws = _DRAWS if priority is None or self._pool.size > 1 else 1
        padded = np.zeros((len(instances), int(instances.sizes.max())))
        if priority is not None:
            owner = np.arange(len(instances)).repeat(instances.sizes)
            padded[owner, within_runs(instances.sizes)] = priority
        rows = np.arange(len(instances)).repeat(draws)
        sizes = instances.sizes[rows]
        stops = np.ceil(np.outer(sizes, self.shares) - 1e-9).astype(np.int64)
        codes = self._codes[:, :draws].ravel()
        walks = Walks(rows, codes, ranks_of(padded[rows], sizes, rng), stops, sizes)
        predict, columns = self._audited.engine.model.predict, self._audited.columns
        outputs = np.array(
            [replace(walks, restoring=back).run(predict, self._mixer) for back in (False, True)]
        )
        in_view = np.take_along_axis(outputs, columns[rows][None, :, None, None], axis=3)
        return np.asarray(in_view.reshape(2, len(instances), draws, -1).mean(axis=2))


def check_faithfulness(audited: AuditContext) -> list[Finding]:
    """Compare each method's order of the parts with random orders, instance by instance."""
    instances, noun = audited.sample, audited.sample.part_noun
    usable = instances.sizes > 1
    if usable.sum() < _LEAST_INSTANCES:
        why = Message("faithfulness-skipped", n=_LEAST_INSTANCES, part=noun)
        return [Finding("faithfulness", "skipped", why)]
    tracer = _Curves(audited)
    random = tracer.follow(None)
    sign, floor = np.ones((len(instances), 1)), np.zeros((len(instances), 1))
    if audited.task.is_regression:
        # A prediction's reasons are those that take it away from its value with all hidden.
        floor = random[0, :, -1:]
        sign = np.where(random[0, :, :1] < floor, -1.0, 1.0)
    curves = {}
    for name, results in audited.explanations.items():
        priority = audited.contributions(results) * sign[:, 0].repeat(instances.sizes)
        curves[name] = tracer.follow(priority)
    curves[RANDOM] = random
    curves = {name: (sign * (curve - floor))[:, usable] for name, curve in curves.items()}
    noise = audited.engine.model.noise * np.abs(random).max()
    scores = pd.DataFrame(
        [(name, *_gains(curves[name], curves[RANDOM], noise)) for name in audited.methods],
        columns=["method", "deletion", "insertion", "gain", "low", "high", "passed"],
    )
    points = pd.DataFrame(
        [
            (name, kind, share, output)
            for name, both in curves.items()
            for kind, curve in zip(("deletion", "insertion"), both, strict=True)
            for share, output in zip(tracer.shares, curve.mean(axis=0), strict=True)
        ],
        columns=["method", "curve", "share", "output"],
    )
    return [_finding(audited, scores, points, int(usable.sum()))]


def _gains(curves: FloatArray, random: FloatArray, noise: float) -> tuple[float | bool, ...]:
    """The areas between a method's curves and the random ones, and whether they are clear."""
    steps = curves.shape[2] - 1
    deletion = np.trapezoid(random[0] - curves[0]) / steps
    insertion = np.trapezoid(curves[1] - random[1]) / steps
    gain, low, high = mean((deletion + insertion) / 2, _CONFIDENCE)
    passed = min(deletion.mean(), insertion.mean(), low) > noise
    return deletion.mean(), insertion.mean(), gain, low, high, bool(passed)


def _finding(
    audited: AuditContext, scores: pd.DataFrame, points: pd.DataFrame, count: int
) -> Finding:
    noun, scale = audited.sample.part_noun, audited.task.own_scale
    leads, failures, rows = [], [], []
    for score in scores.to_dict("records"):
        title = audited.title(score["method"])
        effects = [Deferred(effect_text, score[key], scale) for key in ("deletion", "insertion")]
        rows.append((title, *effects, Message("faithfulness-verdict", passed=score["passed"])))
        if score["passed"]:
            lead = Deferred(effect_size, score["deletion"], scale)
            leads.append(Message("faithfulness-lead", lead=lead, method=title, n=len(scores)))
        else:
            failures.append(title)
    sentence = paragraph(
        Message("faithfulness-failed", methods=listed(failures), part=noun) if failures else "",
        Message("faithfulness-passed", leads=listed(leads), part=noun) if leads else "",
    )
    header = (
        "check-method",
        "faithfulness-deletion",
        "faithfulness-insertion",
        "faithfulness-better",
    )
    return Finding(
        "faithfulness",
        "passed" if scores["passed"].all() else "warning",
        sentence,
        TextTable([*map(Message, header)], rows, Message("faithfulness-note", n=count)),
        {"faithfulness": scores, "curves": points},
        _plots(audited, points),
    )


def _plots(audited: AuditContext, points: pd.DataFrame) -> tuple[Plot, ...]:
    titles = {name: audited.title(name) for name in audited.methods}
    titles[RANDOM] = Message("faithfulness-random")
    lines = pd.DataFrame(
        {"series": points["method"].map(titles), "x": points["share"], "y": points["output"]}
    )
    return tuple(
        Plot(
            lines[points["curve"] == curve],
            title=Message("faithfulness-plot", curve=curve),
            x_title=Message("faithfulness-x", curve=curve, part=audited.sample.part_noun),
            y_title=Message("faithfulness-y", **audited.task.naming(0)),
            baseline=titles[RANDOM],
            y_is_share=audited.task.has_chances,
        )
        for curve in ("deletion", "insertion")
    )
