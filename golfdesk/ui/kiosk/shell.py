"""The shell for the public. It hands its screens no capability, and looks after itself."""

from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from golfdesk.core.words import counted
from golfdesk.store.settings.notices import Notices
from golfdesk.store.settings.pin import Pin
from golfdesk.store.settings.preferences import RECENT_NAMES
from golfdesk.store.settings.venue import VisitSettings
from golfdesk.ui.kiosk.attract import AttractScreen
from golfdesk.ui.kiosk.bounce_guard import BounceGuard
from golfdesk.ui.kiosk.home import KioskHome
from golfdesk.ui.kiosk.idle import IdleWatch
from golfdesk.ui.kiosk.lock import Lock
from golfdesk.ui.kiosk.offer import Offer
from golfdesk.ui.kiosk.pin_pages import EnterPinPage, FirstPinPage
from golfdesk.ui.services.services import Capabilities
from golfdesk.ui.shell.games import GAMES
from golfdesk.ui.shell.shell import Shell

if TYPE_CHECKING:
    from golfdesk.session.session import Session
    from golfdesk.store.courses.catalogue import Catalogue
    from golfdesk.store.results.queries import Results

_HOUR = 3_600_000  # milliseconds


class Kiosk(Shell):
    settings: VisitSettings

    def __init__(self, data_folder: Path) -> None:
        self.notices = Notices(data_folder)  # first, since opening the database may add one
        can = Capabilities(game_menu={"Put this game aside": self.show_home}, offers=self._offers)
        super().__init__(data_folder, can, VisitSettings)
        self.pin, self.lock, self.offer = (
            Pin(data_folder),
            Lock(self.window),
            Offer(self.database, data_folder),
        )
        self.idle = IdleWatch(
            self.services, self.offer, self.pin, lambda: self.has_game_under_way, self.show_attract
        )
        self.sounds.volume = self.offer.venue.current.volume / 100
        self._kept_awake = self._is_at_table = False
        self._held = ExitStack()
        self._hourly = QTimer(self.window, interval=_HOUR)

    @property
    def has_game_under_way(self) -> bool:
        """On the screen, or behind the rules."""
        return self._is_at_table and self.session is not None and not self.session.game.state.finished

    def start(self) -> None:
        self.settings.begin_afresh([])
        if not self.pin.is_set:
            self.navigator.start(
                FirstPinPage(self.pin, self.show_staff, leave=self.lock.let_out, give_way=self.show_attract)
            )
        elif saved := self.saved_games.return_to_table():
            self.resume(saved)
        else:
            self.show_attract()
        self.lock.engage()
        self.window.once_up(self._watch_customers)
        self.idle.restart()

    def _watch_customers(self) -> None:
        """Installed after the window's own filters, so these see each touch before it is dropped."""
        for watcher in (BounceGuard(self.window), self.idle):
            self.window.windowHandle().installEventFilter(watcher)

    def settle_in(self) -> None:
        from wakepy import keep

        super().settle_in()
        self.notices.write()
        self._hourly.timeout.connect(self.backups.back_up_if_due)
        self._hourly.start()
        self.lock.yield_to_shutdown()
        self._kept_awake = bool(self._held.enter_context(keep.presenting(on_fail="pass")).active)

    def shut_down(self) -> None:
        self._hourly.stop()
        self.idle.stop()
        self._held.close()
        super().shut_down()
        if unsaved := self.saved_games.unsaved:
            games, titles = counted(len(unsaved), "game"), "; ".join(game.title for game in unsaved[:3])
            self.notify(f"golfdesk was shut down with moves of {games} unsaved, and they are lost: {titles}")
        elif self.database.owed:
            self.notify("golfdesk was shut down while settings could not be saved. Please check them.")

    def notify(self, message: str) -> None:
        """For staff: customers can do nothing about it, and would dismiss it."""
        self.notices.add(message)

    def courses(self) -> "Catalogue":
        return self.offer.courses()

    def results(self) -> "Results":
        from golfdesk.store.results.queries import Results

        return Results(self.database, self.offer.hides())

    def known_names(self) -> list[str]:
        """This visit's, then the regulars'."""
        hides = self.offer.hides()
        recent = [name for name in super().known_names() if not hides(name)]
        return list(dict.fromkeys([*recent, *self.results().regulars(datetime.now())]))

    def show_attract(self) -> None:
        self._clear_table([])
        self.navigator.start(AttractScreen(self.services, GAMES, self.offer))

    def show_home(self) -> None:
        self._clear_table(self.known_names()[:RECENT_NAMES])
        self._kind = next(filter(self.offer.includes, GAMES), self._kind)
        unfinished, has_notices = self.saved_games.unfinished(), bool(self.notices.unread)
        self.navigator.start(
            KioskHome(self.services, GAMES, self.offer, unfinished, has_notices, self._ask_for_pin)
        )

    def show_staff(self) -> None:
        from golfdesk.ui.kiosk.staff.screen import StaffPage
        from golfdesk.ui.kiosk.staff.services import StaffServices

        services = self.services.allowing(amendments=self.amendments)._replace(results=super().results)
        staff = StaffServices(
            services, GAMES, self.offer, self.pin, self.notices, self.backups, self.database.path
        )
        self.navigator.start(StaffPage(staff, self.lock.let_out, kept_awake=self._kept_awake))

    def _offers(self, kind: str) -> bool:
        return self.offer.includes(kind)

    def _ask_for_pin(self) -> None:
        self.navigator.start(EnterPinPage(self.pin, self.show_staff, go_back=self.show_home))

    def _play(self, session: "Session") -> None:
        super()._play(session)
        session.keep_at_table()
        self._is_at_table = True

    def _clear_table(self, names_on_offer: list[str]) -> None:
        self._is_at_table = False
        self.saved_games.clear_table()
        self.settings.begin_afresh(names_on_offer)
