"""Taps, drags and types at random all over the kiosk, in search of an exception, a dead end or a way out."""

import math
import random
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from golfdesk.devices.link import Link
from golfdesk.store.paths import data_folder
from golfdesk.store.results.periods import night_of
from golfdesk.ui.cards.table import CardsTable
from golfdesk.ui.darts.table import DartsTable
from golfdesk.ui.home.screen import HomeScreen
from golfdesk.ui.kiosk.attract import AttractScreen
from golfdesk.ui.kiosk.shell import Kiosk
from golfdesk.ui.play.screen import PlayScreen
from scripts.back_translation import originals, readings, remembering_english
from scripts.bench import pub
from scripts.bench.finger import PIN, Finger, started_kiosk
from scripts.bench.match import wait
from scripts.bench.phone_customer import HIDDEN_NAME, PhoneCustomer
from scripts.bench.promises import Promises

_WAYS_BACK = (
    "Leave the game",
    "Close",
    "Back",
    "Home",
    "Show the board",
    "We are here",
    "Tap to play",
)
_STAFF_SCREENS = {"StaffPage", "WordsPage", "BackupsPage", "SettingsPage", "CompetitionSetup", "PlayersPage"}
_STAFF_SCREENS |= {"RoundsPage", "PrizePage", "IdleScreenPage", "NewGroupPage", "BoardPage", "PhonesPage"}
_STAFF_SCREENS |= {"MachinePage", "CheckUpPage", "ClockPage", "TurnsPage"}
_STAFF_BUTTONS = (
    *("Remove this score", "Put back"),
    *("Delete", "Rename", "Export to", "Leave the kiosk", "Manage", "Clear PIN"),
    *("Open for tonight", "Close for tonight", "Walkover for", "Enter the result", "Restart the game"),
    *("Customers may use", "Switch phones off", "Try the network", "Wi-Fi password"),
    *("Save a poster", "Replace the code"),
)
_NEVER_OFFERED = ("Export this", "Export every", "Open a file", "Settings", "Course editor")
_FAVOURED = {
    "Start game": 5,
    "Leave the game": 5,
    "We are here": 10,
    "Staff": 0.2,  # or half of all inputs would go to the PIN's page
    "Golf Darts": 5,
    "Card Golf": 2,
    "Throw on screen": 4,
    "Leaderboards": 2,
    "Play": 5,
}
_KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789",
    *["Return", "Space", "Tab", "Esc", "Backspace", "Left", "Right", "Up", "Down"] * 3,
    *["Alt+F4", "Alt+Space", "Menu", "Del", "Ctrl+,", "Ctrl+Return", "Shift+Tab"],
    *(f"F{number}" for number in range(1, 13)),
    *(f"Ctrl+{letter}" for letter in "ADEKLMNOPQRSUWYZ"),
]


class Monkey(Finger):
    def __init__(self, kiosk: Kiosk, seed: int) -> None:
        super().__init__(kiosk, random.Random(seed))
        self.faults: Counter[str] = Counter()
        self.screens: Counter[str] = Counter()
        self._is_staff, self._promises = False, Promises(kiosk.database)
        self.phone_customer = PhoneCustomer(kiosk, self.chance, self._expect)

    def run(self, inputs: int) -> None:
        gestures = {self._tap_a_button: 45, self._tap_anywhere: 30, self._drag_anywhere: 10, self._key: 15}
        events = {
            self._wait_a_while: 250,
            self.phone_customer.use_a_phone: 80,
            self._find_the_way_home: 3,
            self._leave_it: 1,
            self._staff_come: 0.4,
            self._desktop_meddles: 2,
        }
        with (
            patch.object(
                sys,
                "excepthook",
                lambda _, error, __: self.faults.update(["".join(traceback.format_exception(error))]),
            ),
            remembering_english(),
            patch.object(random, "SystemRandom", lambda: self.chance),
            patch.object(self.kiosk.lock, "let_out", self._let_out),
            patch("golfdesk.ui.kiosk.staff.drives.drives", dict),  # it must not write to a real stick
            patch.object(Link, "_run"),  # nor connect to whatever it types
            patch.object(self.kiosk.services.voice, "start"),
            patch.multiple(QFileDialog, getOpenFileName=self._dialog, getSaveFileName=self._dialog),
        ):
            for _ in range(inputs):
                self.screens[type(self.table or self.window.current).__name__] += 1
                [gesture] = self.chance.choices(list(gestures), list(gestures.values()))
                self._do(gesture)
                for event, in_a_thousand in events.items():
                    if self.chance.uniform(0, 1000) < in_a_thousand:
                        self._do(event)
        self.phone_customer.go_home()

    def _do(self, action: Callable[[], None]) -> None:
        phones, was_staff = self.kiosk.phones, self._is_staff
        were_on = phones.is_on
        action()
        self.let_qt_catch_up()
        screen, dock = self.window.current, self.window.dock
        self._is_staff &= not isinstance(screen, HomeScreen | AttractScreen)
        labels = [button.label for button in self.buttons()]
        shown = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        if not self._is_staff:
            self._expect(type(screen).__name__ not in _STAFF_SCREENS, "got in without the PIN")
            for label in _those_that_begin_with(_STAFF_BUTTONS, labels):
                self._expect(False, f"offered {label!r} without the PIN")
        for label in _those_that_begin_with(_NEVER_OFFERED, labels):
            self._expect(False, f"offered {label!r}, which leads to files")
        self._expect(was_staff or phones.is_on == were_on, "switched phones on or off without the PIN")
        self._expect(shown == [self.window], "closed the window or opened another")
        self._expect(self.window.isFullScreen(), "left full screen")
        if self._is_staff:
            self._promises.forget()
        elif not self.kiosk.backups.is_busy:
            session = self.kiosk.session if self.kiosk.is_at_table else None
            for fault in self._promises.broken(session.saved_as if session else None):
                self._expect(False, fault)
        if isinstance(screen, PlayScreen) and not (
            screen.table.is_far or screen.result
        ):  # which fold it away
            self._expect(bool(dock and dock.isVisible() and not dock.isFloating()), "lost the dock")

    def _expect(self, holds: bool, otherwise: str) -> None:
        if not holds:
            self.faults[f"{otherwise}, on {type(self.window.current).__name__}"] += 1

    def _let_out(self) -> None:
        self._expect(self._is_staff, "left without the PIN")

    def _dialog(self, *_: object) -> tuple[str, str]:
        self._expect(False, "opened a file dialog")
        return "", ""

    def _anywhere(self) -> QPoint:
        return QPoint(self.chance.randrange(self.window.width()), self.chance.randrange(self.window.height()))

    def _tap_a_button(self) -> None:
        buttons = self.buttons()
        leaving = 0.1 if self.table else 0.5  # or no game would get far
        favoured = _FAVOURED | {"Home": leaving, "Back": leaving}
        odds = [math.prod(favoured.get(label, 1) for label in readings(each.label)) for each in buttons]
        for button in self.chance.choices(buttons, odds) if buttons else []:
            self.tap(button)

    def _tap_anywhere(self) -> None:
        self.tap(self.window, self._anywhere())

    def _drag_anywhere(self) -> None:
        start = self._anywhere()
        self.drag(
            start,
            self.chance.choice([self._anywhere(), (start * 49 + self._anywhere()) / 50]),
            self.chance.uniform(0, 1.5),
        )

    def _key(self) -> None:
        QTest.keySequence(self.window.windowHandle(), QKeySequence(self.chance.choice(_KEYS)))

    def _wait_a_while(self) -> None:
        for _ in range(self.chance.randrange(12)):
            if not self.skip_a_beat():
                self._expect(not self._is_stalled(), "the game stopped with nobody to move")
                return

    def _is_stalled(self) -> bool:
        table = self.table
        if self.window.sheet or not self.kiosk.has_game_under_way:
            return False
        if isinstance(table, DartsTable):
            return not (table.view.miss.isEnabled() or table.view.end_turn.isEnabled())
        if (link := self.kiosk.phones.link) and link.seats:  # the move may be a phone's
            return False
        return isinstance(table, CardsTable) and not (
            table.view.stage.rings or table.view.panel.prompt.buttons
        )

    def _find_the_way_home(self) -> None:
        while self.kiosk.backups.is_busy:
            self.skip_a_beat()
        for _ in range(12):
            if isinstance(self.window.current, HomeScreen) and not self.window.sheet:
                return
            while self.kiosk.queue.to_come_back:  # a game that has been left is waited for
                self.kiosk.usher.tick()
            self.let_qt_catch_up()
            self.press(*_WAYS_BACK)
        self._expect(False, "a dead end")

    def _leave_it(self) -> None:
        self.walk_away(self.chance.choice([130, 310, 2000]))
        if isinstance(attract := self.window.current, AttractScreen):
            for _ in range(self.chance.randrange(7)):
                attract.next_slide()
                self._wait_a_while()

    def _staff_come(self) -> None:
        self._find_the_way_home()
        self.kiosk.pin.set(PIN)  # which ends the wait that wrong tries have earned
        self.kiosk.offer.venue.update(games_withheld=[])
        if self.kiosk.turns.seconds_left == 0:  # or nobody could play for the rest of the run
            self.kiosk.turns.time.sell(120, night_of(datetime.now()))
            self.kiosk.turns.follow_time()
            self.kiosk.show_home()
            self._find_the_way_home()
        labels = (label for button in self.buttons() for label in readings(button.label))
        self.press(*(label for label in labels if label.startswith("More")))
        self.press("Staff")
        self._is_staff = True
        self._promises.forget()
        for key in (*PIN, "OK"):
            self.press(key)
        self._expect(type(self.window.current).__name__ == "StaffPage", "the right PIN was refused")

    def _desktop_meddles(self) -> None:
        window = self.window
        shrink = partial(window.resize, window.minimumSize())
        ways: list[Callable[[], object]] = [window.close, window.showNormal, window.showMinimized, shrink]
        self.chance.choice(ways)()
        for _ in range(100):
            wait(0.05)
            if (
                window.windowState() == Qt.WindowState.WindowFullScreen
                and window.size() == window.screen().size()
            ):
                return
        self._expect(False, "stayed shrunk")


def _those_that_begin_with(english: tuple[str, ...], labels: list[str]) -> list[str]:
    """Pass over a label with an innocent meaning too, as the German for Delete is also the Erase key's."""
    return [label for label in labels if all(each.startswith(english) for each in originals(label))]


def let_loose(folder: Path, inputs: int, seed: int) -> Monkey:
    pub.fill(folder, count=60, distinct=4)
    monkey = Monkey(started_kiosk(folder), seed)
    monkey.kiosk.phones.switch_on()  # so that customers are offered them, until staff decide otherwise
    monkey.kiosk.offer.venue.update(hidden_words=[HIDDEN_NAME])
    monkey.kiosk.sign_ups.open()
    monkey.kiosk.begin(pub.competition("league", 6), confirm=False)
    monkey.run(inputs)
    return monkey


def main(inputs: int, seed: int) -> int:
    QApplication(["golfdesk", "-style", "fusion"])
    monkey = let_loose(data_folder(), inputs, seed)
    size = f"{monkey.window.width()} x {monkey.window.height()}"
    print(f"monkey        {inputs:,} inputs at {size}, seed {seed}: {monkey.faults.total()} faults")
    print(f"  on {', '.join(f'{name} {count:,}' for name, count in monkey.screens.most_common())}")
    answers = sorted(monkey.phone_customer.answers.items())
    print(f"  phones were answered: {', '.join(f'{kind} × {count:,}' for kind, count in answers)}")
    for fault, count in monkey.faults.items():
        print(f"  {count} times: {fault}")
    monkey.kiosk.shut_down()
    return int(bool(monkey.faults))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
