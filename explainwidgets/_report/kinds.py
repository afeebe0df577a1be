"""What differs in a report between tables, texts and images: one class for each."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from .._language.catalogue import say
from .._language.formats import in_words, show_count
from .._utils.arrays import BoolArray
from .classes import overview_columns
from .models import ReportedModel
from .options import Options
from .overview.drivers import Drivers, drivers, feature_chart, word_chart
from .overview.gallery import galleries
from .overview.sentences import feature_sentences, word_sentences
from .overview.summary import leading_features
from .packing.archive import Archive
from .packing.effects import pack_effects
from .packing.figures import StaticChart
from .packing.media import pack_images, pack_rationales, pack_texts
from .packing.methods import pack_model_charts
from .packing.scores import pack_conditions
from .packing.tables import count_what_if, pack_table, what_if_scores

Models = Sequence[ReportedModel]


class ReportKind(ABC):
    """The defaults suit instances whose parts have no values, and are just left out."""

    #: The overview's second half, in `templates/report/parts`.
    overview: ClassVar[str] = "drivers"
    #: The kind's own controls and sections, in `templates/report/kinds`.
    macros: ClassVar[str] = "media"
    #: Whether contributions may lose digits. Where the page shows p − shift, that could tip over.
    trims_scores: ClassVar[bool] = False
    #: Bytes in the file, measured on data that compresses badly.
    bytes_per_case: ClassVar[float] = 0
    bytes_per_part: ClassVar[float] = 0
    bytes_per_contribution: ClassVar[float] = 10

    @abstractmethod
    def pack_overview(
        self, archive: Archive, models: Models, has_cases: bool
    ) -> Sequence[Drivers | StaticChart]:
        """Store the global explanations, and give each model's opening view."""

    @abstractmethod
    def pack_instances(
        self,
        archive: Archive,
        name: str,
        reported: ReportedModel,
        kept: BoolArray,
        options: Options,
        alone: bool,
    ) -> None:
        """Store the instances as one model sees them."""

    def leading_features(self, reported: ReportedModel) -> list[str]:
        """What the headline says that the model relies on."""
        return []

    def input_facts(self, reported: ReportedModel) -> list[tuple[str, str]]:
        """Lines for the "About" part."""
        return []

    def lacks_what_if(self, reported: ReportedModel) -> bool:
        """Whether what-if needs answers of its own that were not kept."""
        return False

    def count_what_if(self, reported: ReportedModel) -> float:
        """How many such answers there will be, known before anything is explained."""
        return 0


class TableKind(ReportKind):
    macros = "table"
    trims_scores = True
    bytes_per_part = 3.5
    bytes_per_contribution = 4.6

    def pack_overview(self, archive: Archive, models: Models, has_cases: bool) -> list[Drivers]:
        opening = drivers(archive, models, has_cases, feature_chart, feature_sentences)
        pack_model_charts(archive, models, has_cases)
        for at, reported in enumerate(models):
            if reported.live:
                pack_effects(
                    archive, str(at), reported.live, overview_columns(models[0]), has_cases
                )
        return opening

    def pack_instances(
        self,
        archive: Archive,
        name: str,
        reported: ReportedModel,
        kept: BoolArray,
        options: Options,
        alone: bool,
    ) -> None:
        pack_conditions(archive, name, reported)
        pack_table(archive, name, reported, kept, alone)

    def leading_features(self, reported: ReportedModel) -> list[str]:
        return leading_features(reported)

    def input_facts(self, reported: ReportedModel) -> list[tuple[str, str]]:
        labels = reported.instances.part_labels(0)
        facts = [(say("about-features"), show_count(len(labels)))]
        if hidden := [labels[position] for position in sorted(reported.hidden)]:
            facts.append((say("about-hidden"), in_words(hidden)))
        return facts

    def lacks_what_if(self, reported: ReportedModel) -> bool:
        return bool(reported.live) and what_if_scores(reported) is None

    def count_what_if(self, reported: ReportedModel) -> float:
        return count_what_if(reported.live) if reported.live else 0


class TextKind(ReportKind):
    bytes_per_part = 8

    def pack_overview(self, archive: Archive, models: Models, has_cases: bool) -> list[Drivers]:
        return drivers(archive, models, has_cases, word_chart, word_sentences)

    def pack_instances(
        self,
        archive: Archive,
        name: str,
        reported: ReportedModel,
        kept: BoolArray,
        options: Options,
        alone: bool,
    ) -> None:
        pack_texts(archive, name, reported)
        if reported.live:
            pack_rationales(archive, name, reported.live, options.rationales)


class MixedKind(TextKind):
    def pack_instances(
        self,
        archive: Archive,
        name: str,
        reported: ReportedModel,
        kept: BoolArray,
        options: Options,
        alone: bool,
    ) -> None:
        pack_conditions(archive, name, reported)
        pack_texts(archive, name, reported)


class ImageKind(ReportKind):
    overview = "gallery"
    bytes_per_case = 25_000

    def pack_overview(self, archive: Archive, models: Models, has_cases: bool) -> list[StaticChart]:
        return galleries(archive, models) if has_cases else []

    def pack_instances(
        self,
        archive: Archive,
        name: str,
        reported: ReportedModel,
        kept: BoolArray,
        options: Options,
        alone: bool,
    ) -> None:
        pack_images(archive, name, reported)


_KINDS = {"table": TableKind(), "text": TextKind(), "mixed": MixedKind(), "image": ImageKind()}


def kind_of(reported: ReportedModel) -> ReportKind:
    return _KINDS[reported.instances.kind]
