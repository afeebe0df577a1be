"""Images: regions are the parts."""

from .options import Images
from .pictures import SegmentedImages

__all__ = ["Images", "SegmentedImages"]
