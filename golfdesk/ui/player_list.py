"""Who is playing, and in what order."""

import random
from functools import partial

from PySide6.QtCore import Signal

from golfdesk.core.names import MAX_PLAYERS, initials, name_key, stand_in_name
from golfdesk.ui import theme
from golfdesk.ui.widgets.badge import Badge
from golfdesk.ui.widgets.boxes import Column, Row, Wrap
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.inputs import NameEdit
from golfdesk.ui.widgets.scroller import Scroller
from golfdesk.ui.widgets.text import heading


class _PlayerRow(Row):
    def __init__(self, number: int) -> None:
        self.badge = Badge()
        self.name = NameEdit(f"Name of player {number}")
        self.up = Button(f"Move player {number} up", icon="up", icon_only=True)
        self.down = Button(f"Move player {number} down", icon="down", icon_only=True)
        self.remove = Button(f"Remove player {number}", icon="close", icon_only=True)
        super().__init__(self.badge, (self.name, 1), self.up, self.down, self.remove, gap=6)


class PlayerList(Column):
    changed = Signal()

    def __init__(self, typed: list[str], recent: list[str]) -> None:
        self._recent = recent
        self.rows = [_PlayerRow(number) for number in range(1, MAX_PLAYERS + 1)]
        self._count = 0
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
        self._show(typed[:MAX_PLAYERS] or ["", ""])

    @property
    def typed(self) -> list[str]:
        """Empty where a player has given no name."""
        return [row.name.text().strip() for row in self.rows[: self._count]]

    @property
    def names(self) -> list[str]:
        names = self.typed
        for seat, name in enumerate(names):
            names[seat] = name or stand_in_name(seat, names)
        return names

    def _show(self, typed: list[str]) -> None:
        self._count = len(typed)
        for index, row in enumerate(self.rows):
            row.setVisible(index < self._count)
            row.name.setText(typed[index] if index < self._count else "")
            row.name.setCursorPosition(0)
            row.up.setEnabled(index > 0)
            row.down.setEnabled(index < self._count - 1)
            row.remove.setEnabled(self._count > 1)
        self._add.setEnabled(self._count < MAX_PLAYERS)
        self._shuffle.setEnabled(self._count > 1)
        self._refresh()

    def _refresh(self) -> None:
        names = self.names
        for seat, (row, name, initial) in enumerate(zip(self.rows, names, initials(names), strict=False)):
            row.name.setPlaceholderText(name)
            row.badge.show_player(seat, initial)
        has_room = self._count < MAX_PLAYERS or "" in self.typed
        offered = [name for name in self._recent if has_room and name_key(name) not in map(name_key, names)]
        self._offers.replace([Button(name, partial(self._seat, name), icon="plus") for name in offered])
        self.changed.emit()

    def _add_empty_row(self) -> None:
        self._show([*self.typed, ""])
        self._go_to_row(self._count - 1)

    def _go_to_row(self, index: int) -> None:
        if index < self._count:
            self.rows[index].name.setFocus()
            self._scroller.reveal(self.rows[index])

    def _seat(self, name: str) -> None:
        typed = self.typed
        free = typed.index("") if "" in typed else len(typed)
        self._show([*typed[:free], name, *typed[free + 1 :]])

    def _swap(self, one: int, other: int) -> None:
        typed = self.typed
        typed[one], typed[other] = typed[other], typed[one]
        self._show(typed)

    def _remove(self, index: int) -> None:
        self._show([name for seat, name in enumerate(self.typed) if seat != index])

    def _shuffle_order(self) -> None:
        self._show(random.sample(self.typed, self._count))
