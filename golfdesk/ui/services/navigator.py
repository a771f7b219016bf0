"""Keeps the stack of screens. A covered screen stays as it was until it is shown again."""

from collections.abc import Callable

from golfdesk.ui.kit.widgets import Screen, discard
from golfdesk.ui.services.window import Window


class Navigator:
    def __init__(
        self, window: Window, go_home: Callable[[], None], starting: Callable[[Screen], None]
    ) -> None:
        self._window, self._go_home, self._starting = window, go_home, starting
        self._stack: list[Screen] = []

    @property
    def holds_work(self) -> bool:
        """True when starting afresh would lose something that has been typed or drawn."""
        return any(each.HOLDS_WORK for each in self._stack)

    def holds(self, screen: Screen | None) -> bool:
        """Return whether a screen is on show, or lies under the one that is."""
        return any(each is screen for each in self._stack)

    def start(self, screen: Screen) -> None:
        """Show a screen in place of the whole stack. Going back from it leads home."""
        self._starting(screen)
        self._show(0, screen)

    def push(self, screen: Screen) -> None:
        """Show a screen on top. It replaces any earlier one of its class and all those above that one.

        So the stack cannot grow for ever.
        """
        same_class = (depth for depth, each in enumerate(self._stack) if type(each) is type(screen))
        self._show(next(same_class, len(self._stack)), screen)

    def forget_first(self, kind: type[Screen]) -> None:
        """Drop the screen at the bottom if it is of that class and is covered, since it is out of date."""
        if len(self._stack) > 1 and isinstance(self._stack[0], kind):
            discard(self._stack.pop(0))

    def forget_covered_screens(self) -> None:
        """Drop each covered screen that holds no work, since they are all out of date."""
        for screen in self._stack[:-1]:
            if not screen.HOLDS_WORK:
                self._stack.remove(screen)
                _discard_with_its_dock(screen)

    def back(self) -> None:
        if len(self._stack) > 1:
            self._show(len(self._stack) - 2, self._stack[-2])
        else:
            self._go_home()

    def _show(self, depth: int, screen: Screen) -> None:
        gone = [each for each in self._stack[depth:] if each is not screen]
        self._stack[depth:] = [screen]
        self._window.show_screen(screen)
        for old in gone:
            _discard_with_its_dock(old)


def _discard_with_its_dock(screen: Screen) -> None:
    discard(screen)
    if screen.dock:
        discard(screen.dock)
