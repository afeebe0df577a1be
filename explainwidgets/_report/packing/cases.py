"""Everything that the page needs to list the cases and to show each one."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..._analysis.expectations import contrary_caveats
from ..._charts.case.instance import instance_template
from ..._language.catalogue import say
from ..._study.lists import case_lists
from ..._study.study import Identifiers
from ..analyses import pack_counterfactuals
from ..classes import kept_classes
from ..kinds import kind_of
from ..models import ReportedModel
from ..options import Options
from .archive import Archive
from .figures import pack_spec
from .methods import pack_case_charts
from .pairs import pack_pairs
from .reasons import pack_reasons
from .scores import pack_lines, pack_scores


def pack_cases(
    archive: Archive,
    models: Sequence[ReportedModel],
    ids: Identifiers,
    options: Options,
    alone: bool,
) -> None:
    archive.add_json("ids", ids.labels)
    pack_spec(archive, instance_template)
    if models[0].predictions.labelled.any():
        archive.add_array("outcomes", models[0].outcomes)
    kept, kind = kept_classes(models), kind_of(models[0])
    pack_case_charts(archive, models, kept)
    for model, reported in enumerate(models):
        name = str(model)
        outputs = np.where(kept, reported.predictions.outputs, -np.inf)
        archive.add_array(f"{name}/predictions", outputs)
        lists = [] if alone else case_lists(reported.predictions, [s.predictions for s in models])
        titled = [(own.key, own.title, own.members) for own in lists]
        for number, (key, segment) in enumerate(reported.segments.items(), 1):
            titled.append((key, say("segment-list", number=str(number)), segment.members))
        archive.add_json(f"{name}/lists", [[key, title] for key, title, _ in titled])
        for key, _, members in titled:
            archive.add_array(f"{name}/lists/{key}", members)
        for method, results in reported.results.items():
            scores, trims = results.scores, kind.trims_scores
            pack_scores(archive, f"{name}/{method}", scores, scores.sizes, kept, trims)
            pack_reasons(archive, f"{name}/{method}", reported, method, kept, trims)
        kind.pack_instances(archive, name, reported, kept, options, alone)
        pack_lines(archive, f"{name}/caveats", _caveats(reported, options))
        if reported.live:
            pack_pairs(archive, name, reported.live)
        if reported.live and options.counterfactuals is not None:
            arguments, carried = options.counterfactuals, options.carried.get(reported.name)
            pack_counterfactuals(archive, name, reported.live, arguments, alone, carried)


def _caveats(reported: ReportedModel, options: Options) -> Iterator[str]:
    """What each case's page must say, whichever method it shows."""
    contrary: list[list[str]] = [[]] * len(reported.instances)
    if options.checks and (live := reported.live):
        # Which way a feature goes in a case could give away its hidden value.
        hidden = reported.hidden_names
        expected = {k: way for k, way in options.checks.expected.items() if k not in hidden}
        contrary = contrary_caveats(live.engine, live.instances, expected)
    for at, own in enumerate(contrary):
        yield "\n".join([*map(str, reported.instances.caveats(at, reported.hidden)), *own])
