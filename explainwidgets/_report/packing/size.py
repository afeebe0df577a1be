"""How large a report will be, judged before anything is explained."""

from collections.abc import Sequence

from ..classes import LIKELIEST, MOST_CLASSES
from ..kinds import kind_of
from ..models import ReportedModel

#: Past this, browsers take many seconds and a gigabyte of memory to open the file.
MAX_BYTES = 100_000_000

# Bytes in the file, measured on data that compresses badly.
_PER_VALUE = 3.5
_PER_PREDICTION = 10
_PER_WHAT_IF = 1.0
_PER_EXACT_VALUE = 10


def check_size(models: Sequence[ReportedModel], is_live: bool) -> None:
    """Refuse cases that would make the file too large to open."""
    size = estimated_bytes(models)
    size += is_live * _PER_EXACT_VALUE * sum(int(m.instances.sizes.sum()) for m in models)
    if size > MAX_BYTES:
        n_cases = len(models[0].instances)
        fitting = int(float(f"{0.95 * n_cases * MAX_BYTES / size:.2g}"))
        raise ValueError(
            f"A report on these {n_cases:,} cases would take about {size / 1e6:,.0f} MB, but the "
            f"limit is {MAX_BYTES / 1e6:.0f} MB. Pass a sample of up to {fitting:,} cases, or "
            "cases=False for the overview alone."
        )


def estimated_bytes(models: Sequence[ReportedModel]) -> float:
    shared, kind = models[0].instances, kind_of(models[0])
    values = kind.bytes_per_case * len(shared) + kind.bytes_per_part * shared.sizes.sum()
    return float(values + sum(map(_model_bytes, models)))


def _model_bytes(reported: ReportedModel) -> float:
    instances, n_columns = reported.instances, len(reported.task.labels)
    n_columns = n_columns if n_columns <= MOST_CLASSES else LIKELIEST + 2
    stored = 1 if n_columns == 2 else n_columns  # One of two classes mirrors the other.
    size = _PER_PREDICTION * len(instances) * n_columns
    kind = kind_of(reported)
    per_array = kind.bytes_per_contribution * int(instances.sizes.sum()) * stored
    size += int(per_array * sum(reported.scales))
    what_if = kind.count_what_if(reported) * stored
    return size + what_if * (_PER_WHAT_IF if reported.task.has_chances else _PER_VALUE)
