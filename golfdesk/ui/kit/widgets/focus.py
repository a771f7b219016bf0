"""Where the keyboard's focus starts."""

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid


def give_focus(widget: QWidget) -> None:
    """To its `first_focus`, if that still exists. A focus proxy would be where Tab lands, and so trap it."""
    while (inner := getattr(widget, "first_focus", None)) and isValid(inner):
        widget = inner
    widget.setFocus()
