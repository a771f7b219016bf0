"""One turn on a screen that shows things by itself."""

from PySide6.QtCore import Signal

from golfdesk.ui.kit.widgets.boxes import Column


class Slide(Column):
    MILLISECONDS = 10_000  # at most

    ending = Signal(int)  # in so many milliseconds

    def begin(self) -> None:
        """It is now on the screen."""

    def stop(self) -> None:
        """Leave nothing running."""
