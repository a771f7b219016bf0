"""Choosing house rules, which are remembered for each size of game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from golfdesk.core.cards.house import HOUSE_RULES, SIZES, Rules, Value, parse_rules, read_rules, written
from golfdesk.core.errors import BadSetup
from golfdesk.ui.cards.rule_words import Wording, changes_in_words, wordings
from golfdesk.ui.kit.widgets import Button, Column, Row, Switch, Text
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.services.services import Services


class HouseRulesButton(Button):
    """Holds the game and its rules, says which are set, and opens the sheet that changes them."""

    def __init__(self, services: Services, changed: Callable[[], None], *, real_cards: bool) -> None:
        """A game with real cards has rules of its own, so trying one there leaves the screen's game alone."""
        super().__init__("House rules", self._open, height=60)
        self._services, self._changed, self._real_cards = services, changed, real_cards
        last = services.settings.current
        size = (real_cards and last.pad_cards) or last.cards
        self._show(self._remembered(size if size in SIZES else Rules.size))

    def choose_size(self, size: int) -> None:
        self._set(self._remembered(size))

    def _remembered(self, size: int) -> Rules:
        last = self._services.settings.current
        by_size = last.house_rules | last.pad_house_rules if self._real_cards else last.house_rules
        with suppress(BadSetup):
            return parse_rules(size, by_size.get(str(size), "").split())
        return Rules(size)

    def _show(self, rules: Rules) -> None:
        self.rules = rules
        self.set_detail(changes_in_words(rules) or "None. Tap for jokers, bonuses and more.")

    def _set(self, rules: Rules) -> None:
        text = " ".join(f"{key}={written(value)}" for key, value in rules.changes.items())
        settings, chosen = self._services.settings, {str(rules.size): text}
        if self._real_cards:
            settings.update(pad_cards=rules.size, pad_house_rules=settings.current.pad_house_rules | chosen)
        else:
            settings.update(cards=rules.size, house_rules=settings.current.house_rules | chosen)
        self._show(rules)
        self._changed()

    def _open(self) -> None:
        sheet = Sheet(f"House rules for {self.rules.size}-card golf", width=760)
        rows: dict[str, QWidget] = {}
        chosen: dict[str, Any] = self.rules.changes  # as the buttons show it, hidden ones too

        def show_those_that_apply() -> None:
            for key, row in rows.items():
                row.setVisible(_can_be_set(self.rules, key))
            sheet.fit()

        def choose(key: str, value: Value | None) -> None:
            chosen[key] = value
            rules = Rules(self.rules.size, **chosen)
            kept = {key: value for key, value in rules.changes.items() if _can_be_set(rules, key)}
            self._set(read_rules(rules.size, kept))
            show_those_that_apply()

        for key, wording in wordings(self.rules.size).items():
            if self.rules.size in HOUSE_RULES[key].sizes:
                rows[key] = _row(wording, getattr(self.rules, key), partial(choose, key))
        sheet.add(*rows.values())
        plain = sheet.button("No house rules", lambda: self._set(Rules(self.rules.size)))
        sheet.set_footer(Row((plain, 1), (Button("Done", sheet.closed.emit, primary=True), 1)))
        show_those_that_apply()
        self._services.window.open_sheet(sheet)


def _can_be_set(rules: Rules, key: str) -> bool:
    """False for a rule that the choice of jokers has made meaningless."""
    try:
        read_rules(rules.size, {"jokers": rules.jokers} | {key: HOUSE_RULES[key].values[-1]})
    except BadSetup:
        return False
    return True


def _row(wording: Wording, current: Value | None, choose: Callable[[Value | None], None]) -> QWidget:
    if not wording.options:
        return Switch(wording.title, bool(current), choose, wording.detail)
    choice = Choice(wording.options.__getitem__, choose, subject=wording.title)
    choice.offer(list(wording.options), current)
    return Column(Text(wording.title, bold=True), choice, gap=5, padding=6)
