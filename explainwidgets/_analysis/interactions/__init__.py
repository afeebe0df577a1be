"""Features that matter together: the blind spot of forgetting one at a time."""

from .api import find_groups, interactions, search_cost
from .groups import Groups

__all__ = ["Groups", "find_groups", "interactions", "search_cost"]
