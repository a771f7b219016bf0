"""These sheets open over a game without holding it up: joining the queue, seeing it, and selling time."""

import math
from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.errors import Refusal
from golfdesk.core.words import caption, sentences
from golfdesk.session.queue import MOST_PEOPLE, Queue
from golfdesk.session.queue_shown import Place
from golfdesk.session.turn_keeper import TurnKeeper
from golfdesk.store.results.periods import night_of
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.paint import RIGHT
from golfdesk.ui.kit.taps import TapRule
from golfdesk.ui.kit.widgets import Button, Column, Line, Paragraph, Row, SideBySide, Text, evenly, scroll_to
from golfdesk.ui.kit.widgets.inputs import Choice, NameEdit
from golfdesk.ui.kit.widgets.keyboard import Keyboard
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.venue_code import VenueCode
from golfdesk.ui.services.phones import PhoneService
from golfdesk.ui.services.window import Window
from golfdesk.wording.language import for_the_owner, say_why, tr, tr_plural
from golfdesk.wording.turns import minutes_text, time_left_text, wait_text

UNTOUCHED = 15_000  # milliseconds
_PERIODS = ((15, 30, 45), (60, 90, 120))  # minutes


class PassingSheet(Sheet):
    """Phones, a board and the computer play on under this sheet. Left untouched, it closes by itself."""

    HOLDS_UP_PLAY = False

    def __init__(self, title: str, width: float, *, costly: bool = False) -> None:
        super().__init__(title, width, costly=costly)
        self.untouched = QTimer(self, singleShot=True, interval=UNTOUCHED)
        self.untouched.timeout.connect(self.closed)
        self.stay()

    def stay(self) -> None:
        self.untouched.start()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Keep Tab within the sheet, since the screen under it is still enabled."""
        stops = [
            each
            for each in self.findChildren(QWidget)
            if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.isVisible() and each.isEnabled()
        ]
        if not stops:  # it is closing
            return False
        at = next((at for at, each in enumerate(stops) if each.hasFocus()), -1)
        stop = stops[(at + (1 if forwards else -1)) % len(stops)]
        stop.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(stop)
        self.stay()
        return True


class JoinSheet(PassingSheet):
    def __init__(
        self, queue: Queue, phones: PhoneService, joined: Callable[[Place], None], people: int = 2
    ) -> None:
        super().__init__(tr("Put your name down"), 900)
        self._queue, self._joined, self._people = queue, joined, people
        self._field = self.first_focus = NameEdit(tr("A name to call you by"))
        self._field.setPlaceholderText(tr("A name to call you by"))
        self._field.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self._field.textChanged.connect(self.stay)
        self._field.returnPressed.connect(self._join)
        counts = Choice(str, self._count, tr("How many of you?"))
        counts.offer(range(1, MOST_PEOPLE + 1), people)
        minutes = max(1, queue.shown().minutes_for_a_newcomer)
        wait = tr_plural("The wait is about {count} minute.", "The wait is about {count} minutes.", minutes)
        self._remark = Paragraph(wait, colour=theme.QUIET)
        form = Column(
            Row((self._field, 1), Button(tr("Join the queue"), self._join, primary=True)),
            Row(Text(tr("How many of you?"), bold=True), (counts, 1)),
            self._remark,
        )
        code = VenueCode(phones, tr("Or scan this"), side=160)
        self.add(SideBySide((form, 1), code, gap=16) if phones.venue_url else form)
        self.set_footer(Keyboard(self._field))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(0, self, self.fit)  # in an upright window, the code has now gone under the form

    def _count(self, people: int) -> None:
        self._people = people
        self.stay()

    def _join(self) -> None:
        try:
            group = self._queue.join(self._field.text(), self._people)
        except Refusal as refusal:
            self._remark.say(say_why(refusal), theme.BAD)
            self.fit()
            self.stay()
            return
        self.closed.emit()
        if place := self._queue.shown().place_of(group):
            self._joined(place)


class QueueSheet(PassingSheet):
    """Lists the whole queue. Given `ask_for_pin` it is the public's, and otherwise staff can change it."""

    def __init__(self, queue: Queue, ask_for_pin: Callable[[], None] | None = None) -> None:
        super().__init__(tr("The queue"), 680)
        self._queue, self._is_for_staff = queue, ask_for_pin is None
        self._rows = Column(gap=6)
        self.add(self._rows)
        if ask_for_pin:
            self.set_footer(Line(None, self.button(tr("Staff"), ask_for_pin, icon="lock")))
        self._list()

    def _list(self) -> None:
        self._rows.clear()
        self._rows.add(*map(self._row, self._queue.shown().places))
        if not self._queue.groups:
            self._rows.add(Text(tr("Nobody is waiting."), colour=theme.QUIET))

    def _row(self, place: Place) -> QWidget:
        typed = next(group.name for group in self._queue.groups if group.id == place.id)
        name = caption(place.name, typed) if self._is_for_staff and typed != place.name else place.name
        people = tr_plural("{count} person", "{count} people", place.people)
        row = Line(
            Text(str(place.number), 20, theme.ACCENT, bold=True),
            (Column(Text(name, 20, bold=True), Text(people, 14, theme.QUIET), gap=0), 1),
            Text(wait_text(place.minutes), 18, align=RIGHT),
            gap=14,
            padding=10,
            fill=theme.GROUND,
        )
        if self._is_for_staff:
            move_up = partial(self._change, self._queue.move_up, place)
            up = Button(tr("Move {name} up", name=place.name), move_up, icon="up", icon_only=True)
            up.setEnabled(place.number > 1)
            remove = partial(self._change, self._queue.leave, place)
            row.add(up, Button(tr("Remove {name}", name=place.name), remove, icon="bin", icon_only=True))
        return row

    def _change(self, change: Callable[[int], None], place: Place) -> None:
        change(place.id)
        with for_the_owner():
            self._list()
        self.stay()


class TimeSheet(PassingSheet):
    """Lets staff start, lengthen or stop a period. It closes at once, so that it is never left open."""

    @for_the_owner()
    def __init__(self, window: Window, keeper: TurnKeeper, changed: Callable[[], None]) -> None:
        left = keeper.time.left
        super().__init__(tr("Add time") if left else tr("Start a period"), 680)
        self._keeper, self._changed = keeper, changed
        self._remark = Paragraph(time_left_text(left) if left else _whose_period(keeper), 18, theme.QUIET)
        self.add(self._remark, *(evenly(*map(self._period, row)) for row in _PERIODS))
        if left:
            ask = self.button(
                tr("Stop the time"), lambda: window.open_sheet(StopTimeSheet(keeper, changed)), height=60
            )
            self.add(ask)

    def _period(self, minutes: int) -> Button:
        button = Button(minutes_text(minutes), partial(self._sell, minutes), height=72)
        TapRule.IGNORE_STRAYS.apply_to(button)
        return button

    def _sell(self, minutes: int) -> None:
        try:
            self._keeper.time.sell(minutes, night_of(datetime.now()))
        except Refusal as refusal:
            with for_the_owner():
                self._remark.say(say_why(refusal), theme.BAD)
        else:
            self.closed.emit()
            self._keeper.follow_time()
            self._changed()


def _whose_period(keeper: TurnKeeper) -> str:
    shown = keeper.queue.shown()
    if group := shown.called or shown.starting:
        return tr("It starts at once, and is for {name}.", name=group.name)
    if keeper.is_under_way:
        return tr("It starts at once, and is for the game that is being played.")
    return tr("It starts at once.")


class StopTimeSheet(PassingSheet):
    """Asks before paid time is thrown away. Like the sheet that leads to it, it is never left open."""

    @for_the_owner()
    def __init__(self, keeper: TurnKeeper, changed: Callable[[], None]) -> None:
        super().__init__(tr("Stop the time?"), 600, costly=True)
        self._keeper, self._changed = keeper, changed
        loss = tr_plural(
            "{count} paid minute will be lost.",
            "{count} paid minutes will be lost.",
            math.ceil(keeper.time.left / 60),
        )
        hole = tr("The hole under way may be finished.") if keeper.is_under_way else ""
        keep = self.button(tr("Keep the time"), lambda: None, primary=True)
        answers = evenly(keep, self.button(tr("Stop it"), self._stop))
        self.add(Paragraph(sentences(loss, hole), colour=theme.QUIET), answers)

    def _stop(self) -> None:
        self._keeper.time.stop()
        self._keeper.follow_time()
        self._changed()
