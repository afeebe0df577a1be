"""The nbconvert exporter."""

import json
from typing import Any

from bs4 import BeautifulSoup
from jinja2 import pass_context
from nbconvert import HTMLExporter
from nbconvert.preprocessors import CoalesceStreamsPreprocessor
from nbformat import NotebookNode
from traitlets import default

from .._language.catalogue import ENGLISH, say, using_catalogue
from .._web.assets import TEMPLATES, asset
from .._web.bundle import vega_bundle, vega_notice
from .._web.scripts import inline, linked, messages_of
from .maths import render_markdown
from .outputs import make_offline, notice

#: Attributes through which an element loads something.
_SOURCES = {
    **dict.fromkeys(["img", "script", "iframe", "video", "audio", "source", "embed"], "src"),
    "object": "data",
    "link": "href",
}


class OfflineExporter(HTMLExporter):
    """Export a notebook, with its explorers, reports and Altair charts, to one offline file."""

    export_from_notebook = "Offline HTML (explainwidgets)"
    _language = ENGLISH

    @default("template_file")
    def _template_file_default(self) -> str:
        return "offline_notebook.html.j2"

    @default("extra_template_paths")
    def _extra_template_paths_default(self) -> list[str]:
        return [str(TEMPLATES / "export")]

    @default("embed_images")
    def _embed_images_default(self) -> bool:
        return True

    @pass_context
    def markdown2html(self, context: Any, source: str) -> str:
        return render_markdown(
            source,
            attachments=context.get("cell", {}).get("attachments", {}),
            embed_images=self.embed_images,
            path=context.get("resources", {}).get("metadata", {}).get("path", ""),
            exclude_anchor_links=self.exclude_anchor_links,
        )

    def from_notebook_node(  # type: ignore[override]
        self, nb: NotebookNode, resources: dict[str, Any] | None = None, **kw: Any
    ) -> tuple[str, dict[str, Any]]:
        html, resources = super().from_notebook_node(nb, resources, **kw)
        page = BeautifulSoup(html, "html.parser")
        for element in page.find_all(list(_SOURCES)):
            source = str(element.get(_SOURCES[element.name], ""))
            if source and not source.startswith("data:"):
                self.log.warning("Left out %s, which is not inside the notebook.", source)
                with using_catalogue(self._language):
                    text = say("export-outside", source=source)
                element.replace_with(BeautifulSoup(notice(text), "html.parser"))
        return str(page), resources

    def _preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        # After all of nbconvert's own preprocessors, one of which may execute the notebook.
        nb, resources = super()._preprocess(nb, resources)  # type: ignore[no-untyped-call]
        CoalesceStreamsPreprocessor().preprocess(nb, resources)  # type: ignore[no-untyped-call]
        has_charts, self._language = make_offline(nb, self.log.warning)
        with using_catalogue(self._language):
            caption = json.dumps(say("export-mermaid"), ensure_ascii=False)
            css = asset("export/notebook.css")
            resources["explainwidgets"] = {
                "css": f"{css}pre.mermaid::before {{ content: {caption}; }}",
                "script": _chart_script() if has_charts else "",
                "licences": say("export-licences"),
                "notice": vega_notice() if has_charts else "",
            }
        return nb, resources


def _chart_script() -> str:
    script = linked("export/charts.js")
    start = f'modules["export/charts.js"].drawCharts({json.dumps(messages_of(script))});'
    return vega_bundle() + inline(f"(() => {{\n{script}{start}\n}})();\n")
