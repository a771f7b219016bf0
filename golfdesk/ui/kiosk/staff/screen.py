"""The staff screen. Only the right PIN leads here."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk import __version__
from golfdesk.core.names import check_new_name
from golfdesk.core.words import counted, sentences
from golfdesk.store.results.periods import night_of
from golfdesk.ui.kiosk.pin_pages import ChoosePinPage
from golfdesk.ui.kiosk.staff.backups_page import BackupsPage
from golfdesk.ui.kiosk.staff.fields import Fields
from golfdesk.ui.kiosk.staff.names_page import NamesPage
from golfdesk.ui.kiosk.staff.nights_chart import NightsChart
from golfdesk.ui.kiosk.staff.offer_sheets import choose_courses, choose_games
from golfdesk.ui.kiosk.staff.rounds_page import RoundsPage, rounds_to_check
from golfdesk.ui.kiosk.staff.services import StaffServices
from golfdesk.ui.kiosk.staff.venue_pages import IdleScreenPage, NewGroupPage, PrizePage
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Column, Page, Paragraph, Row, SideBySide, Text, centred, heading
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.kit.widgets.scroller import Scroller
from golfdesk.ui.results import words
from golfdesk.ui.results.screen import ResultsPage
from golfdesk.ui.services.ask import ask_first, ask_text

_NIGHTS = 21
_VOLUMES = (0, 25, 50, 75, 100)
_IDLE_MINUTES = (2, 5, 10, 20, 30)


class StaffPage(Page):
    def __init__(self, staff: StaffServices, leave_kiosk: Callable[[], None], *, kept_awake: bool) -> None:
        loss = "golfdesk closes, and stays away until the machine is started again."
        leave = partial(ask_first, staff.services.window, "Leave the kiosk?", loss, "Leave", leave_kiosk)
        super().__init__("Staff", staff.services.navigator.back, Button("Leave the kiosk", leave))
        self._staff, self._services, self._kept_awake = staff, staff.services, kept_awake
        staff.services.sounds.load_soon()

    def arrive(self) -> None:
        self._venue = self._staff.offer.venue  # which a restore replaces
        self._services.sounds.volume = self._venue.current.volume / 100
        notices = [self._notice(*each) for each in reversed(self._staff.notices.unread.items())]
        panels = SideBySide((self._tonight(), 1), (self._your_own(), 1), (self._upkeep(), 1), gap=14)
        self.fill(
            Scroller(
                centred(Column(*notices, panels, self._about(), None, gap=14, padding=14, widest=1330)),
                "Staff",
            )
        )

    def _notice(self, message: str, when: float) -> QWidget:
        def dismiss() -> None:
            self._staff.notices.dismiss(message)
            self.arrive()

        text = Paragraph(f"{words.moment(when)}: {message}", colour=theme.INK)
        return Row((text, 1), Button("OK", dismiss), padding=12, fill=theme.ACCENT)

    def _tonight(self) -> QWidget:
        staff, results = self._staff, self._services.results()
        held, nights = len(rounds_to_check(staff)), results.games_a_night(night_of(datetime.now()), _NIGHTS)
        return _panel(
            "Tonight",
            Button("Competitions", staff.show_competitions, detail="A knockout or a league", height=60),
            self._page("Rounds to check", RoundsPage, f"{held} waiting" if held else "None is waiting"),
            self._page("Names and saved games", NamesPage, "Approve, hide or delete them"),
            self._page(
                "Players and scores",
                lambda _: ResultsPage(self._services, staff.games),
                "Rename, strike out or clear a PIN",
            ),
            Text(f"Games a night: {sum(nights.values())} in {_NIGHTS // 7} weeks", bold=True),
            NightsChart(nights),
        )

    def _your_own(self) -> QWidget:
        staff, venue = self._staff, self._venue.current
        offered = ", ".join(map(staff.games.name, filter(staff.offer.includes, staff.games)))
        return _panel(
            "Make it yours",
            Button("Venue name", self._ask_name, detail=venue.name or "None yet", height=60),
            self._page("Idle screen", IdleScreenPage, "Your logo and a few lines"),
            self._page("Prize board", PrizePage, venue.prize_title or "None yet"),
            self._page("For a new group", NewGroupPage, "Course, holes, caddie and handicaps"),
            Button("Games on offer", partial(choose_games, staff, self.arrive), detail=offered, height=60),
            Button(
                "Courses on offer",
                partial(choose_courses, staff, self.arrive),
                detail=self._courses(),
                height=60,
            ),
        )

    def _upkeep(self) -> QWidget:
        staff, fields = self._staff, Fields(self._staff, self.arrive)
        volumes = Choice(lambda volume: f"{volume}%" if volume else "Off", self._set_volume, subject="Volume")
        volumes.offer(_VOLUMES, self._venue.current.volume)
        big_screen = fields.switch("big_screen", "Big screen", "On a second display, if there is one")
        big_screen.toggled.connect(self._services.go.arrange_displays)
        new_pin = partial(ChoosePinPage, staff.pin, self._pin_changed, go_back=self._services.navigator.back)
        return _panel(
            "Upkeep",
            big_screen,
            *(each for key in staff.games for each in staff.games.kind(key).equipment(self._services)),
            Column(Text("Volume", bold=True), volumes, gap=5),
            fields.choice("idle_minutes", 'Minutes before "Still playing?"', _IDLE_MINUTES, str),
            self._page("Backups", BackupsPage, "Copy, restore or export"),
            self._page("Change the PIN", lambda _: new_pin(), "4 to 12 digits"),
        )

    def _about(self) -> QWidget:
        version = f"golfdesk {__version__}, with its files in {self._staff.database.parent}."
        awake = (
            "" if self._kept_awake else "This desktop cannot be asked to keep the screen on: see the manual."
        )
        return Paragraph(sentences(version, awake), 14, theme.QUIET)

    def _page(self, label: str, page: Callable[[StaffServices], Page], detail: str) -> Button:
        return Button(
            label, lambda: self._services.navigator.push(page(self._staff)), detail=detail, height=60
        )

    def _courses(self) -> str:
        found = self._staff.offer.all_courses(wait=False)
        if found.unchecked:
            return f"{counted(len(found.unchecked), 'file')} yet to be checked"
        offered = f"{len(self._staff.offer.courses().courses)} of {len(found.courses)}"
        return (
            f"{offered}; {counted(len(found.rejects), 'file')} could not be read"
            if found.rejects
            else offered
        )

    def _ask_name(self) -> None:
        def keep(name: str) -> None:
            if name:
                check_new_name(name)
            self._venue.update(name=name)
            self.arrive()

        ask_text(self._services, "Venue name", keep, text=self._venue.current.name)

    def _set_volume(self, volume: int) -> None:
        self._venue.update(volume=volume)
        self._services.sounds.volume = volume / 100
        self._services.sounds.play("cup")

    def _pin_changed(self) -> None:
        self._services.navigator.back()
        self._services.window.explain("The PIN is changed", "The old one no longer works.")


def _panel(title: str, *controls: QWidget) -> QWidget:
    return Column(heading(title), *controls, None, gap=8, padding=14, fill=theme.PANEL)
