"""Builds the services that screens are given, and shuts them down.

What reads the results is imported when first wanted, for a quick start.
"""

from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from golfdesk.store.database.database import Database
from golfdesk.store.database.saved_games import SavedGames
from golfdesk.store.settings.equipment import stored_equipment
from golfdesk.store.settings.phones import LinkFile, stored_phone_settings
from golfdesk.store.settings.preferences import Settings
from golfdesk.ui.services.awake import AwakeService
from golfdesk.ui.services.background import Background
from golfdesk.ui.services.board import BoardService
from golfdesk.ui.services.calendar import Calendar
from golfdesk.ui.services.garbage import GarbageCollector
from golfdesk.ui.services.languages import Languages
from golfdesk.ui.services.navigator import Navigator
from golfdesk.ui.services.phones import PhoneService
from golfdesk.ui.services.services import Capabilities, Routes, Services
from golfdesk.ui.services.sound import Sounds
from golfdesk.ui.services.voice import Voice
from golfdesk.ui.services.window import Window
from golfdesk.wording.language import for_the_owner, tr

if TYPE_CHECKING:
    from golfdesk.store.cache import Cache
    from golfdesk.store.courses.catalogue import Catalogue
    from golfdesk.store.results.achievements import Achievements
    from golfdesk.store.results.amendments import Amendments
    from golfdesk.store.results.evidence import EvidenceStore
    from golfdesk.store.results.friends import Friends
    from golfdesk.store.results.profiles import Profiles
    from golfdesk.store.results.queries import Results
    from golfdesk.store.results.trophies import TrophySearch
    from golfdesk.ui.services.backups import BackupService
    from golfdesk.ui.services.progress import ProgressWindow

_IDLE = 30_000  # milliseconds without use, after which the database's file is brought up to date


class ServiceOwner:
    """This is the part of a shell that knows no screen."""

    def __init__(
        self,
        data_folder: Path,
        can: Capabilities,
        settings: type[Settings],
        go: Routes,
        on_new_screen: Callable[[object], None],
    ) -> None:
        self._garbage = GarbageCollector()
        self.data_folder = data_folder
        self.window = Window()
        self.navigator = Navigator(self.window, go.show_home, on_new_screen)
        self.database = Database(data_folder, self.notify)
        self._prepare_database()
        self.until_idle = QTimer(singleShot=True, interval=_IDLE)
        self.until_idle.timeout.connect(self._bring_file_up_to_date)
        self.database.on_use = self.until_idle.start
        self.saved_games = SavedGames(self.database)
        self.settings = settings(self.database)
        self.sounds = Sounds(self.settings)
        self.phones = PhoneService(stored_phone_settings(self.database), LinkFile(data_folder))
        self.awake = AwakeService()
        self.board = BoardService(stored_equipment(self.database), self.awake, self.notify)
        self.calendar = Calendar()
        self.languages = Languages(data_folder)
        self.background = Background()
        self.course_checks = Background()
        self.pictures = Background()
        self.workers = [self.background, self.course_checks, self.pictures]
        self.services = Services(
            self.window,
            self.navigator,
            go,
            can,
            self.settings,
            self.sounds,
            Voice(self.sounds),
            self.awake,
            self.board,
            self.phones,
            self.calendar,
            self.languages,
            self.background,
            self.course_checks,
            self.pictures,
            self.courses,
            self.results,
            self.profiles,
            self.evidence,
            self.achievements,
            self.friends,
            self.trophies,
            lambda: self.cache,
            self.saved_games.unfinished,
            self.known_names,
        )
        self._warned_not_utf8: set[Path] = set()  # courses

    @cached_property
    def backups(self) -> "BackupService":
        from golfdesk.ui.services.backups import BackupService

        return BackupService(self.database, self.notify)

    @cached_property
    def cache(self) -> "Cache":
        from golfdesk.store.cache import Cache

        return Cache(self.data_folder)

    def shut_down(self) -> None:
        self.phones.shut_down()
        self.board.shut_down()
        self.services.voice.shut_down()
        self.backups.shut_down()
        self.database.catch_up()
        self.database.close()
        self.until_idle.stop()
        self.calendar.stop()
        for worker in self.workers:
            worker.shut_down()
        self._garbage.shut_down()

    def notify(self, message: str) -> None:
        """Tell whoever looks after this machine, without interrupting play."""
        raise NotImplementedError

    def courses(self) -> "Catalogue":
        from golfdesk.store.files import encoding_notice

        found = self._courses_on_offer()
        for path in sorted(set(found.not_utf8) - self._warned_not_utf8):
            self._warned_not_utf8.add(path)
            with for_the_owner():
                self.notify(encoding_notice(path.name))
        return found

    def _courses_on_offer(self) -> "Catalogue":
        raise NotImplementedError

    def results(self) -> "Results":
        from golfdesk.store.results.queries import Results

        return Results(self.settled_database())

    def settled_database(self) -> Database:
        """Return the database, once any results that a mend or an upgrade left undone are worked out."""
        if self.saved_games.has_results_to_work_out():
            from golfdesk.session.settling import settle

            settle(self.saved_games)
        return self.database

    def profiles(self) -> "Profiles":
        from golfdesk.store.results.profiles import Profiles

        return Profiles(self.database)

    def evidence(self) -> "EvidenceStore":
        from golfdesk.store.results.evidence import EvidenceStore

        return EvidenceStore(self.database)

    def achievements(self) -> "Achievements":
        from golfdesk.store.results.achievements import Achievements

        return Achievements(self.settled_database())

    def friends(self) -> "Friends":
        from golfdesk.store.results.friends import Friends

        return Friends(self.settled_database(), self.settings.solo_player, self._hides)

    def trophies(self, name: str) -> "TrophySearch":
        from golfdesk.store.results.trophies import TrophySearch

        return TrophySearch(self.settled_database(), self.cache, name, self.calendar.today())

    def amendments(self) -> "Amendments":
        from golfdesk.store.results.amendments import Amendments

        return Amendments(self.database, self._replace_name)

    def known_names(self) -> list[str]:
        """Return the names to offer when one is asked for, the likeliest first."""
        return self.settings.current.recent_names

    def _replace_name(self, old: str, new: str) -> None:
        """Bring the settings into line with a renamed or deleted player. The folder may serve a kiosk too."""
        from golfdesk.store.settings.venue import replace_approved_name, stored_venue

        self.settings.replace_name(old, new)
        replace_approved_name(stored_venue(self.database), old, new)

    def _hides(self, name: str) -> bool:
        """True when a name must be kept off the big screen, and out of lists of friends."""
        return False

    def _prepare_database(self) -> None:
        @cache
        def progress_window() -> "ProgressWindow":
            from golfdesk.ui.services.progress import ProgressWindow

            return ProgressWindow(
                tr("Getting the saved games ready.\nIt is safe to switch off: nothing will be lost.")
            )

        self.database.prepare(lambda done: progress_window().show_progress(done))

    def _bring_file_up_to_date(self) -> None:
        self.database.catch_up()
        self.database.checkpoint()
