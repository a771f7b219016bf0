"""Entering a PIN, and choosing one."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from golfdesk.core.errors import Refusal
from golfdesk.core.words import counted, sentence
from golfdesk.store.settings.pin import LONGEST, SHORTEST, AnyPin, Pin, check_pin
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import CENTRE
from golfdesk.ui.kit.widgets import ENTER, Caption, Column, Page, Text, centred, typed
from golfdesk.ui.kit.widgets.inputs import Keypad


class _PinPage(Page):
    def __init__(
        self, title: str, pin: AnyPin, then: Callable[[], None], go_back: Callable[[], None]
    ) -> None:
        super().__init__(title, go_back)
        self._pin, self._then, self._typed = pin, then, ""
        self._dots = Text(size=44, colour=theme.ACCENT, bold=True, align=CENTRE)
        self._advice = Caption(size=19, align=CENTRE)
        keys: dict[str, Callable[[], object]] = {digit: partial(self._type, digit) for digit in "123456789"}
        keys |= {"Clear": partial(self._show, ""), "0": partial(self._type, "0"), "OK": self._submit}
        self._keypad = Keypad(keys, columns=3)
        entry = Column(self._dots, padding=6, fill=theme.PANEL)
        pad = Column((self._advice, 1), entry, (self._keypad, 4), padding=20, widest=460, tallest=620)
        self.add(None, (centred(pad), 1000), None)

    def stray_key(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self._show(self._typed[:-1])
        elif event.key() in ENTER:
            self._keypad.buttons["OK"].click()
        elif self._keypad.isEnabled():
            self._type(typed(event))

    def _take(self, digits: str) -> None:
        raise NotImplementedError

    def _type(self, digit: str) -> None:
        self._show(self._typed + digit)

    def _show(self, digits: str) -> None:
        self._typed = digits
        self._dots.setText("•" * len(digits))

    def _submit(self) -> None:
        digits = self._typed
        if len(digits) < SHORTEST:
            self._advice.say(f"A PIN has at least {SHORTEST} digits.", theme.BAD)
            return
        self._show("")
        try:
            check_pin(digits)
            self._take(digits)
        except Refusal as refusal:
            self._advice.say(sentence(refusal), theme.BAD)


class EnterPinPage(_PinPage):
    def __init__(
        self, pin: AnyPin, then: Callable[[], None], *, go_back: Callable[[], None], player: str = ""
    ) -> None:
        super().__init__(player or "Staff only", pin, then, go_back)
        self._invitation = f"That name has a PIN. Enter it, {player}." if player else "Enter the staff PIN."
        self._countdown = QTimer(self, singleShot=True, interval=1000)
        self._countdown.timeout.connect(self._invite)
        self._invite()

    def leave(self) -> None:
        self._countdown.stop()

    def _invite(self) -> None:
        try:
            wait = math.ceil(self._pin.wait())
        except Refusal as refusal:
            self._advice.say(sentence(refusal), theme.BAD)
            return
        self._keypad.setEnabled(not wait)
        if wait:
            left = counted(math.ceil(wait / 60), "minute") if wait > 90 else counted(wait, "second")
            self._advice.say(f"Too many wrong tries. Try again in {left}.", theme.BAD)
            self._countdown.start()
        else:
            self._advice.say(self._invitation, theme.TEXT)

    def _take(self, digits: str) -> None:
        if self._pin.admits(digits):
            self._then()
        elif self._pin.wait():
            self._invite()
        else:
            raise Refusal("that is not the PIN")


class ChoosePinPage(_PinPage):
    def __init__(
        self, pin: AnyPin, then: Callable[[], None], *, go_back: Callable[[], None], player: str = ""
    ) -> None:
        super().__init__(f"Choose a PIN for {player}" if player else "Choose a staff PIN", pin, then, go_back)
        self._first = ""
        use = (
            "Nobody can play under your name without it."
            if player
            else "Staff need it to change settings or to leave the kiosk."
        )
        self._advice.say(f"{SHORTEST} to {LONGEST} digits. {use}", theme.TEXT)

    def _take(self, digits: str) -> None:
        first, self._first = self._first, ""
        if not first:
            self._first = digits
            self._advice.say("Enter it once more.", theme.TEXT)
        elif digits != first:
            raise Refusal("those two did not match: choose it again")
        else:
            self._pin.set(digits)
            self._then()


class FirstPinPage(ChoosePinPage):
    """Open to anyone, so it gives way as soon as a PIN has been set by command."""

    def __init__(
        self, pin: Pin, then: Callable[[], None], *, leave: Callable[[], None], give_way: Callable[[], None]
    ) -> None:
        super().__init__(pin, then, go_back=lambda: give_way() if pin.is_set else leave())
        self._staff_pin, self._give_way = pin, give_way

    def _take(self, digits: str) -> None:
        if self._staff_pin.is_set:
            self._give_way()
        else:
            super()._take(digits)
