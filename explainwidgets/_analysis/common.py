"""What the analyses of tables share."""

from collections.abc import Hashable

from .._engine import Engine
from .._inputs.table.rows import BoundTable
from .._inputs.table.space import TableSpace
from .._utils.validation import check_choice


def table_space(engine: Engine, function: str) -> TableSpace:
    """The reference table, for a public function that needs one."""
    if not isinstance(engine.space, TableSpace):
        raise TypeError(
            f"{function} is for tables, but this Explainer is for texts or images. A Table "
            "without `text` takes each text as one value."
        )
    return engine.space


def feature_number(space: BoundTable, name: Hashable, option: str) -> int:
    """The feature that a user means by a column or a group."""
    numbers: dict[Hashable, int] = dict(
        zip(space.frame.columns, space.feature_of_column.tolist(), strict=True)
    )
    numbers |= {feature.name: number for number, feature in enumerate(space.features)}
    check_choice(f"column in {option}:", name, numbers)
    return numbers[name]
