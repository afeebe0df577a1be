"""Markdown whose TeX becomes MathML, which browsers draw without MathJax."""

import re
from html import escape, unescape
from typing import Any
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from .._language.catalogue import say
from .tex import respelled

_ESCAPED = re.compile(r"\\([_&%#$])")


def render_markdown(
    source: str, attachments: Any, embed_images: bool, path: str, exclude_anchor_links: bool
) -> str:
    renderer = _MathRenderer(
        escape=False,
        attachments=attachments,
        embed_images=embed_images,
        path=path,
        exclude_anchor_links=exclude_anchor_links,
    )
    return MarkdownWithMath(renderer=renderer).render(source)


class _MathRenderer(IPythonRenderer):
    def inline_math(self, body: str) -> str:
        return _mathml(body, "inline")

    def block_math(self, body: str) -> str:
        return _mathml(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        return _mathml(rf"\begin{{{name}}}{body}\end{{{name}}}", "block")


def _mathml(tex: str, display: str) -> str:
    try:
        formula = _convert(respelled(tex), display)
    except Exception:  # The converter's errors share no base class.
        title = escape(say("export-tex"))
        return f'<code class="ew-tex" title="{title}">{escape(tex)}</code>'
    # The converter's own string leaves the "<" in `\text{a<b}` to be read as a tag.
    for element in formula.iter():
        element.text = unescape(element.text or "")
        if element.tag == "mtext":
            element.text = _ESCAPED.sub(r"\1", element.text)
    return tostring(formula, encoding="unicode", method="html")


def _convert(tex: str, display: str) -> Element:
    formula = convert_to_element(tex, display=display)
    if formula.find("mrow/mspace[@linebreak]") is None:
        return formula
    # Browsers break a formula's lines only in a table.
    return convert_to_element(
        rf"\begin{{displaylines}}{{}}{tex}\end{{displaylines}}", display=display
    )
