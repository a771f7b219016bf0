"""Which screen follows which. All but the home screen are imported when first wanted, for a quick start."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize

from golfdesk.core.errors import Refusal
from golfdesk.store.database import Database
from golfdesk.store.library import Library, SavedGame
from golfdesk.store.settings import Settings
from golfdesk.ui import games
from golfdesk.ui.commands import add_commands
from golfdesk.ui.home import HomeScreen
from golfdesk.ui.sound import Sounds
from golfdesk.ui.widgets.screen import Screen
from golfdesk.ui.window import Window

if TYPE_CHECKING:
    from golfdesk.core.darts.course import Course
    from golfdesk.core.game import AnyGame
    from golfdesk.store.archive import Archive
    from golfdesk.store.courses import Catalogue
    from golfdesk.store.sitting import Sitting
    from golfdesk.ui.background import Background
    from golfdesk.ui.caretaker import Caretaker

    Document = AnyGame | Course | Refusal  # what came of reading a file


class App:
    KIOSK = False  # if so, screens offer no file or setting, and expect no keyboard

    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self.window = Window()
        self.database = Database(data_folder, self.notify)
        self.library = Library(self.database)
        self.settings = self._open_settings()
        self.sounds = Sounds(self.settings)
        self._go_back: Callable[[], None] = self.show_home  # from the rules or the settings
        self._kind = self.settings.current.last_game  # the game that the rules and Ctrl+N open on
        if not self.KIOSK:
            add_commands(self)
            self.window.setAcceptDrops(True)
            self.window.dropped.connect(self._take_drop)

    @cached_property
    def background(self) -> "Background":
        from golfdesk.ui.background import Background

        return Background()

    @cached_property
    def caretaker(self) -> "Caretaker":
        from golfdesk.ui.caretaker import Caretaker

        return Caretaker(self.database, self.notify)

    def start(self, document: "Document | None" = None) -> None:
        self.window.resize(QSize(1366, 768).boundedTo(self.window.screen().availableSize()))
        self.window.set_full_screen(self.settings.current.full_screen)
        if document is None:
            self.show_home()
        else:
            self.open_document(document)
        self.window.show()

    def settle_in(self) -> None:
        """What can wait until the window is up."""
        self.caretaker.back_up_if_due()

    def notify(self, message: str) -> None:
        self.window.notify(message)

    def archive(self) -> "Archive":
        from golfdesk.store.archive import Archive

        return Archive(self.database)

    def catalogue(self) -> "Catalogue":
        from golfdesk.store.courses import catalogue

        return catalogue(self.data_folder)

    def known_names(self) -> list[str]:
        """The likeliest first."""
        return self.settings.current.recent_names

    def show_aside(self, page: Callable[[Callable[[], None]], Screen]) -> None:
        """A page that is given the way back."""
        self.window.show_screen(page(self._go_back))

    def come_back_to(self, show: Callable[[], None]) -> None:
        """From the rules or the settings."""
        self._go_back = show

    def show_courses(self) -> None:
        from golfdesk.ui.editor.courses_page import CoursesPage

        self._go_back = self.show_courses
        self.window.show_screen(CoursesPage(self))

    def show_home(self) -> None:
        self._go_back = self.show_home
        self.window.show_screen(HomeScreen(self))

    def show_setup(self, kind: str = "", course: "Course | None" = None) -> None:
        self._go_back, self._kind = self.show_home, kind or self._kind
        self.window.show_screen(games.setup_screen(self, self._kind, course))

    def show_calculator(self) -> None:
        from golfdesk.ui.cards.calculator import CalculatorScreen

        self._go_back, self._kind = self.show_calculator, "cards"
        self.window.show_screen(CalculatorScreen(self))

    def show_rules(self, kind: str = "") -> None:
        self.show_aside(partial(games.rules_page, self, kind or self._kind))

    def show_records(self, game: "AnyGame | None" = None) -> None:
        """Given the game at the table, its board, and only to look: that game would undo any amendment."""
        from golfdesk.ui.records.browser import Browser

        if game is None:
            self._go_back = self.show_home
        Browser(self, self.archive(), self._go_back, may_amend=game is None and not self.KIOSK).open(game)

    def show_settings(self) -> None:
        from golfdesk.ui.settings_page import SettingsPage

        self.show_aside(partial(SettingsPage, self))

    def show_about(self) -> None:
        from golfdesk.ui.settings_page import about

        self.explain("About golfdesk", about())

    def begin(self, game: "AnyGame", *, confirm: bool, off_record: bool = False) -> None:
        from golfdesk.store.sitting import Sitting

        self._play(Sitting.begin(self.library, game, confirm=confirm, off_record=off_record))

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

    def open_document(self, document: "Document") -> None:
        from golfdesk.core.darts.course import Course

        if isinstance(document, Refusal):
            self.show_home()
            self.explain("That file cannot be opened", str(document))
        elif isinstance(document, Course):
            self.show_setup("darts", document)
        else:
            self.begin(document, confirm=self.settings.current.confirm, off_record=document.can_undo)

    def explain(self, title: str, message: str) -> None:
        from golfdesk.ui.widgets.sheet import message_sheet

        self.window.open_sheet(message_sheet(title, message))

    def set_full_screen(self, on: bool) -> None:
        self.window.set_full_screen(on)
        self.settings.update(full_screen=on)

    def shut_down(self) -> None:
        if self.window.current:
            self.window.current.leave()
        self.background.shut_down()
        self.caretaker.shut_down()
        self.library.flush()
        self.database.close()

    def _take_drop(self, path: Path) -> None:
        from golfdesk.ui.file_dialogs import take_dropped_file

        take_dropped_file(self, path)

    def _open_settings(self) -> Settings:
        return Settings(self.database)

    def _play(self, sitting: "Sitting") -> None:
        from golfdesk.ui.play import PlayScreen

        self._go_back, self._kind = lambda: self._play(sitting), sitting.game.start.kind
        self.settings.update(last_game=self._kind)
        screen = PlayScreen(self, sitting, games.table(self, sitting))
        self.window.show_screen(screen)
        screen.redraw()
        self.sounds.load_soon()
