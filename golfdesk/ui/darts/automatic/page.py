"""Setting up an automatic board, and seeing that it works."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from golfdesk.core.darts.board import MISS, Dart
from golfdesk.core.words import caption, sentences
from golfdesk.devices.events import Amended, Clear, Event, Found, Hit, State
from golfdesk.devices.link import Link, Maker, check_address
from golfdesk.ui.darts.caddie_words import bed_name
from golfdesk.ui.darts.scene.board_face import BoardFace
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE, draw_disc, painter_on, pen
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.kit.widgets import Button, Column, Page, Paragraph, SideBySide, Text, evenly
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.services.ask import ask_text
from golfdesk.ui.services.services import Services

_MAKERS = {"": "None", Maker.AUTODARTS: "Autodarts", Maker.GRANBOARD: "GranBoard"}
_QUESTIONS = {
    Maker.AUTODARTS: (
        "The board's address",
        "That of its computer on your network, with :PORT unless it is 3180.",
    ),
    Maker.GRANBOARD: (
        "The board's Bluetooth name",
        "Leave it empty if there is only one. Disconnect any phone.",
    ),
}
_STATES = {
    None: ("Darts are tapped in.", theme.QUIET),
    State.CONNECTING: ("Connecting…", theme.QUIET),
    State.READY: ("Connected. Throw a dart to try it.", theme.GOOD),
    State.TAKEOUT: ("Connected. A hand is at the board.", theme.GOOD),
    State.STUCK: ("It is waiting for darts to be pulled. If there are none, reset it.", theme.BAD),
    State.STOPPED: ("Connected, but its cameras are off. Restart them.", theme.BAD),
    State.LOST: ("No link. It will keep trying.", theme.BAD),
}
_ABOUT = (
    "Both links are unofficial, and untried on real boards. Autodarts' terms are reported to restrict "
    "third-party and commercial use, so a venue should ask for its consent."
)
_MOST_LIT = 3


class BoardButton(Button):
    def __init__(self, services: Services) -> None:
        super().__init__(
            "Automatic dartboard", lambda: services.navigator.push(BoardPage(services)), detail=" ", height=60
        )
        self._board = services.board

    def showEvent(self, event: QShowEvent) -> None:
        maker, status = self._board.equipment.current.board, self._board.status
        link = "no link" if status and status.state is State.LOST else ""
        self.set_detail(caption(_MAKERS.get(maker, maker), link) if maker else "Autodarts or GranBoard")


def _name(dart: Dart) -> str:
    return "a miss" if dart == MISS else bed_name(dart)


class BoardPage(Page):
    def __init__(self, services: Services) -> None:
        super().__init__("Automatic dartboard", services.navigator.back)
        self._services, self._board = services, services.board
        self._makers, self._state = Choice(_MAKERS.__getitem__, self._choose), Paragraph(size=20, bold=True)
        self._makers.offer(list(_MAKERS), None)
        self._address = Button(
            "Address", lambda: self._choose(self._board.equipment.current.board), height=60
        )
        self._commands = evenly(
            Button("Reset", partial(self._send, Link.reset)),
            Button("Restart its cameras", partial(self._send, Link.restart)),
        )
        self.face, self._darts = _LitBoard(), Text(size=30, colour=theme.ACCENT, bold=True, align=CENTRE)
        about = Paragraph(_ABOUT, 15, theme.QUIET)
        controls = (self._makers, self._address, self._state, self._commands, None, about)
        side = Column(*controls, gap=14, padding=18, fill=theme.PANEL)
        self.fill(SideBySide((side, 1), (Column((self.face, 1), self._darts), 1), gap=14, padding=14))
        self._show()

    def arrive(self) -> None:
        self._board.listen(self, self._hear)

    def _send(self, command: Callable[[Link], None]) -> None:
        if self._board.link:
            command(self._board.link)

    def _choose(self, maker: str) -> None:
        chosen = self._board.equipment.current
        self._makers.mark(chosen.board)  # until the question is answered
        if not maker:
            self._use("", "")
            return
        title, advice = _QUESTIONS[Maker(maker)]
        known = chosen.board_address if chosen.board == maker else ""
        ask_text(
            self._services, title, partial(self._use, maker), text=known, advice=advice, button="Connect"
        )

    def _use(self, maker: str, address: str) -> None:
        if maker:
            check_address(Maker(maker), address)
            self._services.settings.update(asked_about_board=True, on_screen=False)
        self._board.equipment.update(board=maker, board_address=address)
        self._board.connect_as_set()
        self._hear(Clear())

    def _hear(self, event: Event) -> None:
        darts = self.face.darts
        match event:
            case Hit():
                darts[:] = [*darts, event][-_MOST_LIT:]
            case Amended(back, dart, at) if back < len(darts):
                darts[-1 - back] = Hit(dart, at)
            case Clear() | Found():
                darts.clear()
        self._show()

    def _show(self) -> None:
        chosen, status = self._board.equipment.current, self._board.status
        words, colour = _STATES[status.state if status else State.CONNECTING if self._board.link else None]
        self._state.say(sentences(words, status.cause if status else ""), colour)
        self._makers.mark(chosen.board)
        self._address.setVisible(bool(chosen.board))
        self._address.set_detail(chosen.board_address or "Whichever is in reach")
        self._commands.setVisible(chosen.board == Maker.AUTODARTS)
        self._darts.setText(caption(*(_name(hit.dart) for hit in self.face.darts)) or " ")
        self.face.update()


class _LitBoard(Shielded, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.darts: list[Hit] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        face = BoardFace(
            QRectF(self.rect()).center(), min(self.width(), self.height()) * 0.48, regulation=True
        )
        with painter_on(self) as painter:
            face.draw(painter)
            for hit in self.darts:
                if hit.dart != MISS:
                    face.draw_highlight(painter, hit.dart)
            for at in filter(None, (hit.at for hit in self.darts)):
                draw_disc(
                    painter, face.point(at), face.radius / 45, theme.WHITE, pen(theme.INK, face.radius / 110)
                )
