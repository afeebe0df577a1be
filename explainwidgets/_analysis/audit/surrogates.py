"""Two simple models that imitate the real one: a few rules, and a linear model.

After Craven and Shavlik's (1995) trees, which learn a model's answers and not the outcomes.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..._inputs.table.intervals import to_axis
from ..._inputs.table.schema import RowData
from ..._language.catalogue import say
from ..._language.formats import in_words
from ..._results.task import Task
from ..._utils.arrays import BoolArray, FloatArray, IntArray
from ..segments.conditions import MISSING, TESTS, Coding, Condition, Test

MOST_RULES, _MOST_CONDITIONS = 6, 3
#: A rule, or a level that is named, holds for at least so many rows.
LEAST_ROWS = 10
#: A further rule must explain this share of the answers' variation.
_WORTH = 0.005

_OPPOSITES: dict[Test, Test] = {
    "at-most": "over",
    "over": "at-most",
    "is": "is-not",
    "is-not": "is",
}


@dataclass(frozen=True)
class Rule:
    """Conditions, each with whether it must hold or must fail."""

    tests: tuple[tuple[Condition, bool], ...]

    def members(self, codes: IntArray) -> BoolArray:
        each = [condition.holds(codes) == must for condition, must in self.tests]
        return np.asarray(np.all([np.ones(len(codes), bool), *each], axis=0))

    def text(self, coding: Coding) -> str:
        return in_words([*self._clauses(coding)]) or say("simple-every-case")

    def _clauses(self, coding: Coding) -> Iterator[str]:
        inside = coding.codes[self.members(coding.codes)]
        for condition, must in self.tests:
            opposite = condition._replace(test=_OPPOSITES[condition.test])
            text = coding.text(condition if must else opposite)
            has_gaps = (inside[:, condition.feature] == MISSING).any()
            takes_gaps = has_gaps and condition.test in ("at-most", "over")
            yield say("simple-or-missing", condition=text) if takes_gaps else text

    def shortened(self, codes: IntArray) -> "Rule":
        """Without a condition that another on the same feature implies."""
        rule = self
        for test in self.tests:
            rest = Rule(tuple(other for other in rule.tests if other != test))
            same = Rule(tuple(t for t in rest.tests if t[0].feature == test[0].feature))
            if Rule((test,)).members(codes)[same.members(codes)].all():
                rule = rest
        return rule


def fit_rules(coding: Coding, train: IntArray, targets: FloatArray) -> list[Rule]:
    """Rules of which exactly one holds for any row. They are a small regression tree's leaves."""
    from sklearn.tree import DecisionTreeRegressor

    conditions = [
        Condition(feature, TESTS[test], code)
        for test, feature, code in np.argwhere(coding.allowed[:3]).tolist()
    ]
    if not conditions:
        return [Rule(())]
    codes = coding.codes[train]
    tree = DecisionTreeRegressor(
        max_leaf_nodes=MOST_RULES,
        max_depth=_MOST_CONDITIONS,
        min_samples_leaf=LEAST_ROWS,
        min_impurity_decrease=_WORTH * targets.var(axis=0).mean(),
        random_state=0,
    ).fit(np.column_stack([condition.holds(codes) for condition in conditions]), targets)
    return [rule.shortened(coding.codes) for rule in _leaves(tree.tree_, conditions, 0, Rule(()))]


def _leaves(tree: Any, conditions: list[Condition], node: int, rule: Rule) -> Iterator[Rule]:
    if tree.children_left[node] < 0:
        yield rule
        return
    for child, must in ((tree.children_right[node], True), (tree.children_left[node], False)):
        longer = Rule((*rule.tests, (conditions[tree.feature[node]], must)))
        yield from _leaves(tree, conditions, child, longer)


def linear_terms(rows: RowData, coding: Coding, unused: Container[int]) -> FloatArray:
    """A standardised column for each number, and an indicator for each level and each gap."""
    terms = []
    for at, feature in enumerate(coding.features):
        if at in unused:
            continue
        codes = coding.codes[:, at]
        if feature.scale is None or not coding.allowed[0, at].any():
            terms += [codes == code for code in np.unique(codes)]
            continue
        axis = to_axis(rows.columns[feature.columns[0]], feature.scale)
        known = axis[np.isfinite(axis)]
        terms.append(np.where(np.isfinite(axis), (axis - known.mean()) / known.std(), 0))
        terms += [~np.isfinite(axis)] * (len(known) < len(axis))
    return np.column_stack(terms).astype(np.float64)


def linear_outputs(
    task: Task, terms: FloatArray, train: IntArray, outputs: FloatArray
) -> FloatArray:
    """For all rows. Chances are fitted as soft labels, which gives a logistic model back."""
    from sklearn.linear_model import LogisticRegression, Ridge

    if not task.has_chances:
        return np.reshape(Ridge(0.01).fit(terms[train], outputs).predict(terms), (len(terms), -1))
    rows, classes = np.divmod(np.arange(outputs.size), outputs.shape[1])
    # The weights are scaled so that the penalty does not swamp a rare class.
    weights = outputs.ravel() / max(np.sort(outputs.mean(axis=0))[-2], 1e-9)
    fitted = LogisticRegression(max_iter=1_000).fit(terms[train[rows]], classes, weights.clip(0))
    return np.asarray(fitted.predict_proba(terms))
