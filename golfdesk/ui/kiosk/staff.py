"""The staff screen. Only the right PIN leads here."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from golfdesk import __version__
from golfdesk.core.names import check_names
from golfdesk.core.words import counted
from golfdesk.store.archive import Archive
from golfdesk.store.courses import catalogue
from golfdesk.ui import theme
from golfdesk.ui.ask import ask_text
from golfdesk.ui.kiosk.backups_page import BackupsPage
from golfdesk.ui.kiosk.offer_sheets import GAMES, choose_courses, choose_games
from golfdesk.ui.kiosk.pin_pages import ChoosePinPage
from golfdesk.ui.kiosk.words_page import WordsPage
from golfdesk.ui.records import words
from golfdesk.ui.records.browser import Browser
from golfdesk.ui.widgets.boxes import Column, Row, SideBySide, centred
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.inputs import Choice
from golfdesk.ui.widgets.screen import Page
from golfdesk.ui.widgets.scroller import Scroller
from golfdesk.ui.widgets.text import Paragraph, Text, heading

if TYPE_CHECKING:
    from golfdesk.ui.kiosk.app import Kiosk

_VOLUMES = (0, 25, 50, 75, 100)
_IDLE_MINUTES = (2, 5, 10, 20, 30)


class StaffPage(Page):
    def __init__(self, kiosk: "Kiosk") -> None:
        super().__init__("Staff", kiosk.show_home, Button("Leave the kiosk", kiosk.lock.let_out))
        self._kiosk, self._venue = kiosk, kiosk.venue
        notices = [self._notice(*each) for each in reversed(kiosk.notices.unread.items())]
        panels = SideBySide((self._settings(), 1), (self._upkeep(), 1), gap=14)
        page = Column(*notices, panels, None, gap=14, padding=14, widest=1330)
        self.add((Scroller(centred(page), "Staff"), 1))
        kiosk.sounds.load_soon()

    def _notice(self, message: str, when: float) -> QWidget:
        def dismiss() -> None:
            self._kiosk.notices.dismiss(message)
            self._kiosk.show_staff()

        text = Paragraph(f"{words.moment(when)}: {message}", colour=theme.INK)
        return Row((text, 1), Button("OK", dismiss), padding=12, fill=theme.ACCENT)

    def _settings(self) -> QWidget:
        kiosk, venue = self._kiosk, self._venue.current
        volumes = Choice(lambda volume: f"{volume}%" if volume else "Off", self._set_volume, subject="Volume")
        volumes.offer(_VOLUMES, venue.volume)
        waits = Choice(
            "{} min".format, lambda minutes: self._venue.update(idle_minutes=minutes), subject="Idle time"
        )
        waits.offer(_IDLE_MINUTES, venue.idle_minutes)
        return _panel(
            "Settings",
            Button("Venue name", self._ask_name, detail=venue.name or "None yet", height=60),
            Button(
                "Games on offer",
                partial(choose_games, kiosk),
                detail=", ".join(name for kind, name in GAMES.items() if kiosk.offers(kind)),
                height=60,
            ),
            Button("Courses on offer", partial(choose_courses, kiosk), detail=self._courses(), height=60),
            Text("Volume", bold=True),
            volumes,
            Text('Ask "Still playing?" after', bold=True),
            waits,
        )

    def _upkeep(self) -> QWidget:
        kiosk, show = self._kiosk, self._kiosk.window.show_screen
        browser = Browser(kiosk, Archive(kiosk.database), kiosk.show_staff, may_amend=True)
        hidden = (
            f"{counted(len(self._venue.current.hidden_words), 'word')} that a name on the boards may not hold"
        )
        uses = {
            "Players and scores": (browser.open, "Rename or delete a player, a score or a game"),
            "Hidden words": (lambda: show(WordsPage(kiosk)), hidden),
            "Backups": (lambda: show(BackupsPage(kiosk)), "One is made every day. Copy or restore one here."),
            "Change the PIN": (
                lambda: show(ChoosePinPage(kiosk.pin, self._pin_changed, go_back=kiosk.show_staff)),
                "4 to 12 digits",
            ),
        }
        awake = (
            ""
            if kiosk.kept_awake
            else "\nThis desktop cannot be asked to keep the screen on: see the manual."
        )
        return _panel(
            "Upkeep",
            *(Button(label, action, detail=detail, height=60) for label, (action, detail) in uses.items()),
            Paragraph(
                f"golfdesk {__version__}, with its files in {kiosk.data_folder}{awake}", 14, theme.QUIET
            ),
        )

    def _courses(self) -> str:
        found = catalogue(self._kiosk.data_folder)
        unreadable = f"; {counted(len(found.rejects), 'file')} could not be read" * bool(found.rejects)
        return f"{len(self._kiosk.catalogue().courses)} of {len(found.courses)}{unreadable}"

    def _ask_name(self) -> None:
        def keep(name: str) -> None:
            check_names([name] if name else [])
            self._venue.update(name=name)
            self._kiosk.show_staff()

        ask_text(self._kiosk, "Venue name", keep, text=self._venue.current.name)

    def _set_volume(self, volume: int) -> None:
        self._venue.update(volume=volume)
        self._kiosk.sounds.volume = volume / 100
        self._kiosk.sounds.play("cup")

    def _pin_changed(self) -> None:
        self._kiosk.show_staff()
        self._kiosk.explain("The PIN is changed", "The old one no longer works.")


def _panel(title: str, *controls: QWidget) -> QWidget:
    return Column(heading(title), *controls, None, gap=8, padding=14, fill=theme.PANEL)
