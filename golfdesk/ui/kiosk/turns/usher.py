"""Brings the right group to the board, and keeps the strips and the call up to date."""

from collections.abc import Callable
from dataclasses import replace
from itertools import filterfalse
from typing import TYPE_CHECKING, NamedTuple, cast

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from golfdesk.session.queue import MOST_PEOPLE, TO_ANSWER
from golfdesk.session.queue_shown import Place, QueueShown
from golfdesk.session.turn_keeper import Limit, TurnKeeper
from golfdesk.store.settings.queue_file import Group
from golfdesk.ui.kiosk.attract import AttractScreen
from golfdesk.ui.kiosk.turns.call_screen import CallScreen
from golfdesk.ui.kiosk.turns.left_screen import LeftScreen
from golfdesk.ui.kiosk.turns.news import NEAR_THE_END, news_at_the_screen, news_for_the_room, waiting
from golfdesk.ui.kiosk.turns.strip import KioskStrip, News, NewsStrip
from golfdesk.ui.kit.announcing import announce
from golfdesk.ui.kit.widgets import Screen
from golfdesk.ui.kit.widgets.buttons import Action
from golfdesk.ui.play.venue_code import VenueCode
from golfdesk.ui.services.caller_choice import CallerChoice
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import for_the_owner, tr, tr_plural
from golfdesk.wording.turns import spoken_call_text, time_left_text

if TYPE_CHECKING:
    from golfdesk.ui.play.screen import PlayScreen

_CODE_FOR_THE_ROOM = 124  # pixels at zoom 1
# These are in seconds.
_REMARK = 10
_CALLS_AT = (TO_ANSWER - 5, 30)  # left to answer; the first leaves the caller time to name the winner
_WARNINGS_AT = (NEAR_THE_END, 60)


class Doors(NamedTuple):
    """Holds the ways through the kiosk that only its shell knows."""

    take_board: Callable[[Group], None]
    ask_for_pin: Callable[[Callable[[], None]], None]  # over the screen on show; it then calls its argument
    up_next: Callable[[int], str]  # says who plays the next fixture of the competition with that id
    is_on: Callable[[int], bool]  # says whether a fixture of that competition may be played


class Usher(QObject):
    room_news_changed = Signal(object)

    def __init__(self, services: Services, keeper: TurnKeeper, doors: Doors) -> None:
        super().__init__(services.window)
        self._services, self._window, self._doors = services, services.window, doors
        self._keeper, self._queue = keeper, keeper.queue
        self._shown = self._queue.shown()
        self._room_news = News()
        self._remark, self._remark_seconds = "", 0
        self._is_call_due = False  # the screen has yet to give way to it
        self._called_on_result: Place | None = None
        self._staff_screen: Screen | None = None
        self._time_sheet: QWidget | None = None
        self.strip = KioskStrip(answer=self.answer, join=self.join, see_all=self._see_all, sell=self._sell)
        self._window.frame.box.insertWidget(0, self.strip)
        # Screens change from the event loop, and not while a game or the queue is telling its listeners.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._move_people_on)
        self._queue.subscribe(self._hear_the_queue)
        services.languages.changed.connect(self.strip.label_buttons)
        self._window.screen_shown.connect(self._hear_the_queue)  # staff may have settled a fixture

    @property
    def are_staff_here(self) -> bool:
        """True while the screen that staff unlocked is on show, or one that they opened from it."""
        return self._services.navigator.holds(self._staff_screen)

    def make_way_for_staff(self, show: Callable[[], None]) -> None:
        """Have a screen shown for staff, and hold the calls until it has gone."""
        before = self._window.current
        show()
        if self._window.current is not before:
            self._staff_screen = self._window.current
            self.refresh()

    def strip_for_the_room(self) -> QWidget:
        """Return a strip for the television, which hides itself while there is no news."""
        strip = _RoomStrip()
        strip.add(VenueCode(self._services.phones, tr("On your phone"), _CODE_FOR_THE_ROOM, is_one_line=True))
        self.room_news_changed.connect(strip.follow)
        strip.show_news(self._room_news)
        if self._room_news == News():
            strip.hide()
        return strip

    def tick(self) -> None:
        """Let a second go by. No call runs out while staff have the screen, or are selling time."""
        had_time = self._keeper.seconds_left
        self._keeper.tick()
        self._drop_competitions_that_are_off()
        is_selling = self._time_sheet is not None and self._window.sheet is self._time_sheet
        if not (self.are_staff_here or is_selling):
            self._queue.tick()
            if self._queue.to_answer in _CALLS_AT:
                self._call_aloud()
        left = self._keeper.seconds_left
        if left and left in _WARNINGS_AT:
            self._say_aloud(time_left_text(left))
        elif had_time and left == 0:
            self._say_aloud(
                tr("Time is up. Finish this hole.") if self._keeper.is_under_way else tr("Time is up.")
            )
        self._remark_seconds -= 1
        self._move_people_on()

    def hear_the_game(self, change: object) -> None:
        self.refresh()
        if self._keeper.must_put_aside:
            self._soon.start()

    def refresh(self) -> None:
        self._refresh_strip()
        screen, shown = self._window.current, self._shown
        if isinstance(screen, CallScreen) and shown.called:
            screen.show_call(shown.called, self._queue.to_answer, is_alone=len(shown.places) == 1)
        elif isinstance(screen, LeftScreen):
            screen.count_down(self._queue.to_come_back)
        if (room_news := news_for_the_room(self._keeper, shown)) != self._room_news:
            self._room_news = room_news
            self.room_news_changed.emit(room_news)

    def _refresh_strip(self) -> None:
        keeper, shown, screen, strip = self._keeper, self._shown, self._window.current, self.strip
        is_on_call, is_on_game = isinstance(screen, CallScreen), _shows_a_game(screen, keeper)
        news = News(waiting(shown.places[1:])) if is_on_call else news_at_the_screen(keeper, shown)
        if self._remark_seconds > 0 and not news.is_urgent:
            news = news._replace(parts=(self._remark,))
        is_busy = bool(is_on_game or keeper.seconds_left or shown.places)
        is_for_sale = keeper.seconds_left is not None and (is_busy or not isinstance(screen, AttractScreen))
        strip.show_news(news)
        strip.answer.setVisible(bool(shown.called) and not (is_on_call or is_on_game))  # which have their own
        strip.join.setVisible(shown.is_on and is_busy)
        strip.see_all.setVisible(bool(shown.places))
        strip.sell.setVisible(is_for_sale)
        strip.fold()
        strip.setVisible((is_for_sale or (shown.is_on and is_busy)) and not self.are_staff_here)

    def call_button(self) -> Action | None:
        """Return the button with which a group answers its call from another group's result."""
        self._called_on_result = called = self._shown.called
        return (tr("{name}, tap here to play", name=called.called_as), self.answer) if called else None

    def answer(self) -> None:
        if self._shown.called and (group := self._queue.answer(self._shown.called.id)):
            self._remark_seconds = 0
            self._doors.take_board(group)

    def join(self) -> None:
        from golfdesk.ui.kiosk.turns.sheets import JoinSheet

        session = self._keeper.session
        has_just_played = session and not self._keeper.is_under_way
        people = len(session.game.state.progress().players) if session and has_just_played else 2
        self._window.open_sheet(
            JoinSheet(self._queue, self._services.phones, self._welcome, min(people, MOST_PEOPLE))
        )

    def show_time_sheet(self) -> None:
        from golfdesk.ui.kiosk.turns.sheets import TimeSheet

        was_called = self._queue.called

        def changed() -> None:
            if was_called and was_called == self._queue.starting:  # their period has answered for them
                self._doors.take_board(was_called)
            self._move_people_on()

        sheet = self._time_sheet = TimeSheet(self._window, self._keeper, changed)
        self._window.open_sheet(sheet)

    def _sell(self) -> None:
        self._doors.ask_for_pin(self.show_time_sheet)

    def _see_all(self) -> None:
        from golfdesk.ui.kiosk.turns.sheets import QueueSheet

        def for_staff() -> None:
            with for_the_owner():
                sheet = QueueSheet(self._queue)
            self._window.open_sheet(sheet)

        self._window.open_sheet(QueueSheet(self._queue, lambda: self._doors.ask_for_pin(for_staff)))

    def _welcome(self, place: Place) -> None:
        if place.minutes:
            self._remark_on(
                tr_plural(
                    "You will be called as {name}, in about {count} minute.",
                    "You will be called as {name}, in about {count} minutes.",
                    place.minutes,
                    name=place.name,
                )
            )

    def _remark_on(self, words: str) -> None:
        self._remark, self._remark_seconds = words, _REMARK
        announce(self.strip, words)
        self.refresh()

    def _hear_the_queue(self) -> None:
        was_calling, self._shown = self._shown.called, self._with_players(self._queue.shown())
        if was_calling != self._shown.called:
            self._is_call_due |= not was_calling
            self._soon.start()
        self.refresh()

    def _drop_competitions_that_are_off(self) -> None:
        """Take out any that has been closed, deleted or settled. Staff cannot do that during a game."""
        if not self._keeper.is_under_way:
            for competition in filterfalse(self._doors.is_on, self._queue.competitions):
                self._queue.give_up_place_of(competition)

    def _with_players(self, shown: QueueShown) -> QueueShown:
        """Return the queue with the players named, if it is a competition that is being called."""
        if shown.called and (competition := self._queue.groups[0].competition):
            return replace(shown, called=replace(shown.called, players=self._doors.up_next(competition)))
        return shown

    def _move_people_on(self) -> None:
        """Put aside a game whose turn is over, and bring up or take down the call."""
        keeper, screen, go_home = self._keeper, self._window.current, self._services.go.show_home
        is_typing = self._window.sheet is not None and not self._window.sheet.HOLDS_UP_PLAY
        if keeper.must_put_aside:
            farewell = (  # which is worded before the group's language is forgotten
                tr("Time is up, and your game is saved. For more time, ask at the bar.")
                if keeper.has_ended_turn is Limit.TIME
                else tr("Your game is saved. You can continue it on your next turn.")
            )
            go_home()
            self._remark_on(farewell)
        elif isinstance(screen, CallScreen):
            self._is_call_due = False
            if not (self._shown.called or is_typing):
                go_home()
        elif isinstance(screen, LeftScreen):
            if not (self._queue.to_come_back or is_typing):
                go_home()
        elif keeper.bars_a_game and not keeper.is_under_way and _is_a_lesson(screen, keeper):
            go_home()
        elif self._is_call_due and not is_typing:
            self._is_call_due = False
            if self._shown.called and not (keeper.session or self.are_staff_here):
                go_home()
        self._renew_any_result()
        self.refresh()

    def _renew_any_result(self) -> None:
        screen = self._window.current
        if _shows_a_game(screen, self._keeper) and self._called_on_result != self._shown.called:
            self._called_on_result = self._shown.called
            cast("PlayScreen", screen).renew_result()

    @for_the_owner()  # the last group's language may still be on their result
    def _call_aloud(self) -> None:
        if called := self._with_players(self._queue.shown()).called:
            self._say_aloud(spoken_call_text(called.called_as))

    def _say_aloud(self, words: str) -> None:
        self._services.sounds.play("bell")
        announce(self.strip, words)
        if CallerChoice(self._services).is_on:
            self._services.voice.say(words)


class _RoomStrip(NewsStrip):
    def __init__(self) -> None:
        super().__init__(32, 12)

    def follow(self, news: News) -> None:
        self.show_news(news)
        self.setVisible(news != News())


def _shows_a_game(screen: object, keeper: TurnKeeper) -> bool:
    return keeper.session is not None and getattr(screen, "session", None) is keeper.session


def _is_a_lesson(screen: object, keeper: TurnKeeper) -> bool:
    """Return whether a screen holds a table that is being played on, other than the game's own."""
    table = getattr(screen, "table", None)
    return table is not None and not table.onlooker and table.session is not keeper.session
