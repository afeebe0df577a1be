"""Functions from results to ordinary Altair charts."""

from ._charts.api import instance, model
from ._charts.media.gallery import gallery
from ._charts.shapley_api import agreement, beeswarm, dependence, force, importance, waterfall

__all__ = [
    "agreement",
    "beeswarm",
    "dependence",
    "force",
    "gallery",
    "importance",
    "instance",
    "model",
    "waterfall",
]
