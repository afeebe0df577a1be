"""Everything that the page needs to list the cases and to show each one."""

from collections.abc import Sequence

import numpy as np

from ..._charts.case.instance import instance_template
from ..._study.lists import case_lists
from ..._study.study import Identifiers
from ..analyses import pack_counterfactuals
from ..classes import kept_classes
from ..models import ReportedModel
from ..options import Options
from .archive import Archive
from .figures import pack_spec
from .media import pack_media, pack_rationales
from .methods import pack_case_charts
from .pairs import pack_pairs
from .scores import pack_lines, pack_scores
from .tables import pack_table


def pack_cases(
    archive: Archive,
    subjects: Sequence[ReportedModel],
    ids: Identifiers,
    options: Options,
    alone: bool,
) -> None:
    archive.add_json("ids", ids.labels)
    pack_spec(archive, instance_template)
    if subjects[0].predictions.labelled.any():
        archive.add_array("outcomes", subjects[0].outcomes)
    pack_case_charts(archive, subjects)
    kept = kept_classes(subjects)
    for model, subject in enumerate(subjects):
        name = str(model)
        archive.add_array(f"{name}/predictions", np.where(kept, subject.predictions.outputs, -1.0))
        lists = [] if alone else case_lists(subject.predictions, [s.predictions for s in subjects])
        counts = [[own.key, own.title, int(own.members.sum())] for own in lists]
        archive.add_json(f"{name}/lists", counts)
        for own in lists:
            archive.add_array(f"{name}/lists/{own.key}", own.members)
        for method in subject.methods:
            pack_scores(archive, f"{name}/{method}", subject, method, kept)
        if subject.instances.kind == "table":
            pack_table(archive, name, subject, kept, alone)
        else:
            pack_media(archive, name, subject)
        caveats = (subject.instances.caveats(at, subject.hidden) for at in range(len(kept)))
        pack_lines(archive, f"{name}/caveats", ("\n".join(map(str, own)) for own in caveats))
        pack_pairs(archive, name, subject)
        if subject.instances.kind == "text":
            pack_rationales(archive, name, subject, options.rationales)
        if options.counterfactuals is not None:
            pack_counterfactuals(archive, name, subject, options.counterfactuals, alone)
