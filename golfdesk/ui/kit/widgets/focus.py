"""Where the keyboard's focus starts."""

from PySide6.QtWidgets import QWidget


def give_focus(widget: QWidget) -> None:
    """To its `first_focus`, if it has one. A focus proxy would also be where Tab lands, and so trap it."""
    while inner := getattr(widget, "first_focus", None):
        widget = inner
    widget.setFocus()
