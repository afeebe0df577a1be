"""What is common to the forms in which a file can hold a model."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from numpy.typing import NDArray

from ..._trees.readers import Link
from ..._utils.arrays import FloatArray
from .domain import Domain


class Form(ABC):
    """A model as arrays, from which *sums* follow, and a link that turns those into its output.

    Each form has a twin of the same name in `templates/report/js/live`.
    """

    kind: ClassVar[str]
    domain: Domain
    link: Link
    intercept: FloatArray
    #: Whether the model's library adds up in float32, which the page then does too.
    is_single: bool = False

    @abstractmethod
    def arrays(self) -> dict[str, NDArray[Any]]:
        """What goes into the file."""

    @abstractmethod
    def sums(self, numbers: FloatArray) -> FloatArray:
        """The sums of some rows, from nothing but what goes into the file."""

    @abstractmethod
    def cuts(self, column: int) -> FloatArray:
        """The values of a raw column just above which the sums may jump or bend."""

    @abstractmethod
    def tolerance(self, numbers: FloatArray, sums: FloatArray) -> FloatArray:
        """How far rounding can move the outputs of these rows."""
