"""What a notebook keeps of an explorer: the live view, and a picture for where it cannot run."""

from typing import Any
from zlib import crc32

from IPython.display import publish_display_data

from .._language.catalogue import say
from .._results.reasons import describe
from .._web.assets import environment
from .._web.notebook import picture_bundle
from .pages.case import CasePage
from .scene import Scene
from .status import error_text

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def live_output(view: dict[str, Any], page: CasePage, scene: Scene) -> tuple[Any, Any]:
    """A mime bundle with the view and a still of its first tab, and the metadata for exporters."""
    try:
        one = scene.one
    except ValueError as error:
        still = {"text/plain": error_text(error)}
    else:
        words = describe(one, scene.column, scene.evaluator)
        text = f"{say('widget-case', id=scene.label)}. {words}"
        still = picture_bundle(page.figure(scene, wait=False), text)
    marker = {
        "panel": page.panel.model_id,
        "content": page.panel.content,
        "language": page.panel.language,
    }
    return {WIDGET_VIEW: view, **still}, {"explainwidgets": {"explorer": marker}}


def publish(data: dict[str, Any], metadata: dict[str, Any], model_id: str) -> None:
    """Display the bundle, and then its picture again, hidden for as long as the view is alive.

    A reopened JupyterLab reports the missing widget, and shows nothing else from its bundle.
    """
    publish_display_data(data, metadata)  # type: ignore[no-untyped-call]
    if "image/png" in data:
        template = environment().get_template("widget/stand_in.html")
        png = data["image/png"]
        # One explorer can be displayed many times, each with another picture.
        still = f"{model_id}-{crc32(png.encode()):x}"
        html = template.render(id=model_id, still=still, png=png, text=data["text/plain"])
        marker = {"explainwidgets": {"stand_in": True}}
        publish_display_data({"text/html": html}, marker)  # type: ignore[no-untyped-call]
