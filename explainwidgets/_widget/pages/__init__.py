"""The explorer's tabs."""

import numpy as np

from ..kinds import kind_of
from ..scene import Scene
from .base import Page
from .case import CasePage
from .checks import ChecksPage
from .compare import ComparePage
from .contrast import ContrastPage
from .feedback import FeedbackPage
from .gallery import GalleryPage
from .methods import MethodsPage
from .model import FeaturesPage, WordsPage
from .performance import PerformancePage
from .similar import SimilarPage
from .what_if import WhatIfPage

#: The tabs that only some kinds of input have.
KIND_PAGES: dict[str, type[Page]] = {
    "similar": SimilarPage,
    "features": FeaturesPage,
    "contrast": ContrastPage,
    "words": WordsPage,
    "gallery": GalleryPage,
}


def pages_for(scene: Scene, teaches: bool) -> tuple[list[type[Page]], list[type[Page]]]:
    """The tabs that these models and this kind of input have: the main ones, and the others.

    `teaches` says that the user came prepared to retrain.
    """
    pages: list[type[Page]] = [
        CasePage,
        WhatIfPage,
        *(KIND_PAGES[key] for key in kind_of(scene.store.instances).pages),
        *([] if np.isnan(scene.store.outcomes).all() else [PerformancePage]),
        *([ComparePage] if len(scene.stores) > 1 else []),
        *([MethodsPage] if len(scene.methods) > 1 else []),
        ChecksPage,
        *([FeedbackPage] if scene.store.engine.model.is_supervised else []),
    ]
    minor = {
        SimilarPage,
        ContrastPage,
        MethodsPage,
        ChecksPage,
        *([] if teaches else [FeedbackPage]),
    }
    return [page for page in pages if page not in minor], [page for page in pages if page in minor]
