"""The staff screen. Only the right PIN leads here."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk import __version__
from golfdesk.core.names import check_new_name
from golfdesk.core.words import counted
from golfdesk.ui.kiosk.pin_pages import ChoosePinPage
from golfdesk.ui.kiosk.staff.backups_page import BackupsPage
from golfdesk.ui.kiosk.staff.offer_sheets import choose_courses, choose_games
from golfdesk.ui.kiosk.staff.services import StaffServices
from golfdesk.ui.kiosk.staff.words_page import WordsPage
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Column, Page, Paragraph, Row, SideBySide, Text, centred, heading
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.kit.widgets.scroller import Scroller
from golfdesk.ui.results import words
from golfdesk.ui.results.screen import ResultsPage
from golfdesk.ui.services.ask import ask_text

_VOLUMES = (0, 25, 50, 75, 100)
_IDLE_MINUTES = (2, 5, 10, 20, 30)


class StaffPage(Page):
    def __init__(self, staff: StaffServices, leave_kiosk: Callable[[], None], *, kept_awake: bool) -> None:
        super().__init__("Staff", staff.services.navigator.back, Button("Leave the kiosk", leave_kiosk))
        self._staff, self._services, self._kept_awake = staff, staff.services, kept_awake
        staff.services.sounds.load_soon()

    def arrive(self) -> None:
        self._venue = self._staff.offer.venue  # which a restore replaces
        self._services.sounds.volume = self._venue.current.volume / 100
        notices = [self._notice(*each) for each in reversed(self._staff.notices.unread.items())]
        panels = SideBySide((self._settings(), 1), (self._upkeep(), 1), gap=14)
        self.fill(Scroller(centred(Column(*notices, panels, None, gap=14, padding=14, widest=1330)), "Staff"))

    def _notice(self, message: str, when: float) -> QWidget:
        def dismiss() -> None:
            self._staff.notices.dismiss(message)
            self.arrive()

        text = Paragraph(f"{words.moment(when)}: {message}", colour=theme.INK)
        return Row((text, 1), Button("OK", dismiss), padding=12, fill=theme.ACCENT)

    def _settings(self) -> QWidget:
        staff, venue = self._staff, self._venue.current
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
                partial(choose_games, staff, self.arrive),
                detail=", ".join(map(staff.games.name, filter(staff.offer.includes, staff.games))),
                height=60,
            ),
            Button(
                "Courses on offer",
                partial(choose_courses, staff, self.arrive),
                detail=self._courses(),
                height=60,
            ),
            Text("Volume", bold=True),
            volumes,
            Text('Ask "Still playing?" after', bold=True),
            waits,
        )

    def _upkeep(self) -> QWidget:
        staff, show, back = self._staff, self._services.navigator.push, self._services.navigator.back
        hidden = f"{counted(len(self._venue.current.hidden_words), 'word')} to keep off the leaderboards"
        uses = {
            "Players and scores": (
                lambda: show(ResultsPage(self._services, staff.games)),
                "Rename or delete a player, a score or a game",
            ),
            "Hidden words": (lambda: show(WordsPage(staff)), hidden),
            "Backups": (lambda: show(BackupsPage(staff)), "Copy or restore one, or export every game"),
            "Change the PIN": (
                lambda: show(ChoosePinPage(staff.pin, self._pin_changed, go_back=back)),
                "4 to 12 digits",
            ),
        }
        awake = (
            ""
            if self._kept_awake
            else "\nThis desktop cannot be asked to keep the screen on: see the manual."
        )
        return _panel(
            "Upkeep",
            *(Button(label, action, detail=detail, height=60) for label, (action, detail) in uses.items()),
            Paragraph(
                f"golfdesk {__version__}, with its files in {staff.database.parent}{awake}", 14, theme.QUIET
            ),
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
