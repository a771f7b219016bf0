"""Shows a game's picture, which is painted off the window's thread once the window is up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import draw_panel, painted, painter_on
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.services.background import LatestJob
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import current_language

Artist = Callable[[QPainter, QRectF], None]

# The last picture on each screen stands in until the next is painted, so that coming home does not flicker.
_last: dict[tuple[Artist, str, str], QImage] = {}


class GamePicture(Shielded, QWidget):
    def __init__(self, services: Services, artist: Artist, screen: str) -> None:
        super().__init__()
        self._artist, self._key = artist, (artist, screen, current_language().code)
        self._painting = LatestJob[QImage](self, services.pictures, self._keep)
        self._may_paint = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        services.window.once_up(self._begin)

    def paintEvent(self, event: QPaintEvent) -> None:
        image, ratio = _last.get(self._key), self.devicePixelRatioF()
        if self._may_paint and not (image and image.size() == self.size() * ratio):
            wanted = self.size(), ratio, 14 * theme.picture_zoom(self)
            self._painting.ask(wanted, partial(_rounded, self._artist, *wanted))
        area = QRectF(self.rect())
        with painter_on(self) as painter:
            if image:
                shown = QRectF(
                    QPointF(), area.size().scaled(image.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
                )
                shown.moveCenter(QRectF(image.rect()).center())
                painter.drawImage(area, image, shown)
            else:
                draw_panel(painter, area, 14 * theme.picture_zoom(self), theme.FELT_EDGE)

    def _begin(self) -> None:
        self._may_paint = True
        self.update()

    def _keep(self) -> None:
        assert self._painting.latest
        _last[self._key] = self._painting.latest
        self._painting.cancel()  # so that it can be asked for again, should another size replace it
        self.update()


def _rounded(artist: Artist, size: QSize, pixel_ratio: float, radius: float) -> QImage:
    area = QRectF(QPointF(), size.toSizeF())
    picture = painted(lambda painter: artist(painter, area), size, pixel_ratio)

    def round_off(painter: QPainter) -> None:
        draw_panel(painter, area, radius, theme.WHITE)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.drawImage(0, 0, picture)

    return painted(round_off, size, pixel_ratio)
