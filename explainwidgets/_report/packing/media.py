"""Texts and images, for the page to colour part by part."""

from collections.abc import Iterable

import numpy as np

from ..._analysis.own_rationale import own_rationales
from ..._analysis.rationale import rationales
from ..._charts.media.images import image_data
from ..._language.catalogue import say
from ..._parallel.progress import within_seconds
from ..models import EXTRA_SECONDS, LiveModel, ReportedModel
from .archive import Archive
from .scores import pack_lines
from .texts import TextCoder

#: Texts are stored so many to a block.
TEXTS_PER_BLOCK = 200
#: Rationales are found for up to so many texts, with so many model inputs for each.
RATIONALE_TEXTS = 2_000
RATIONALE_BUDGET = 300


def _pack_parts(archive: Archive, name: str, reported: ReportedModel) -> None:
    instances = reported.instances
    positions = range(len(instances))
    archive.add_array(f"{name}/offsets", instances.offsets)

    def values(position: int) -> list[str]:
        own = enumerate(instances.part_texts(position))
        return [say("value-hidden") if part in reported.hidden else text for part, text in own]

    for what, read in [("labels", instances.part_labels), ("values", values)]:
        texts = TextCoder()
        coded = texts.listed(text for position in positions for text in read(position))
        texts.write(archive, f"{name}/{what}", [coded])


def pack_images(archive: Archive, name: str, reported: ReportedModel) -> None:
    _pack_parts(archive, name, reported)
    for position in range(len(reported.instances)):
        archive.add_json(f"{name}/images/{position}", image_data(reported.instances, position))


def pack_texts(archive: Archive, name: str, reported: ReportedModel) -> None:
    _pack_parts(archive, name, reported)
    instances, positions = reported.instances, range(len(reported.instances))
    for block, start in enumerate(positions[::TEXTS_PER_BLOCK]):
        pieces = [
            instances.pieces(at, reported.hidden) for at in positions[start:][:TEXTS_PER_BLOCK]
        ]
        archive.add_json(f"{name}/pieces/{block}", pieces)


def pack_rationales(archive: Archive, name: str, reported: LiveModel, wanted: bool | None) -> None:
    """Store each text's rationale if it is `wanted`, or by default where that costs little."""
    model, texts = reported.engine.model, reported.instances
    if wanted is not False:
        pack_lines(archive, f"{name}/own-rationales", own_rationales(model, texts))
    steps: Iterable[slice] = [slice(None)]
    if wanted is None:
        wanted = model.network is None and len(texts) <= RATIONALE_TEXTS
        steps = within_seconds(EXTRA_SECONDS, len(texts), RATIONALE_BUDGET, model.speed)
    if not wanted:
        return
    found: list[str] = []
    with reported.engine.busy("Finding rationales"):
        for some in (texts.take(np.arange(len(texts))[step]) for step in steps):
            extracts = rationales(model, some, budget=RATIONALE_BUDGET, task=reported.task)
            found += [one.describe() for one in extracts]
    if len(found) < len(texts):
        reported.shortened.append(
            say("about-few-rationales", done=len(found), n=len(texts), seconds=EXTRA_SECONDS)
        )
    pack_lines(archive, f"{name}/rationales", [*found, *[""] * (len(texts) - len(found))])
