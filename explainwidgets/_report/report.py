"""The public object."""

import datetime as dt
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, cast

import numpy as np

from .._language.catalogue import Catalogue, say
from .._language.formats import printable, show_label
from .._language.scope import in_own_language
from .._methods.registry import Methods, read_methods
from .._study.study import Explainers, Identifiers, Study, StudyOf
from .._utils.files import check_destination, replacing
from .._utils.validation import as_list, counted, listing, suggestion
from .._web.assets import environment
from .analyses import Checks, read_baseline, read_counterfactuals, read_prototypes
from .given import Results, are_results, refuse_for_results, study_of_results
from .live.carrying import carry
from .models import LiveModel, hides_identifiers, live_models, with_hidden
from .options import Options, PathLike, read_masthead, read_template
from .packing.size import check_size
from .page import render
from .privacy import check_anonymous

_OTHER_FORMATS = {".csv", ".docx", ".ipynb", ".pdf", ".png", ".pptx", ".xlsx"}


@in_own_language
class Report:
    """One HTML file that explains a model and each of its predictions, with no network.

    The explaining happens once, when the report is first saved or shown. In the file,
    `#instance=<ID>` opens one case.

    Parameters
    ----------
    explainers : Explainer, Explanations or mapping
        A mapping from model name to either compares models. `Explanations`, as from `load`, take
        no X, and their report leaves out what needs the model.
    X : table, texts or images
        The cases. The file may take up to 100 MB: about 350,000 cases of 30 features.
    y : array-like, optional
        Their actual outcomes, with None where one is unknown.
    methods : str, options or list, default "difference"
        As `Explainer.explain` takes them. The report opens with the first.
    id_column : column, optional
        The column of X that names the cases, which need not be a feature. By default, the index.
    decision_threshold : float, optional
        Of two classes, the chance from which the explainer's target class (by default the
        second) is predicted. By default each explainer's own.
    costs : dict, optional
        What one mistake costs, as for `performance`. Readers can enter costs of their own.
    baseline : table, optional
        At least 30 earlier rows. The overview then says what has changed, as `contrast` does.
    title, description : str, optional
        Plain text. A blank line in the description starts a paragraph.
    logo : path, optional
        A PNG, JPEG or SVG file.
    date : date or str, optional
        Without one, the report has no date, and the same input always gives the same bytes.
    notes : str or list of str, optional
        Sentences for the "About" part.
    hide : list of columns, optional
        Columns, groups or the index's name, whose values stay out of the file. Their
        contributions are still shown, and can hint at the value.
    cases : bool, default True
        False leaves out every case, and every group of under five. X may then be of any size.
    live : bool, default False
        Puts the model into the file, so that readers can change any values of a case, or enter a
        new one. It is for tree and linear models of a table. Anyone who has the file then has
        the model, and a deep forest remembers its training rows.
    checks : True, dict or result of `audit`, optional
        Adds a "Checks" part. A dict holds options of `audit`.
    counterfactuals : dict, optional
        Options of `counterfactuals`, which must include `fixed`. Each case then lists changes
        with which the model would decide otherwise.
    prototypes : bool or dict, default False
        Adds typical and unusual *reference* cases. A dict holds options of `prototypes`.
    rationales : bool, optional
        Whether to show the few words of each text that alone keep its prediction, which asks the
        model about up to 300 more texts. By default they are shown for up to 2,000 texts, unless
        the model is a neural network.
    template : path, optional
        A Jinja file that extends "report/page.html" and overrides some of its blocks.

    Examples
    --------
    >>> import explainwidgets as ew
    >>> from sklearn.tree import DecisionTreeClassifier
    >>> X, y = ew.datasets.boolean()
    >>> explainer = ew.Explainer(DecisionTreeClassifier().fit(X, y), X)
    >>> report = ew.Report(explainer, X, y, title="Four switches")
    >>> "<title>Four switches</title>" in report.to_html()
    True
    """

    def __init__(
        self,
        explainers: Explainers | Results,
        X: Any = None,
        y: Any = None,
        *,
        methods: Methods = "difference",
        id_column: Hashable = None,
        decision_threshold: float | None = None,
        costs: Mapping[str, float] | None = None,
        baseline: Any = None,
        title: str | None = None,
        description: str | None = None,
        logo: PathLike | None = None,
        date: dt.date | str | None = None,
        notes: str | Iterable[str] = (),
        hide: Iterable[Hashable] = (),
        cases: bool = True,
        live: bool = False,
        checks: Any = None,
        counterfactuals: Mapping[str, Any] | None = None,
        prototypes: bool | Mapping[str, Any] = False,
        rationales: bool | None = None,
        template: PathLike | None = None,
    ) -> None:
        if not isinstance(cases, bool | np.bool_):
            raise TypeError(
                f"cases must be True or False, but is {cases!r}. To pick some, slice X."
            )
        if not isinstance(live, bool | np.bool_):
            raise TypeError(f"live must be True or False, but is {live!r}.")
        hide = as_list(hide)
        if live and hide:
            raise ValueError(
                "live=True cannot go with hide: the page needs every value of a case to work out "
                "the model's answer. Leave one of them out, or list nobody with cases=False."
            )
        study: StudyOf[Any]
        at_hand: list[LiveModel] = []
        if are_results(explainers):
            extras = {"checks": checks, "counterfactuals": counterfactuals}
            extras |= {"prototypes": prototypes, "rationales": rationales, "baseline": baseline}
            asked = {name: _is_asked(option) for name, option in extras.items()} | {"live": live}
            refuse_for_results({"X": X is not None, "methods": methods != "difference", **asked})
            study = study_of_results(explainers, y, id_column, decision_threshold, costs)
        elif X is None:
            raise TypeError("Report needs the cases as X, unless it is given Explanations.")
        else:
            study = Study.read(
                cast(Explainers, explainers),
                X,
                y,
                id_column=id_column,
                decision_threshold=decision_threshold,
                costs=costs,
            )
            at_hand = live_models(study, read_methods(methods))
        self._models = with_hidden(at_hand or [*study.models.values()], study, hide)
        first = self._models[0]
        self._hides_ids = hides_identifiers(first, id_column)
        self._ids = study.ids
        # Where an ID is a feature too, its typical value and its intervals are other cases' IDs.
        self._id_names = [n for n in (id_column, *first.instances.index.names) if n is not None]
        if cases:
            check_size(self._models, live)
        else:
            check_anonymous(first.outcomes, shows_prototypes=_is_asked(prototypes))
            self._models = [reported.hiding(self._id_names) for reported in self._models]
        has_cases = bool(cases)
        # A lone explainer goes by its model's class, which means nothing to a reader.
        names = [reported.name for reported in self._models] if study.is_named else []
        checker = Checks(checks, study) if _is_asked(checks) else None
        self._options = Options(
            masthead=read_masthead(title, names, description, logo, date, notes),
            target=printable(y.name) if isinstance(getattr(y, "name", None), str) else "",
            cases=has_cases,
            costs=study.costs,
            rationales=rationales,
            checks=checker,
            counterfactuals=read_counterfactuals(
                counterfactuals, at_hand, study, has_cases, checker
            )
            if _is_asked(counterfactuals)
            else None,
            prototypes=read_prototypes(prototypes, at_hand) if _is_asked(prototypes) else None,
            baselines={} if baseline is None else read_baseline(baseline, at_hand),
            template=read_template(template),
            carried=carry([m.live for m in self._models if m.live], has_cases) if live else {},
        )

    def to_html(self, *, instance: Hashable = None) -> str:
        """The whole file, as text.

        Parameters
        ----------
        instance : label, optional
            One case's ID, for a file about that case alone, with nobody else's data. It is
            your own ID, also where `hide` keeps those out of the file. Such a file never
            carries the model.
        """
        if instance is None:
            return self._html
        position = self._position(instance)
        models = [s.take(np.array([position])).hiding(self._id_names) for s in self._models]
        label = say("value-hidden") if self._hides_ids else self._ids.labels[position]
        ids = Identifiers(self._ids.heading, [label])
        return render(models, ids, replace(self._options, carried={}), alone=True)

    def save(self, path: PathLike, *, instance: Hashable = None) -> Path:
        """Write the file, whole or not at all, and return its path.

        Parameters
        ----------
        path : path
        instance : label, optional
            As for `to_html`.
        """
        target = check_destination(path)
        if target.suffix.lower() in _OTHER_FORMATS:
            raise ValueError(
                f"A report is an HTML file, so it cannot be saved as {target.name}. End the name "
                "in .html. For a PDF, open that in a browser and print it."
            )
        content = self.to_html(instance=instance).encode()
        with replacing(target) as draft:
            draft.write_bytes(content)
        return target

    @property
    def _language(self) -> Catalogue:
        return self._models[0].task.language

    def __repr__(self) -> str:
        title = self._options.masthead.title
        return f"<Report {title!r} on {counted(len(self._ids.labels), 'case')}>"

    def _repr_html_(self) -> str:
        frame = environment().get_template("report/frame.html")
        return frame.render(title=self._options.masthead.title, page=self._html)

    @cached_property
    def _html(self) -> str:
        ids = self._ids
        if self._hides_ids:
            # Not "Case 5", which a reader would take for the case whose ID is 5.
            ids = Identifiers(
                say("case-row-heading"),
                [str(number + 1) for number in range(len(ids.labels))],
                True,
            )
        return render(self._models, ids, self._options, alone=False)

    def _position(self, label: Hashable) -> int:
        wanted = show_label(label)
        found = [at for at, own in enumerate(self._ids.labels) if own == wanted]
        if not found:
            known = self._ids.labels
            raise ValueError(
                f"No cases have the ID {wanted!r}. The IDs are {listing(known, 5)}."
                + suggestion(wanted, known[:10_000])
            )
        if len(found) > 1:
            raise ValueError(
                f"{len(found)} cases have the ID {wanted!r}, at positions {listing(found, 5)}, but "
                "a file about one case needs exactly one. Give X and y a unique index."
            )
        return found[0]


def _is_asked(option: object) -> bool:
    return option is not None and option is not False
