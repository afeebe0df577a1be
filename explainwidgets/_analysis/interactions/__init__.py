"""Features that matter together: the blind spot of forgetting one at a time."""

from .api import find_groups, interactions, search_cost
from .groups import FeatureGroups

__all__ = ["FeatureGroups", "find_groups", "interactions", "search_cost"]
