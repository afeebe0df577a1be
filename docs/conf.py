"""Sphinx's settings for the manual."""

from explainwidgets import __version__ as release  # noqa: F401

project = "explainwidgets"
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]
myst_heading_anchors = 3
default_role = "literal"
autodoc_member_order = "bysource"
autodoc_typehints = "none"
napoleon_use_ivar = True
# Types are prose here, which must not be taken for links.
napoleon_use_param = False
smartquotes = False
html_theme = "furo"
html_title = project
html_show_copyright = False
html_copy_source = False
