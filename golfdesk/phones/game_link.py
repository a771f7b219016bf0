"""A game's link joins phones to the game at the table."""

from collections.abc import Callable, Hashable

from golfdesk.core.errors import IllegalMove
from golfdesk.core.messages import message
from golfdesk.phones import limits
from golfdesk.phones.cards import CardHands
from golfdesk.phones.controls import Controls, Seats, WindowTable
from golfdesk.phones.darts import DartsPad
from golfdesk.phones.link import Browser, Fields, HandOver, Link
from golfdesk.phones.pages import render
from golfdesk.session.changes import Change
from golfdesk.table.model import Updated
from golfdesk.wording.language import Language, current_language, tr

_PICTURE = "result.png"
_CONTROLS: dict[str, type[Controls]] = {"darts": DartsPad, "cards": CardHands}


class GameLink(Link):
    KIND, MOST_PAGES = "g", limits.PAGES

    def __init__(
        self,
        token: str,
        seats: Seats,
        hand_over: HandOver,
        tell: Callable[[], object],
        pressed: Callable[[], object],
    ) -> None:
        """Make a link. `tell` is called when its phones or seats may have changed."""
        super().__init__(token, hand_over, tell)
        self.seats, self.phones, self._pressed = seats, dict.fromkeys(seats), pressed
        self._controls: Controls | None = None
        self._has_had_a_game = False
        self._count = 0
        self._situation: Hashable = None
        self._pictures: dict[Language, bytes] = {}

    # What the window asks

    @property
    def has_seated_everyone(self) -> bool:
        return isinstance(self._controls, CardHands) and not self._controls.free_seats()

    def follow(self, table: WindowTable | None) -> None:
        """Give the phones this table's game. Seats go by name, so a rematch keeps them."""
        if self._controls:
            self._controls.table.model.unsubscribe(self._hear)
            self._has_had_a_game = True
        self._controls = None
        if table:
            kind = table.model.game.start.kind
            controls = _CONTROLS[kind] if table.model.session.takes_phones else Controls
            self._controls = controls(table, self.seats)
            self._controls.follow(None)
            table.model.subscribe(self._hear)
        self._move_on()

    def look_again(self) -> None:
        """Bring the phones up to date with the window's table."""
        self._hear(Updated())

    def free_seat(self, name: str) -> None:
        for phone in [phone for phone, held in self.seats.items() if held == name]:
            del self.seats[phone]
        if self._controls:
            self._controls.follow(None)
        self._move_on()

    def end(self) -> None:
        self.seats.clear()
        if self._controls:
            self._controls.follow(None)
        self._note_who_is_awake()
        self.follow(None)
        super().end()

    # What the phones see and do

    def file(self, name: str) -> bytes | None:
        if not (name == _PICTURE and self._controls and self._controls.table.model.calls_for_result):
            return None
        if (language := current_language()) not in self._pictures:
            self._pictures[language] = self._controls.table.result_picture()
        return self._pictures[language]

    def _count_for(self, phone: str) -> int:
        return self._count

    def _audience(self, phone: str) -> Hashable:
        return self._controls.audience(phone) if self._controls else None

    def _html(self, phone: str, state: str) -> str:
        return (
            self._controls.page(phone, f"{self.path}/{_PICTURE}?{state}")
            if self._controls
            else self._waiting_page()
        )

    def _take(self, browser: Browser, name: str, fields: Fields) -> None:
        if self._controls is None:
            raise self._too_late()
        outdates_others = self._controls.press(browser.phone, name)
        if outdates_others:
            self._move_on()
            self._pressed()
        else:
            self._refresh()

    def _waiting_page(self) -> str:
        if self._has_had_a_game:
            headline = tr("The game is waiting")
            advice = tr("Another page is open on the computer. Go back to the game there.")
        else:
            headline = tr("You have joined")
            advice = tr("Start the game on the computer, and it will appear here.")
        return render("message.html", headline=headline, advice=advice, card=None)

    def _too_late(self) -> IllegalMove:
        return IllegalMove(message("that did not count, because the game had moved on"))

    # Keeping the phones up to date

    def _hear(self, change: Change | Updated) -> None:
        if not (controls := self._controls):
            return
        if not isinstance(change, Updated):
            controls.follow(change)
        if isinstance(change, Updated) and self._situation == self._situation_now():
            self._refresh()
        else:
            self._move_on()

    def _situation_now(self) -> Hashable:
        return self._controls and (self._controls.table.is_on_show, self._controls.situation)

    def _move_on(self) -> None:
        """Give the state a new name, which refuses every press that was made before now."""
        self._count += 1
        self._situation, self._pictures = self._situation_now(), {}
        self._note_who_is_awake()
        self._refresh()

    def _note_who_is_awake(self) -> None:
        if self._controls:
            self._controls.note_who_is_awake({reader.browser.phone for reader in self._readers})
