"""What happens when nobody touches the kiosk."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer

from golfdesk.core.words import counted
from golfdesk.ui import theme
from golfdesk.ui.kiosk.attract import AttractScreen
from golfdesk.ui.shield import Shielded
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.sheet import Sheet
from golfdesk.ui.widgets.text import Paragraph

if TYPE_CHECKING:
    from golfdesk.ui.kiosk.app import Kiosk

# Seconds.
TICK = 1
AWAY_FROM_A_GAME = 120
TO_ANSWER = 60
_SIGNS_OF_LIFE = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.TouchBegin,
    QEvent.Type.KeyPress,
    QEvent.Type.Wheel,
)


class IdleWatch(Shielded, QObject):
    """For the window's handle. It counts ticks, so a change to the clock cannot put a game aside."""

    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__(kiosk.window)
        self._kiosk, self._window = kiosk, kiosk.window
        self._seconds = 0
        self._ticks = QTimer(self, interval=TICK * 1000)
        self._ticks.timeout.connect(self.tick)

    def restart(self) -> None:
        self._seconds = 0
        self._ticks.start()

    def stop(self) -> None:
        self._ticks.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SIGNS_OF_LIFE:
            self._seconds = 0
        return False

    def tick(self) -> None:
        screen, sheet = self._window.current, self._window.sheet
        if screen is None or isinstance(screen, AttractScreen) or screen.is_busy:
            self._seconds = 0
            return
        self._seconds += TICK
        if isinstance(sheet, _StillPlaying):
            sheet.count_down(TO_ANSWER - self._seconds)
            if self._seconds >= TO_ANSWER:
                self._kiosk.show_attract()
        elif self._kiosk.has_game_under_way:
            if self._seconds >= 60 * self._kiosk.venue.current.idle_minutes:
                self._seconds = 0
                self._window.open_sheet(_StillPlaying(self._kiosk))
        elif self._seconds >= AWAY_FROM_A_GAME and self._kiosk.pin.is_set:
            self._kiosk.show_attract()


class _StillPlaying(Sheet):
    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__("Still playing?", width=600)
        self._warning = Paragraph(size=20, colour=theme.QUIET)
        yes = Button("Yes, play on", self.closed.emit, primary=True, height=84)
        self.add(self._warning, yes, self.button("No, put it aside", kiosk.show_home, height=52))
        self.setFocusProxy(yes)
        self.count_down(TO_ANSWER)

    def count_down(self, seconds: int) -> None:
        self._warning.setText(
            f"In {counted(seconds, 'second')} this game is put aside.\nIt can be resumed later."
        )
