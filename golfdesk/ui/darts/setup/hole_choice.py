"""Choosing which of a course's holes to play."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.picks import HOLES_PICKED, Pick, holes_for, picks_on
from golfdesk.core.words import counted
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Column, Row
from golfdesk.ui.kit.widgets.inputs import Choice

_ROUND_LENGTHS = (3, 6, 9)
_PICKS = {Pick.MIDDLE: "Middle three", Pick.LAST: "Last three", Pick.RANDOM: "Three at random"}


class HoleChoice(Column):
    """What is wanted outlasts a course that is too short for it."""

    def __init__(self, holes: int, pick: str, changed: Callable[[], None], beside: QWidget) -> None:
        self.wanted_holes, self.wanted_pick = holes, next((each for each in Pick if each == pick), None)
        self._changed, self._length = changed, 0
        self.picked: tuple[int, ...] = ()
        self._lengths = Choice(partial(counted, thing="hole"), self._choose)
        self._picks = Choice(
            _PICKS.__getitem__, partial(self._choose, HOLES_PICKED), subject="Holes", fill=theme.GROUND
        )
        # The picks come and go above, so that nothing moves under the finger that called them up.
        super().__init__(self._picks, Row((self._lengths, 3), (beside, 2), gap=24), gap=6)

    @property
    def holes(self) -> int:
        return len(self.picked) or min(self._offered(), key=lambda holes: abs(holes - self.wanted_holes))

    @property
    def pick(self) -> Pick | None:
        return self.wanted_pick if self.wanted_pick in picks_on(self._length) else None

    def fit_to(self, length: int) -> None:
        """Of the course."""
        if length != self._length:
            self._length = length
            self._lengths.offer(self._offered(), None)
            self._picks.offer(picks_on(length), None)
            self._pick_holes()

    def _offered(self) -> list[int]:
        return sorted({self._length, *(holes for holes in _ROUND_LENGTHS if holes < self._length)})

    def _choose(self, holes: int, pick: Pick | None = None) -> None:
        self.wanted_holes, self.wanted_pick = holes, pick
        self._pick_holes()
        self._changed()

    def _pick_holes(self) -> None:
        self.picked = holes_for(self.pick, self._length, random.Random()) if self.pick else ()
        self._lengths.mark(None if self.pick else self.holes)
        self._picks.mark(self.pick)
        self._picks.setVisible(self.holes == HOLES_PICKED and bool(picks_on(self._length)))
