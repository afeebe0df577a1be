"""The public surface is what `public_surface.txt` says. Lines may be added to it, but not removed.

After a deliberate addition, rewrite the file with `python -m tests.project.test_public_surface`.
"""

import inspect
import re
from pathlib import Path

import typer
from sklearn.tree import DecisionTreeClassifier

import explainwidgets as ew
from explainwidgets._cli.app import app
from tests.support import ROOT, loans, pipeline

PINNED = Path(__file__).with_name("public_surface.txt")


def signature(function):
    """Names, kinds and defaults. Annotations print differently from one Python to the next."""
    parameters = inspect.signature(function).parameters.values()
    bare = [one.replace(annotation=one.empty) for one in parameters if one.name != "self"]
    return str(inspect.Signature(bare))


def members(name, kind):
    """What this package defines on a class, and not what a widget inherits."""
    ours = [parent for parent in kind.__mro__ if parent.__module__.startswith("explainwidgets")]
    names = {key for parent in ours for key in [*vars(parent), *inspect.get_annotations(parent)]}
    # scikit-learn adds a set_…_request method to each estimator.
    for key in sorted(key for key in names if not re.match(r"_|set_\w+_request", key)):
        member = getattr(kind, key, None)
        is_called = inspect.isfunction(member) or inspect.ismethod(member)
        yield f"{name}.{key}{signature(member) if is_called else ''}"


def names(module, prefix=""):
    for name in module.__all__:
        value = getattr(module, name)
        if inspect.ismodule(value):
            yield from names(value, f"{name}.")
        elif inspect.isclass(value):
            if value not in (ew.Explanation, ew.Explanations):  # Users never construct these.
                yield name + signature(value.__init__)
            yield from members(name, value)
        else:
            yield prefix + name + signature(value)


def results():
    """The members of the analyses' results, and the columns of every frame."""
    X, y = loans(200)
    explainer = ew.Explainer(pipeline(DecisionTreeClassifier(max_depth=3)).fit(X, y), X)
    explained = explainer.explain(X[:5])
    audit = ew.audit(
        explainer, X, y, sensitive=["job"], sanity=True, max_instances=20, expected={"months": "up"}
    )
    found, typical = ew.counterfactuals(explainer, X[:1]), ew.prototypes(explainer)
    lengths = ew.Explainer(lambda texts: [len(text) for text in texts], ew.Text())
    returned = {"audit": audit, "counterfactuals": found, "prototypes": typical}
    returned["performance"] = scored = ew.performance(explainer, X, y)
    returned["effects"] = shapes = ew.effects(explainer, X[:5], features="job")
    returned["segments"] = weak = ew.segments(explainer, X, y)
    returned["contrast"] = gap = ew.contrast(explainer, X[:20], X[20:40])
    notes = ew.Feedback().ignore("job")
    returned["Feedback.compare"] = review = notes.compare(explainer, explainer, X[:5], y_train=y)
    for name, result in (returned | {"rationale": ew.rationale(lengths, "a b")}).items():
        yield from members(f"{name}()", type(result))
    frames = {
        "Explanations.to_frame()": explained.to_frame(),
        "Explanations.summary()": explained.summary(),
        "Explanations.reasons()": explained.reasons(),
        "performance().scores": scored.scores,
        "performance().thresholds": scored.thresholds,
        "performance().classes": scored.classes,
        "effects().curves": shapes.curves,
        "effects().cases": shapes.cases,
        "segments().table": weak.table,
        "contrast().shifts": gap.shifts,
        "Feedback.notes": notes.notes,
        "Feedback.compare().reliance": review.reliance,
        "Feedback.compare().cases": review.cases,
        "summarize()": ew.summarize([explained]),
        "interactions()": ew.interactions(explainer, X[:1]),
        "interactions(order=3)": ew.interactions(explainer, X[:1], order=3),
        "counterfactuals().changes": found.changes,
        "prototypes().roles": typical.roles,
        "audit().findings": audit.findings,
        **{f"audit().evidence[{key!r}]": frame for key, frame in sorted(audit.evidence.items())},
    }
    slope = ew.Gradients(gradient=lambda rows: 0 * rows + 1)
    total = ew.Explainer(lambda rows: rows.sum(axis=1), X[["noise"]])
    for method in ("difference", "shapley", "lime", slope):
        one = total.explain(X[:1], method)
        frames[f"Explanations.diagnostics() of {one.method}"] = one.diagnostics()
    for name, frame in frames.items():
        yield f"{name}: {', '.join(frame.columns)}".rstrip()


def flags():
    for name, command in sorted(typer.main.get_command(app).commands.items()):
        yield from sorted(f"explainwidgets {name} {' '.join(one.opts)}" for one in command.params)


def blocks():
    page = (ROOT / "templates/report/page.html").read_text(encoding="utf-8")
    return sorted(f"report/page.html block {name}" for name in re.findall(r"% block (\w+)", page))


def surface():
    return [*names(ew), *results(), *flags(), *blocks()]


def test_the_public_surface_is_the_pinned_one():
    assert surface() == PINNED.read_text(encoding="utf-8").splitlines()


def test_the_api_page_names_every_public_function_and_class():
    page = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    public = [*ew.__all__, *ew.charts.__all__, *ew.datasets.__all__]
    assert [name for name in public if not re.search(rf"[`.]{name}\b", page)] == []


if __name__ == "__main__":
    PINNED.write_text("\n".join(surface()) + "\n", encoding="utf-8", newline="\n")
