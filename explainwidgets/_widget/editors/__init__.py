"""Editing a copy of one case. There is an editor for each kind of input."""

from .base import Editor
from .parts import ImageEditor, MixedEditor, TextEditor
from .table import TableEditor

__all__ = ["Editor", "ImageEditor", "MixedEditor", "TableEditor", "TextEditor"]
