"""The desktop's shell adds files, settings, the course editor, and keys for them all."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from golfdesk.store.database.saved_games import SavedGame
from golfdesk.store.settings.preferences import Settings
from golfdesk.ui.desktop.home import Commands, desktop_home
from golfdesk.ui.kit import theme
from golfdesk.ui.services.services import Capabilities
from golfdesk.ui.shell.games import GAMES
from golfdesk.ui.shell.shell import Shell
from golfdesk.wording.language import tr

if TYPE_CHECKING:
    from golfdesk.store.courses.catalogue import Catalogue
    from golfdesk.store.courses.folder import CourseFolder
    from golfdesk.store.formats.records import ReadFile
    from golfdesk.ui.darts.friends.friends_page import FriendsPage
    from golfdesk.ui.desktop.opening import Opener
    from golfdesk.ui.services.files import Files

_TOGETHER = 5  # seconds, since the system may start a golfdesk for each file, and each takes a while


class Desktop(Shell):
    def __init__(self, data_folder: Path, file: "ReadFile | None" = None) -> None:
        can = Capabilities(
            keyboard=True,
            preferences=True,
            files=self._files,
            course_folder=self._course_folder,
            export_everything=self._ask_where_to_export,
            amendments=self.amendments,
            game_menu=lambda: {
                tr("Settings"): self.show_settings,
                tr("Put this game aside"): lambda: self._ask_before_leaving(self.show_home),
            },
            leave_game=self._ask_before_leaving,
        )
        super().__init__(data_folder, can, Settings)
        self._file = file
        self._last_received = (file.path.resolve(), monotonic()) if file else None
        self._commands = Commands(
            self.choose_file,
            self.show_settings,
            self.show_courses,
            self.show_about,
            self.set_full_screen,
            self.show_friends,
            lambda: self.show_friends().paste(),
        )
        self.window.once_up(self._add_what_can_wait)
        self.window.setAcceptDrops(True)
        self.window.dropped.connect(self.open_file)

    def start(self) -> None:
        theme.set_text_size(self.settings.peek("text_size"))
        self.window.take_place(str(self.settings.peek("window") or ""))
        self.window.set_full_screen(self.settings.peek("full_screen") is True)
        if self._file:
            self._opener().show(*self._file)
        elif game := self.phones.game_to_return_to():
            self.resume(SavedGame(game))
        else:
            self.show_home()
        self.window.show()

    def shut_down(self) -> None:
        self.settings.update(window=self.window.place_to_remember())
        self.phones.leave_game()
        super().shut_down()

    def notify(self, message: str) -> None:
        self.window.notify(message)

    def _courses_on_offer(self) -> "Catalogue":
        from golfdesk.store.courses.catalogue import catalogue

        return catalogue(self.data_folder, wait=False)

    def show_home(self) -> None:
        self.navigator.start(desktop_home(self.services, GAMES, self.saved_games, self._commands))

    def show_courses(self) -> None:
        from golfdesk.ui.editor.courses_page import CoursesPage

        self.navigator.start(CoursesPage(self.services, self._files(), self.data_folder))

    def show_friends(self) -> "FriendsPage":
        from golfdesk.ui.darts.friends.friends_page import FriendsPage

        page = FriendsPage(self.services)
        self.navigator.start(page)
        return page

    def show_settings(self) -> None:
        from golfdesk.ui.desktop.settings_page import SettingsPage

        def show_afresh() -> None:
            if self.navigator.holds_work:
                self.navigator.forget_covered_screens()
                self.notify(tr("The page that you were working on keeps its language until you leave it."))
            else:
                self.show_afresh()
            self.show_settings()

        self.navigator.push(
            SettingsPage(self.services, GAMES, self.data_folder, self.set_full_screen, show_afresh)
        )

    def show_about(self) -> None:
        from golfdesk.ui.desktop.settings_page import about

        self.window.explain(tr("About golfdesk"), about())

    def set_full_screen(self, on: bool) -> None:
        self.window.set_full_screen(on)
        self.settings.update(full_screen=on)

    def choose_file(self) -> None:
        self._opener().choose_file()

    def receive_file(self, path: Path) -> None:
        last, self._last_received = self._last_received, (path, monotonic())
        if last and last[0] != path and monotonic() - last[1] < _TOGETHER:
            self.notify(tr("Several files arrived together, and only one is shown. Open them one at a time."))
        self.open_file(path)

    def open_file(self, path: Path) -> None:
        self.window.come_forward()
        self._opener().open_file(path)

    def _ask_before_leaving(self, leave: Callable[[], None]) -> None:
        """Ask first if phones are in an unfinished game, since Continue cannot bring them back."""
        is_under_way = self._play_screen and self.session and not self.session.game.state.finished
        if not (is_under_way and self.phones.joined):
            leave()
            return
        from golfdesk.ui.services.ask import ask_to_leave_game

        ask_to_leave_game(self.window, tr("It is saved, but each phone will have to scan a new code."), leave)

    def _add_what_can_wait(self) -> None:
        from golfdesk.ui.desktop.closing import CloseGuard
        from golfdesk.ui.desktop.commands import add_commands

        self.window.installEventFilter(CloseGuard(self.window, self.database))
        add_commands(self.services, self._commands)
        self.languages.changed.connect(lambda: add_commands(self.services, self._commands))

    def _ask_where_to_export(self) -> None:
        self._files().choose_folder(tr("Export every game to"), self._export_to)

    def _export_to(self, place: Path) -> None:
        def done(title: str, message: str) -> None:
            if self.window.sheet is waiting:
                self.window.explain(title, message)
            else:
                self.notify(f"{title}. {message}")

        self.window.explain(
            tr("Exporting"), tr("You can play on meanwhile. A notice will say when it is done.")
        )
        waiting = self.window.sheet
        self.backups.export(place, done)

    def _opener(self) -> "Opener":
        from golfdesk.ui.desktop.opening import Opener

        return Opener(self, self._files())

    def _course_folder(self) -> "CourseFolder":
        from golfdesk.store.courses.folder import CourseFolder

        return CourseFolder(self.data_folder)

    def _files(self) -> "Files":
        from golfdesk.ui.services.files import Files

        return Files(self.window, self.course_checks)
