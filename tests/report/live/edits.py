"""Random edits, as an address spells them and as rows for the real model."""

import json

import numpy as np
import pandas as pd
from numpy.testing import assert_allclose

import explainwidgets as ew

N_CASES = 20

# From the texts of an address to the model's outputs, as the editor goes, but without drawing.
_ANSWERS = """async ([model, text]) => {
  const own = await modules["report/js/live/model.js"].carried(model);
  const { rowsOf } = modules["report/js/live/edits.js"];
  const answers = [];
  for (const [position, edits] of JSON.parse(text)) {
    const { after, problems } = await rowsOf(own, { position, edits: new Map(edits) });
    if (problems.length) throw new Error(`${JSON.stringify(edits)}: ${problems}`);
    answers.push(own.at(after).prediction);
  }
  return JSON.stringify(answers);
}"""


def live_report(models, X, **options):
    """A report on the first rows of X, for a model or a dict of them."""
    if isinstance(models, dict):
        explainers = {name: ew.Explainer(one, X, progress=False) for name, one in models.items()}
    else:
        explainers = ew.Explainer(models, X, progress=False)
    return ew.Report(explainers, X[:N_CASES], live=True, **options)


def spelt(value):
    if pd.isna(value):
        return ""
    return value.isoformat() if isinstance(value, pd.Timestamp) else str(value)


def random_rows(X, count, gaps=(), low=-np.inf, seed=0):
    """The first rows of X in turn, with about half of their values replaced.

    A number becomes another row's, one near that, a round one, 0, or one far out, but none under
    `low`. The columns named in `gaps` also get gaps.
    """
    rng = np.random.default_rng(seed)
    rows = X.iloc[np.arange(count) % N_CASES].reset_index(drop=True)
    for name, column in X.items():
        new = column.dropna().sample(count, replace=True, random_state=rng).reset_index(drop=True)
        if column.dtype.kind in "if":
            known = new.to_numpy(dtype=float)
            near = known + rng.normal(size=count) * known.std()
            ways = [known, known, near, near, near.round(), near.round(1), 0 * near, 1e3 * near]
            numbers = np.choose(rng.integers(len(ways), size=count), ways).clip(low)
            dtype = column.dtype if column.dtype.kind == "f" else float
            new, rows[name] = pd.Series(numbers).astype(dtype), rows[name].astype(dtype)
        if name in gaps:
            new = new.mask(rng.random(count) < 0.15)
        rows[name] = rows[name].mask(rng.random(count) < 0.5, new)
    return rows


def page_answers(reader, X, rows, model=0):
    """What the page answers if the cases, in turn, are edited into these rows."""
    own, new = (
        [[*map(spelt, row)] for row in f.astype(object).values] for f in (X[:N_CASES], rows)
    )
    asked = []
    for number, texts in enumerate(new):
        triples = zip(map(str, X), own[number % N_CASES], texts, strict=True)
        asked.append([number % N_CASES, [[key, text] for key, old, text in triples if text != old]])
    return np.array(json.loads(reader.page.evaluate(_ANSWERS, [model, json.dumps(asked)])))


def real_answers(model, rows):
    if hasattr(model, "predict_proba"):
        return model.predict_proba(rows)
    if hasattr(model, "decision_function"):
        scores = model.decision_function(rows)
        return scores if scores.ndim == 2 else np.column_stack([-scores, scores])
    return model.predict(rows)[:, None]


def assert_same_answers(read, models, X, rows, tolerances=None):
    """`models` is a dict, which one report compares. `tolerances` names those that are rough."""
    reader = read(live_report(models, X), "#about", unfolds=False)
    assert reader.page.evaluate("modules['report/js/live/model.js'].isSound()")
    for number, (name, model) in enumerate(models.items()):
        expected, tolerance = real_answers(model, rows), (tolerances or {}).get(name, 1e-9)
        assert np.ptp(expected, axis=0).all(), f"{name} ignores the edits"
        found = page_answers(reader, X, rows, number)
        assert_allclose(found, expected, rtol=tolerance, atol=tolerance, err_msg=name)
