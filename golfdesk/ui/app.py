"""Which screen follows which. All but the home screen are imported when first wanted, for a quick start."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from golfdesk.core.errors import Refusal
from golfdesk.store.database import Database
from golfdesk.store.library import Library, SavedGame
from golfdesk.store.settings import Settings
from golfdesk.ui.home import HomeScreen
from golfdesk.ui.sound import Sounds
from golfdesk.ui.widgets.screen import bind
from golfdesk.ui.window import Window

if TYPE_CHECKING:
    from golfdesk.core.darts.course import Course
    from golfdesk.core.darts.rules import DartsGame
    from golfdesk.store.sitting import Sitting


class App:
    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self.window = Window()
        self.database = Database(data_folder, self.window.notify)
        self.library = Library(self.database)
        self.settings = Settings(self.database)
        self.sounds = Sounds(self.settings)
        self._go_back: Callable[[], None] = self.show_home  # from the rules or the settings
        for keys, action in {
            "Ctrl+N": self.show_setup,
            "Ctrl+O": self.choose_file,
            "Ctrl+,": self.show_settings,
            "Ctrl+Q": self.window.close,
            "F1": self.show_rules,
            "F11": lambda: self.set_full_screen(not self.window.isFullScreen()),
        }.items():
            bind(self.window.frame, keys, action)

    def show_home(self) -> None:
        self._go_back = self.show_home
        self.window.show_screen(HomeScreen(self))

    def show_setup(self, course: "Course | None" = None) -> None:
        from golfdesk.ui.darts.setup import SetupScreen

        self._go_back = self.show_home
        self.window.show_screen(SetupScreen(self, course))

    def show_rules(self) -> None:
        from golfdesk.ui.darts.rules_page import RulesPage

        self.window.show_screen(RulesPage(self._go_back))

    def show_settings(self) -> None:
        from golfdesk.ui.settings_page import SettingsPage

        self.window.show_screen(SettingsPage(self, self._go_back))

    def begin(self, game: "DartsGame", *, confirm: bool) -> None:
        from golfdesk.store.sitting import Sitting

        self._play(Sitting.begin(self.library, game, confirm=confirm))

    def resume(self, saved: SavedGame) -> None:
        from golfdesk.store.sitting import Sitting

        try:
            self._play(Sitting.resume(self.library, saved))
        except Refusal as refusal:
            self.show_home()
            self.explain("That game cannot be continued", str(refusal))

    def choose_file(self) -> None:
        from golfdesk.ui.file_dialogs import open_file

        open_file(self)

    def open_document(self, document: "DartsGame | Course") -> None:
        from golfdesk.core.darts.course import Course

        if isinstance(document, Course):
            self.show_setup(document)
        else:
            self.begin(document, confirm=self.settings.current.confirm)

    def explain(self, title: str, message: str) -> None:
        from golfdesk.ui.widgets.sheet import message_sheet

        self.window.open_sheet(message_sheet(title, message))

    def set_full_screen(self, on: bool) -> None:
        self.window.set_full_screen(on)
        self.settings.update(full_screen=on)

    def shut_down(self) -> None:
        if self.window.current:
            self.window.current.leave()
        self.library.flush()
        self.database.close()

    def _play(self, sitting: "Sitting") -> None:
        from golfdesk.ui.darts.table import DartsTable
        from golfdesk.ui.play import PlayScreen

        self._go_back = lambda: self._play(sitting)
        screen = PlayScreen(self, sitting, DartsTable(self, sitting))
        self.window.show_screen(screen, screen.dock)
        screen.redraw()
        self.sounds.load_soon()
