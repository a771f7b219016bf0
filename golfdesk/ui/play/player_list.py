"""Who is playing, and in what order."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from golfdesk.core.names import MAX_PLAYERS, check_new_name, computer_name, initials, name_key, stand_in_name
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.taps import Tap
from golfdesk.ui.kit.widgets import Button, Column, Row, Wrap, heading
from golfdesk.ui.kit.widgets.badge import Badge
from golfdesk.ui.kit.widgets.inputs import NameEdit
from golfdesk.ui.kit.widgets.scroller import Scroller
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.services.ask import ask_name
from golfdesk.ui.services.services import Services

Options = TypeVar("Options")


@dataclass(frozen=True)
class SeatOptions(Generic[Options]):
    """A game's options for one player."""

    usual: Options
    summary: Callable[[Options], str]
    is_computer: Callable[[Options], bool]
    controls: Callable[[Options, Callable[[Options], None]], list[QWidget]]  # given how to keep a change


class _Seat(NamedTuple):
    typed: str
    options: Any


class _PlayerRow(Row):
    def __init__(self, number: int) -> None:
        self.badge = Badge()
        self.name = NameEdit(f"Name of player {number}")
        self.options = Button("Person")
        self.up = Button(f"Move player {number} up", icon="up", icon_only=True)
        self.down = Button(f"Move player {number} down", icon="down", icon_only=True)
        self.remove = Button(f"Remove player {number}", icon="close", icon_only=True)
        Tap.ONCE.mark(self.remove)  # the next player moves up to it
        super().__init__(
            self.badge, (self.name, 4), (self.options, 3), self.up, self.down, self.remove, gap=6
        )


class PlayerList(Column, Generic[Options]):
    changed = Signal()

    def __init__(
        self,
        services: Services,
        typed: list[str],
        options: Sequence[Options] = (),
        offered: SeatOptions[Options] | None = None,
    ) -> None:
        self._services, self._recent, self._offered = (
            services,
            services.settings.current.recent_names,
            offered,
        )
        self.rows = [_PlayerRow(number) for number in range(1, MAX_PLAYERS + 1)]
        self.options: list[Options] = []
        self._empty = _Seat("", offered and offered.usual)
        self._add = Button("Add a player", self._add_empty_row, icon="plus")
        self._shuffle = Button("Shuffle", self._shuffle_order, icon="shuffle")
        self._offers = Wrap(lines=3)
        self._scroller = Scroller(Column(*self.rows, self._offers, None, gap=7), "Players")
        header = Row((heading("Players"), 1), self._shuffle, self._add, gap=6)
        super().__init__(header, (self._scroller, 1), padding=14, fill=theme.PANEL)
        for index, row in enumerate(self.rows):
            if not services.can.keyboard:
                row.name.setReadOnly(True)
                row.name.tapped.connect(partial(self._ask_name, index))
            else:
                row.name.textEdited.connect(self._refresh)
                row.name.returnPressed.connect(partial(self._go_to_row, index + 1))
            row.up.clicked.connect(partial(self._swap, index, index - 1))
            row.down.clicked.connect(partial(self._swap, index, index + 1))
            row.remove.clicked.connect(partial(self._remove, index))
            row.options.clicked.connect(partial(self._edit_options, index))
            row.options.setVisible(offered is not None)
        seats = [
            _Seat(name or "", chosen or self._empty.options) for name, chosen in zip_longest(typed, options)
        ]
        self._show(seats[:MAX_PLAYERS] or [self._empty, self._empty])

    @property
    def typed(self) -> list[str]:
        """Empty where a player has given no name."""
        return [row.name.text().strip() for row in self.rows[: len(self.options)]]

    @property
    def names(self) -> list[str]:
        names = self.typed
        for number, seat in enumerate(self._seats()):
            unnamed = computer_name(names) if self._is_computer(seat) else stand_in_name(number, names)
            names[number] = seat.typed or unnamed
        return names

    @property
    def people(self) -> list[str]:
        """The names worth offering again."""
        return [seat.typed for seat in self._seats() if seat.typed and not self._is_computer(seat)]

    def check(self) -> None:
        """Raises BadSetup for a name that may not be entered."""
        names = self.names
        for seat, name in enumerate(names):
            check_new_name(name, names[:seat])

    def add_seat(self, options: Options) -> None:
        self._show([*self._seats(), _Seat("", options)])

    def _is_computer(self, seat: _Seat) -> bool:
        return self._offered is not None and self._offered.is_computer(seat.options)

    def _seats(self) -> list[_Seat]:
        return list(map(_Seat, self.typed, self.options))

    def _show(self, seats: list[_Seat]) -> None:
        self.options, count = [seat.options for seat in seats], len(seats)
        for index, row in enumerate(self.rows):
            seat = seats[index] if index < count else self._empty
            row.setVisible(index < count)
            row.name.setText(seat.typed)
            row.name.setCursorPosition(0)
            row.options.set_label("Computer" if self._is_computer(seat) else "Person")
            row.options.set_detail(self._offered.summary(seat.options) if self._offered else "")
            row.up.setEnabled(index > 0)
            row.down.setEnabled(index < count - 1)
            row.remove.setEnabled(count > 1)
        self._add.setEnabled(count < MAX_PLAYERS)
        self._shuffle.setEnabled(count > 1)
        self._refresh()

    def _refresh(self) -> None:
        names = self.names
        for seat, (row, name, initial) in enumerate(zip(self.rows, names, initials(names), strict=False)):
            row.name.setPlaceholderText(name)
            row.badge.show_player(seat, initial)
        has_room = len(names) < MAX_PLAYERS or self._free_seat() < len(names)
        offered = [name for name in self._recent if has_room and name_key(name) not in map(name_key, names)]
        self._offers.replace([Button(name, partial(self._seat, name), icon="plus") for name in offered])
        self.changed.emit()

    def _add_empty_row(self) -> None:
        self._show([*self._seats(), self._empty])
        self._go_to_row(len(self.options) - 1)

    def _go_to_row(self, index: int) -> None:
        if index < len(self.options):
            self.rows[index].name.setFocus()
            self._scroller.reveal(self.rows[index])

    def _free_seat(self) -> int:
        free = (at for at, seat in enumerate(self._seats()) if not (seat.typed or self._is_computer(seat)))
        return next(free, len(self.options))

    def _seat(self, name: str) -> None:
        seats, free = self._seats(), self._free_seat()
        options = seats[free].options if free < len(seats) else self._empty.options
        self._show([*seats[:free], _Seat(name, options), *seats[free + 1 :]])

    def _ask_name(self, index: int) -> None:
        others = [name for at, name in enumerate(self.typed) if at != index and name]

        def keep(name: str) -> None:
            if name:
                check_new_name(name, others)
            self.rows[index].name.setText(name)
            self._show(self._seats())

        ask_name(self._services, f"Name of player {index + 1}", keep, taken=others, text=self.typed[index])

    def _edit_options(self, index: int) -> None:
        def keep(options: Options) -> None:
            self.options[index] = options
            self._show(self._seats())

        assert self._offered
        sheet = Sheet(self.typed[index] or f"Seat {index + 1}", width=620)
        sheet.add(*self._offered.controls(self.options[index], keep))
        sheet.set_footer(Button("Done", sheet.closed.emit, primary=True))
        self._services.window.open_sheet(sheet)

    def _swap(self, one: int, other: int) -> None:
        seats = self._seats()
        seats[one], seats[other] = seats[other], seats[one]
        self._show(seats)

    def _remove(self, index: int) -> None:
        self._show([seat for at, seat in enumerate(self._seats()) if at != index])

    def _shuffle_order(self) -> None:
        self._show(random.sample(self._seats(), len(self.options)))
