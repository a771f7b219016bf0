"""What the kiosk does differently: its screens, what is on offer, and looking after itself."""

from collections.abc import Callable
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from golfdesk.core.word_filter import word_filter
from golfdesk.store.notices import Notices
from golfdesk.store.pin import Pin
from golfdesk.store.settings import RECENT_NAMES
from golfdesk.store.venue import VisitSettings, stored_venue
from golfdesk.ui.app import App
from golfdesk.ui.kiosk.attract import AttractScreen
from golfdesk.ui.kiosk.bounce_guard import BounceGuard
from golfdesk.ui.kiosk.home import KioskHome
from golfdesk.ui.kiosk.idle import IdleWatch
from golfdesk.ui.kiosk.lock import Lock
from golfdesk.ui.kiosk.pin_pages import EnterPinPage, FirstPinPage

if TYPE_CHECKING:
    from golfdesk.store.archive import Archive
    from golfdesk.store.courses import Catalogue
    from golfdesk.store.sitting import Sitting
    from golfdesk.ui.app import Document

_HOUR = 3_600_000  # milliseconds


class Kiosk(App):
    KIOSK = True
    settings: VisitSettings

    def __init__(self, data_folder: Path) -> None:
        self.notices = Notices(data_folder)  # first, since opening the database may add one
        super().__init__(data_folder)
        self.pin = Pin(data_folder)
        self.lock = Lock(self.window)
        self.idle = IdleWatch(self)
        self.kept_awake = False
        self._at_table: Sitting | None = None
        self._held = ExitStack()
        self._hourly = QTimer(self.window, interval=_HOUR)
        self.read_venue()

    @property
    def has_game_under_way(self) -> bool:
        """On the screen, or behind the rules."""
        return self._at_table is not None and not self._at_table.game.state.finished

    def start(self, document: "Document | None" = None) -> None:
        self.settings.begin_afresh([])
        if not self.pin.is_set:
            self.window.show_screen(
                FirstPinPage(self.pin, self.show_staff, leave=self.lock.let_out, give_way=self.show_attract)
            )
        elif saved := self.library.return_to_table():
            self.resume(saved)
        else:
            self.show_attract()
        self.lock.engage()
        for watcher in (BounceGuard(self.window), self.idle):
            self.window.windowHandle().installEventFilter(watcher)
        self.idle.restart()

    def settle_in(self) -> None:
        from wakepy import keep

        super().settle_in()
        self._hourly.timeout.connect(self.caretaker.back_up_if_due)
        self._hourly.start()
        self.lock.yield_to_shutdown()
        self.kept_awake = bool(self._held.enter_context(keep.presenting(on_fail="pass")).active)

    def shut_down(self) -> None:
        self._hourly.stop()
        self.idle.stop()
        self._held.close()
        super().shut_down()

    def notify(self, message: str) -> None:
        """For staff: customers can do nothing about it, and would dismiss it."""
        self.notices.add(message)

    def read_venue(self) -> None:
        self.venue = stored_venue(self.database)
        self.sounds.volume = self.venue.current.volume / 100

    def offers(self, kind: str) -> bool:
        return kind not in self.venue.current.games_withheld

    def hides(self) -> Callable[[str], bool]:
        return word_filter(self.venue.current.hidden_words)

    def archive(self) -> "Archive":
        from golfdesk.store.archive import Archive

        return Archive(self.database, self.hides())

    def catalogue(self) -> "Catalogue":
        from golfdesk.store.courses import Catalogue

        courses = super().catalogue().courses
        offered = [course for course in courses if course.name not in self.venue.current.courses_withheld]
        return Catalogue(offered or courses[:1], rejects=[])

    def known_names(self) -> list[str]:
        """This visit's, then the regulars'."""
        hides = self.hides()
        recent = [name for name in super().known_names() if not hides(name)]
        return list(dict.fromkeys([*recent, *self.archive().regulars(datetime.now())]))

    def show_attract(self) -> None:
        self._clear_table()
        self.settings.begin_afresh([])
        self.window.show_screen(AttractScreen(self))

    def show_home(self) -> None:
        self._clear_table()
        self.settings.begin_afresh(self.known_names()[:RECENT_NAMES])
        self._go_back = self.show_home
        self._kind = "darts" if self.offers("darts") else "cards"
        self.window.show_screen(KioskHome(self))

    def ask_for_pin(self) -> None:
        self.window.show_screen(EnterPinPage(self.pin, self.show_staff, go_back=self.show_home))

    def show_staff(self) -> None:
        from golfdesk.ui.kiosk.staff import StaffPage

        self.window.show_screen(StaffPage(self))

    def _open_settings(self) -> VisitSettings:
        return VisitSettings(self.database)

    def _play(self, sitting: "Sitting") -> None:
        super()._play(sitting)
        sitting.keep_at_table()
        self._at_table = sitting

    def _clear_table(self) -> None:
        self._at_table = None
        self.library.clear_table()
