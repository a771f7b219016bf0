"""The link to an automatic dartboard, which stays up between games. One screen at a time listens to it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from golfdesk.core.errors import Refusal
from golfdesk.store.settings.equipment import Equipment
from golfdesk.store.settings.stored import Stored

if TYPE_CHECKING:
    from golfdesk.devices.events import Event, Status
    from golfdesk.devices.link import Link

_GARBLED = (
    "The dartboard sent messages that could not be read, so they were dropped. Check that each dart counts."
)


class BoardService(QObject):
    dart_seen = Signal()
    notice_changed = Signal(
        str
    )  # what the table is asking of the players, for those who are not looking at it
    _arrived = Signal(int, object)  # from the link's thread, with which link it is

    def __init__(self, equipment: Stored[Equipment], notify: Callable[[str], None]) -> None:
        super().__init__()
        self.equipment, self._notify = equipment, notify
        self.link: Link | None = None
        self.status: Status | None = None
        self.has_darts = False
        self._links = 0
        self._listener: tuple[QObject, Callable[[Event], None]] | None = None
        self._arrived.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)

    def connect_as_set(self) -> None:
        self.shut_down()
        if self.equipment.current.board:
            self._open(self.equipment.current)

    def shut_down(self) -> None:
        if self.link:
            self.link.close()
        self.link, self.status, self.has_darts, self._links = None, None, False, self._links + 1

    def listen(self, owner: QObject, heard: "Callable[[Event], None]") -> None:
        """Until another does, or the owner is gone."""
        self._listener = owner, heard

    def is_heard_by(self, owner: QObject) -> bool:
        return self._listener is not None and self._listener[0] is owner

    def stop_listening(self) -> None:
        self._listener = None

    def _open(self, chosen: Equipment) -> None:
        from golfdesk.devices.link import Link, Maker, check_address

        try:
            check_address(maker := Maker(chosen.board), chosen.board_address)
        except (Refusal, ValueError) as fault:
            self._notify(f"The automatic dartboard must be set up again: {fault}.")
        else:
            number = self._links
            self.link = Link(maker, chosen.board_address, lambda event: self._arrived.emit(number, event))

    def _pass_on(self, link: int, event: "Event") -> None:
        from golfdesk.devices.events import Clear, Found, Garbled, Hit, Status

        if link != self._links:
            return
        match event:
            case Status():
                self.status = event
            case Hit():
                self.has_darts = True
                self.dart_seen.emit()
            case Clear() | Found():
                self.has_darts = isinstance(event, Found) and event.darts > 0
            case Garbled():
                self._notify(_GARBLED)
        if self._listener and isValid(self._listener[0]):
            self._listener[1](event)
