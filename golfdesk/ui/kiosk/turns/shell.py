"""Sends every way of starting a game through the queue and the sold time."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from golfdesk.core.coded_round import CodedRound
from golfdesk.core.errors import Refusal
from golfdesk.core.progress import Progress
from golfdesk.session.queue import Queue, QueueRules
from golfdesk.session.turn_keeper import TurnKeeper
from golfdesk.store.database.saved_games import SavedGame
from golfdesk.store.database.session_terms import FixtureLink
from golfdesk.store.settings.queue_file import Group, QueueFile
from golfdesk.store.settings.sold_time import SoldTime
from golfdesk.store.settings.venue import VisitSettings
from golfdesk.ui.kiosk.turns.call_screen import CallScreen
from golfdesk.ui.kiosk.turns.gate import Gate
from golfdesk.ui.kiosk.turns.left_screen import LeftScreen
from golfdesk.ui.kiosk.turns.usher import Doors, Usher
from golfdesk.ui.services.services import Capabilities
from golfdesk.ui.shell.games import GAMES
from golfdesk.ui.shell.shell import Shell

if TYPE_CHECKING:
    from golfdesk.core.game import AnyGame
    from golfdesk.session.session import Session


class TurnTakingShell(Shell):
    """This is the part of the kiosk's shell that decides who may play."""

    def __init__(self, data_folder: Path, can: Capabilities) -> None:
        can = can._replace(
            leave_game=lambda leave: self.gate.ask_before_leaving(leave),
            have_a_turn=lambda play: self.gate.admit(play),
            next_group=lambda: self.usher.call_button(),
            most_holes=lambda: self.queue.most_holes,
        )
        super().__init__(data_folder, can, VisitSettings)
        self._is_same_turn = False

    def _share_the_board(self, rules: Callable[[], QueueRules], sells_time: Callable[[], bool]) -> None:
        self.queue = Queue(QueueFile(self.data_folder), rules)
        self.turns = TurnKeeper(self.queue, SoldTime(self.data_folder), sells_time)
        doors = Doors(self._take_board, self._ask_for_pin_here, self._up_next, self._is_on)
        self.usher = Usher(self.services, self.turns, doors)
        self.gate = Gate(self.window, self.turns, self.usher.join)

    def shut_down(self) -> None:
        if self.turns.time.left:
            self.turns.time.save()
        super().shut_down()

    def show_setup(self, kind: str = "", opened: object = None) -> None:
        self.gate.admit(partial(self._start_choosing, partial(super().show_setup, kind, opened)))

    def show_mode(self, kind: str, key: str) -> None:
        show = partial(self._start_choosing, partial(super().show_mode, kind, key))
        # A lesson that is opened from a game lies over it, and is part of its turn.
        if self.turns.is_under_way:
            show()
        else:
            self.gate.admit(show)

    def begin(
        self, game: "AnyGame", *, confirm: bool, from_file: bool = False, is_quick: bool = False
    ) -> None:
        begin = partial(super().begin, game, confirm=confirm, from_file=from_file, is_quick=is_quick)
        if game.start.kind not in GAMES:  # a competition, which staff are setting up
            begin()
        elif is_quick:  # which a lesson offers, and that may lie over a game
            self.gate.ask_before_leaving(partial(self._admit, game.state.progress(), begin))
        else:
            self._admit(game.state.progress(), begin)

    def begin_against(self, friend: CodedRound, game: "AnyGame") -> None:
        self._admit(game.state.progress(), partial(super().begin_against, friend, game))

    def resume(self, saved: SavedGame) -> None:
        resume = partial(super().resume, saved)
        if fixture := saved.terms.fixture:
            self._admit_fixture(fixture, saved.facts, resume)
        else:
            self._admit(saved.facts, resume)

    def _return_to_table(self, saved: SavedGame) -> None:
        """Go back to the game that was at the board before a restart or was just left, in the same turn."""
        self._is_same_turn = True
        try:
            super().resume(saved)
        finally:
            self._is_same_turn = False

    def _show_any_call(self, ask_for_pin: Callable[[], None]) -> bool:
        """Show the call if the board is waiting for a group, and return whether it is."""
        if self.queue.to_come_back:
            self.navigator.start(LeftScreen(self._come_back))
        elif self.queue.called:
            self.navigator.start(CallScreen(self.usher.answer, ask_for_pin))
        else:
            return False
        return True

    def _come_back(self) -> None:
        self._return_to_table(SavedGame(self.turns.game_left))

    def _ask_for_pin_here(self, then: Callable[[], None]) -> None:
        raise NotImplementedError

    def _begin_fixture(self, game: "AnyGame", fixture: FixtureLink) -> None:
        self._admit_fixture(fixture, game.state.progress(), partial(super()._begin_fixture, game, fixture))

    def _admit(self, progress: Progress | None, play: Callable[[], None]) -> None:
        def is_too_long(holes: int) -> bool:
            if not progress or progress.winners:
                return False
            return bool(progress.leg) or progress.holes - progress.hole >= holes

        self.gate.admit(play, is_too_long=is_too_long)

    def _admit_fixture(self, fixture: FixtureLink, game: Progress | None, play: Callable[[], None]) -> None:
        def keep_place() -> None:
            with suppress(Refusal):  # the competition has been deleted
                if competition := self.saved_games.find(fixture.competition).facts:
                    name, holes = competition.course, game.holes if game else 0
                    self.queue.keep_place_for(fixture.competition, name, len(fixture.seeds), holes)
            self.show_home()

        if (called := self.queue.called) and called.competition == fixture.competition:
            self.queue.answer(called.id)
        self.gate.admit_fixture(play, keep_place)

    def _up_next(self, competition: int) -> str:
        return self.competing(self.services).up_next(competition)

    def _is_on(self, competition: int) -> bool:
        openings = self.services.can.openings
        with suppress(Refusal):  # the competition has been deleted
            if not openings or openings().is_open(competition):
                facts = self.saved_games.find(competition).facts
                return facts is not None and facts.has_fixtures_left
        return False

    def _take_board(self, group: Group) -> None:
        self.show_home()
        if group.competition:
            self.competing(self.services).resume(SavedGame(group.competition))
        else:
            self.show_setup()

    def _start_choosing(self, show: Callable[[], None]) -> None:
        """Show a screen on which a game is chosen."""
        if (group := self.queue.starting) and not group.competition:
            self._make_ready_for(group)
        show()
        self.queue.is_someone_setting_up = self.turns.session is None

    def _make_ready_for(self, group: Group) -> None:
        """Give each of a group a seat, and offer the name that they put down before any other."""
        seats = [""] * group.people
        self.settings.update(players=seats, card_players=seats)
        if not self._hides(group.name):
            self.settings.remember_names([group.name])

    def _on_new_screen(self, screen: object) -> None:
        super()._on_new_screen(screen)
        self.queue.is_someone_setting_up = False
        if screen is not self._play_screen:
            self.turns.clear()

    def _let_go_of_phones(self, new_screen: object) -> None:
        if isinstance(new_screen, LeftScreen):
            self.phones.wait_for_game()
        else:
            super()._let_go_of_phones(new_screen)

    def _play(self, session: "Session", *, keeps_link: bool = False) -> None:
        super()._play(session, keeps_link=keeps_link or self._is_same_turn)
        self.turns.seat(session, in_the_same_turn=self._is_same_turn)
        session.subscribe(self.usher.hear_the_game)
        self.usher.refresh()

    def _footer(self) -> QWidget:
        return self.usher.strip_for_the_room()
