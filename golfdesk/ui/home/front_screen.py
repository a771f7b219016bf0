"""The frame of a home screen."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Column, Row, Screen, SideBySide, Text, centred
from golfdesk.ui.services.services import Services


class FrontScreen(Screen):
    """A name and some buttons, on the poster."""

    def __init__(
        self, services: Services, title: str, *buttons: QWidget, tools: Sequence[QWidget] = ()
    ) -> None:
        super().__init__()
        menu = Column(
            Row((Text(title, 72, bold=True), 1), *tools, gap=6),
            Text("Golf on a dartboard, and golf with a pack of cards.", 18, theme.QUIET),
            Column(padding=4),
            *buttons,
            padding=24,
            fill=theme.GLASS,
        )
        self._pictures, self._frame = services.pictures, Column()
        self._poster: QWidget | None = None
        beside = centred(Column(None, menu, None, padding=12, widest=534))
        self.add((SideBySide((beside, 9), (self._frame, 11), gap=0), 1))
        services.window.once_up(self._hang_poster)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._poster:
            self._poster.resize(self.size())

    def _hang_poster(self) -> None:
        from golfdesk.ui.home.poster import Poster

        self._poster = Poster(self._pictures, self._frame)
        self._poster.setParent(self)
        self._poster.resize(self.size())
        self._poster.lower()
        self._poster.show()
