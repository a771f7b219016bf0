"""Who is playing, and in what order."""

import random
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import Signal

from golfdesk.core.names import MAX_PLAYERS, computer_name, initials, name_key, stand_in_name
from golfdesk.ui import theme
from golfdesk.ui.widgets.badge import Badge
from golfdesk.ui.widgets.boxes import Column, Row, Wrap
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.inputs import NameEdit
from golfdesk.ui.widgets.scroller import Scroller
from golfdesk.ui.widgets.text import heading


class _Seat(NamedTuple):
    typed: str = ""
    level: str = ""  # the computer's, or empty for a person


class _PlayerRow(Row):
    def __init__(self, number: int) -> None:
        self.badge = Badge()
        self.name = NameEdit(f"Name of player {number}")
        self.level = Button("Person")
        self.level.setAccessibleDescription(f"Who plays as player {number}")
        self.up = Button(f"Move player {number} up", icon="up", icon_only=True)
        self.down = Button(f"Move player {number} down", icon="down", icon_only=True)
        self.remove = Button(f"Remove player {number}", icon="close", icon_only=True)
        super().__init__(self.badge, (self.name, 5), (self.level, 2), self.up, self.down, self.remove, gap=6)


class PlayerList(Column):
    changed = Signal()

    def __init__(
        self, typed: list[str], recent: list[str], *, levels: Sequence[str] = (), seated: Sequence[str] = ()
    ) -> None:
        """`levels` are those at which the computer can play, and `seated` is each seat's to begin with."""
        self._recent, self._on_offer = recent, ["", *map(str, levels)]
        self.rows = [_PlayerRow(number) for number in range(1, MAX_PLAYERS + 1)]
        self.levels: list[str] = []
        self._add = Button("Add a player", self._add_empty_row, icon="plus")
        self._shuffle = Button("Shuffle", self._shuffle_order, icon="shuffle")
        self._offers = Wrap(lines=3)
        self._scroller = Scroller(Column(*self.rows, self._offers, None, gap=7), "Players")
        header = Row((heading("Players"), 1), self._shuffle, self._add, gap=6)
        super().__init__(header, (self._scroller, 1), padding=14, fill=theme.PANEL)
        for index, row in enumerate(self.rows):
            row.name.textEdited.connect(self._refresh)
            row.name.returnPressed.connect(partial(self._go_to_row, index + 1))
            row.up.clicked.connect(partial(self._swap, index, index - 1))
            row.down.clicked.connect(partial(self._swap, index, index + 1))
            row.remove.clicked.connect(partial(self._remove, index))
            row.level.clicked.connect(partial(self._next_level, index))
            row.level.setVisible(bool(levels))
        known = [str(level) if level in levels else "" for level in seated]
        seats = [_Seat(*seat) for seat in zip_longest(typed, known, fillvalue="")]
        self._show(seats[:MAX_PLAYERS] or [_Seat(), _Seat()])

    @property
    def typed(self) -> list[str]:
        """Empty where a player has given no name."""
        return [row.name.text().strip() for row in self.rows[: len(self.levels)]]

    @property
    def names(self) -> list[str]:
        names = self.typed
        for seat, (name, level) in enumerate(self._seats()):
            names[seat] = name or (computer_name(names) if level else stand_in_name(seat, names))
        return names

    @property
    def people(self) -> list[str]:
        """The names worth offering again."""
        return [seat.typed for seat in self._seats() if seat.typed and not seat.level]

    def add_computer(self, level: str) -> None:
        self._show([*self._seats(), _Seat(level=str(level))])

    def _seats(self) -> list[_Seat]:
        return list(map(_Seat, self.typed, self.levels))

    def _show(self, seats: list[_Seat]) -> None:
        self.levels, count = [seat.level for seat in seats], len(seats)
        for index, row in enumerate(self.rows):
            seat = seats[index] if index < count else _Seat()
            row.setVisible(index < count)
            row.name.setText(seat.typed)
            row.name.setCursorPosition(0)
            row.level.set_label(seat.level.title() or "Person")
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
        has_room = len(names) < MAX_PLAYERS or _Seat() in self._seats()
        offered = [name for name in self._recent if has_room and name_key(name) not in map(name_key, names)]
        self._offers.replace([Button(name, partial(self._seat, name), icon="plus") for name in offered])
        self.changed.emit()

    def _add_empty_row(self) -> None:
        self._show([*self._seats(), _Seat()])
        self._go_to_row(len(self.levels) - 1)

    def _go_to_row(self, index: int) -> None:
        if index < len(self.levels):
            self.rows[index].name.setFocus()
            self._scroller.reveal(self.rows[index])

    def _seat(self, name: str) -> None:
        seats = self._seats()
        free = seats.index(_Seat()) if _Seat() in seats else len(seats)
        self._show([*seats[:free], _Seat(name), *seats[free + 1 :]])

    def _next_level(self, index: int) -> None:
        seats, on_offer = self._seats(), self._on_offer
        seats[index] = seats[index]._replace(
            level=on_offer[(on_offer.index(seats[index].level) + 1) % len(on_offer)]
        )
        self._show(seats)

    def _swap(self, one: int, other: int) -> None:
        seats = self._seats()
        seats[one], seats[other] = seats[other], seats[one]
        self._show(seats)

    def _remove(self, index: int) -> None:
        self._show([seat for at, seat in enumerate(self._seats()) if at != index])

    def _shuffle_order(self) -> None:
        self._show(random.sample(self._seats(), len(self.levels)))
