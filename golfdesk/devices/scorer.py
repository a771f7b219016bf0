"""Decides whose each of a board's darts is. A visit to the board is not a turn, which may end on any dart."""

from dataclasses import replace

from golfdesk.core.darts.match import DARTS_A_TURN
from golfdesk.core.darts.moves import Throw
from golfdesk.core.darts.turns import is_by_hand, start_of_turn
from golfdesk.devices.events import Amended, Clear, Event, Found, Hit, State, Status
from golfdesk.session.session import Session


class Scorer:
    def __init__(self, session: Session, *, has_darts: bool = False) -> None:
        self._session, self._game = session, session.game
        self._has_darts = has_darts
        self._their_turn: int | None = None  # of the darts in the board, by its first move
        self._lost_at: int | None = None  # how many moves had been made, while the link is down
        self._is_full = self._was_reset = self._hand_was_seen = False
        self._entered: list[
            tuple[int, Throw] | None
        ] = []  # each hit of this visit, and its place in the game

    @property
    def is_waiting(self) -> bool:
        """For the darts to be pulled. It is worked out afresh, so an undo or a correction can end it."""
        return self._has_darts and (self._is_full or self._their_turn != start_of_turn(self._game))

    def play_on(self) -> None:
        """Take the players' word that the board is ready."""
        self._their_turn, self._is_full = start_of_turn(self._game), False

    def hear(self, event: Event) -> None:
        match event:
            case Hit():
                self._score(event)
            case Amended():
                self._amend(event)
            case Clear(is_reset=True):  # the darts may still be there, but pulling them will not be told
                self._entered, self._is_full, self._was_reset = [], False, True
            case Clear() | Found(darts=0):
                self._clear()
            case Found(darts):
                if not self._has_darts:
                    self.play_on()
                self._entered, self._has_darts, self._is_full = [], True, darts >= DARTS_A_TURN
            case Status(state):
                if state is State.READY and self._was_reset and self._hand_was_seen:
                    self._clear()
                self._hand_was_seen = state in (State.TAKEOUT, State.STUCK)
                if state not in (State.LOST, State.CONNECTING):
                    self._lost_at = None
                elif self._lost_at is None:
                    self._lost_at = self._game.cursor

    def _clear(self) -> None:
        self._entered = []
        self._has_darts = self._is_full = self._was_reset = False

    def _score(self, hit: Hit) -> None:
        entered = None
        if (tapped := self._last_tapped_while_lost()) is not None:  # so this one may have been too
            self._their_turn = start_of_turn(self._game, tapped)
        elif not self.is_waiting and self._reach_a_person():
            self.play_on()
            is_second_try = any(
                isinstance(step.move, Throw) for step in self._game.steps[self._game.cursor :]
            )
            entered = self._game.cursor, Throw(hit.dart, at=hit.at, by_board=not is_second_try)
        self._entered.append(entered)
        self._has_darts, self._is_full = True, hit.fills_board
        if entered:
            self._session.submit(entered[1])

    def _last_tapped_while_lost(self) -> int | None:
        since = [] if self._lost_at is None else list(enumerate(self._game.played))[self._lost_at :]
        return max((at for at, step in since if is_by_hand(step)), default=None)

    def _reach_a_person(self) -> bool:
        """Whoever threw has not waited to watch the computer, so it plays at once."""
        match = self._game.state
        has_people = any(not each.computer for seat in match.present for each in match.seats[seat].still_here)
        while has_people and self._session.computer_is_up:
            self._session.play_for_computer()
        return has_people and not self._game.state.finished

    def _amend(self, amended: Amended) -> None:
        """Unless a person has had their say on that dart."""
        place = len(self._entered) - 1 - amended.back
        if place < 0 or (entered := self._entered[place]) is None:
            return
        index, throw = entered
        standing = [
            step.move for step in self._game.played[index : index + 1] if isinstance(step.move, Throw)
        ]
        if [replace(each, result=None) for each in standing] == [throw] and self._session.may_correct(index):
            throw = replace(throw, dart=amended.dart, at=amended.at)
            self._entered[place] = index, throw
            self._session.correct(index, throw)
