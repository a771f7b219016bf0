"""Stands between a customer and the board. It says why they cannot play yet, and asks before they leave."""

from collections.abc import Callable

from golfdesk.core.words import sentences
from golfdesk.session.turn_keeper import Limit, TurnKeeper
from golfdesk.ui.services.ask import ask_first, ask_to_leave_game
from golfdesk.ui.services.window import Window
from golfdesk.wording.language import tr, tr_plural
from golfdesk.wording.turns import held_to_text


class Gate:
    def __init__(self, window: Window, keeper: TurnKeeper, join: Callable[[], None]) -> None:
        self._window, self._keeper, self._queue, self._join = window, keeper, keeper.queue, join

    def admit(self, play: Callable[[], None], *, is_too_long: Callable[[int], bool] | None = None) -> None:
        """Call `play` if the board may be had. `is_too_long` says whether the game outlasts so many holes."""
        limit, holes = self._keeper.bars_a_game, self._queue.most_holes
        if limit is Limit.TIME:
            self._window.explain(
                tr("Ask at the bar"), tr("Time on this board is sold at the bar. Staff will start yours.")
            )
        elif limit is Limit.QUEUE:
            ask_first(
                self._window,
                tr("Others are waiting"),
                tr("A turn is one game. For another, join the back of the queue."),
                tr("Not now"),
                lambda: None,
                (tr("Put your name down"), self._join),
            )
        elif holes and is_too_long and is_too_long(holes):
            ask_first(
                self._window,
                tr("This game is longer than a turn"),
                sentences(held_to_text(holes), tr("The game is then saved for your next turn.")),
                tr("Cancel"),
                lambda: None,
                (tr_plural("Play {count} hole", "Play {count} holes", holes), lambda: self.admit(play)),
            )
        else:
            play()

    def admit_fixture(self, play: Callable[[], None], keep_place: Callable[[], None]) -> None:
        """Call `play` if the board may be had, and otherwise give the fixture a place in the queue."""
        if self._keeper.bars_a_game is Limit.QUEUE:
            keep_place()
            self._window.explain(
                tr("Others are waiting"),
                sentences(
                    tr("The next match is in the queue, and its players will be called by name."),
                    tr("One waiting group plays between matches."),
                ),
            )
        else:
            self.admit(play)

    def ask_before_leaving(self, leave: Callable[[], None]) -> None:
        if not self._keeper.is_under_way:
            leave()
            return
        detail = sentences(
            tr("It is not finished. It will be saved, to be continued later."),
            tr("The next group is then called.") if self._queue.most_holes else "",
        )
        ask_to_leave_game(self._window, detail, leave)
