"""How large a report will be, judged before anything is explained."""

from collections.abc import Sequence

from ..._methods.difference.options import WHAT_IF_INSTANCES, PredictionDifference
from ..classes import LIKELIEST, MOST_CLASSES
from ..models import ReportedModel

#: Past this, browsers take many seconds and a gigabyte of memory to open the file.
MAX_BYTES = 100_000_000

# Bytes in the file, measured on data that compresses badly.
_PER_VALUE = 3.5
_PER_WORD = 8
_PER_CONTRIBUTION = 4.6
_PER_PREDICTION = 10
_PER_WHAT_IF = 1.0
_PER_IMAGE = 25_000


def check_size(subjects: Sequence[ReportedModel]) -> None:
    """Refuse cases that would make the file too large to open."""
    size = estimated_bytes(subjects)
    if size > MAX_BYTES:
        n_cases = len(subjects[0].instances)
        fitting = int(float(f"{0.95 * n_cases * MAX_BYTES / size:.2g}"))
        raise ValueError(
            f"A report on these {n_cases:,} cases would take about {size / 1e6:,.0f} MB, but the "
            f"limit is {MAX_BYTES / 1e6:.0f} MB. Pass a sample of up to {fitting:,} cases, or "
            "cases=False for the overview alone."
        )


def estimated_bytes(subjects: Sequence[ReportedModel]) -> float:
    shared = subjects[0].instances
    per_part = _PER_WORD if shared.kind == "text" else _PER_VALUE
    values = _PER_IMAGE * len(shared) if shared.kind == "image" else per_part * shared.sizes.sum()
    return float(values + sum(map(_model_bytes, subjects)))


def _model_bytes(subject: ReportedModel) -> float:
    instances, n_columns = subject.instances, len(subject.task.labels)
    n_columns = n_columns if n_columns <= MOST_CLASSES else LIKELIEST + 2
    stored = 1 if n_columns == 2 else n_columns  # One of two classes mirrors the other.
    size = _PER_PREDICTION * len(instances) * n_columns
    per_number = _PER_CONTRIBUTION if instances.kind == "table" else _PER_PREDICTION
    per_array = per_number * int(instances.sizes.sum()) * stored
    what_if = 0.0
    for method in subject.methods.values():
        if not isinstance(method, PredictionDifference):
            size += int(per_array * len(method._evaluators(subject.engine.context)))
            continue
        size += int(per_array)
        keeps = len(instances) <= WHAT_IF_INSTANCES if method.what_if is None else method.what_if
        if keeps and instances.kind == "table":
            what_if = len(instances) * instances.trials_per_instance(method.forget) * stored
    return size + what_if * (_PER_VALUE if subject.task.is_regression else _PER_WHAT_IF)
