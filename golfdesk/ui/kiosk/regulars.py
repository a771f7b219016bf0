"""Keeps a regular's name for whoever knows its PIN."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk.core.names import name_key
from golfdesk.store.results.player_pin import PlayerPin
from golfdesk.ui.kiosk.pin_pages import ChoosePinPage, EnterPinPage
from golfdesk.ui.kit.widgets import Button
from golfdesk.ui.services.services import Services


class Regulars:
    def __init__(self, services: Services, just_played: Callable[[], list[str]]) -> None:
        self._services, self._just_played = services, just_played
        self._pins: dict[str, PlayerPin] = {}  # each remembers the wrong tries that a full disk could not
        self._vouched_for: set[str] = set()

    def end_visit(self) -> None:
        self._vouched_for.clear()

    def vouch(self, names: Sequence[str], then: Callable[[], None]) -> None:
        navigator = self._services.navigator
        locked = (
            name for name in names if name_key(name) not in self._vouched_for and self._pin(name).is_set
        )
        if (name := next(locked, None)) is None:
            then()
            return

        def admitted() -> None:
            navigator.back()
            self._vouched_for.add(name_key(name))
            self.vouch(names, then)

        navigator.push(EnterPinPage(self._pin(name), admitted, go_back=navigator.back, player=name))

    def tools(self, services: Services, name: str) -> list[QWidget]:
        def clear() -> None:
            self._pin(name).clear()
            services.window.explain("The PIN is cleared", f"Anyone can now play as {name}.")

        has_one, choose = self._pin(name).is_set, partial(self._choose, name)
        if services.can.amendments:
            return [
                Button("Clear PIN", clear, icon="lock")
                if has_one
                else Button("Set a PIN", choose, icon="lock")
            ]
        if has_one:
            return [Button("Change PIN", partial(self.vouch, [name], choose), icon="lock")]
        # Or any passer-by could lock a regular out.
        return [Button("Set a PIN", choose, icon="lock")] if name in self._just_played() else []

    def _choose(self, name: str) -> None:
        def chosen() -> None:
            self._services.navigator.back()
            self._services.window.explain("The PIN is set", "If you forget it, staff can clear it.")

        navigator = self._services.navigator
        navigator.push(ChoosePinPage(self._pin(name), chosen, go_back=navigator.back, player=name))

    def _pin(self, name: str) -> PlayerPin:
        return self._pins.setdefault(name_key(name), PlayerPin(self._services.profiles(), name))
