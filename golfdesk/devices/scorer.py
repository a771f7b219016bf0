"""Decides whose each of a board's darts is. A visit to the board is not a turn, which may end on any dart."""

from dataclasses import replace
from enum import Enum, auto

from golfdesk.core.darts.match import DARTS_A_TURN
from golfdesk.core.darts.moves import Throw
from golfdesk.core.darts.turns import is_by_hand, turn_key
from golfdesk.devices.events import Amended, Clear, Event, Found, Hit, State, Status
from golfdesk.devices.witness import Witness
from golfdesk.session.changes import Change
from golfdesk.session.session import Session


class Hold(Enum):
    """Why darts count for nobody."""

    TURN_OVER = auto()
    FULL = auto()  # the board can see no more
    MISSED = auto()  # some landed unseen, so the game may be with the wrong player


class Scorer:
    """It hears all that the board says, in a game or not."""

    def __init__(self) -> None:
        self.has_darts = self.refused_last_dart = False
        self._session: Session | None = None  # the last that it followed
        self._is_scoring = False
        self._their_turn: tuple[int, ...] | None = None  # that of the darts in the board
        self._trouble: Hold | None = None
        self._was_reset = self._hand_was_seen = False
        self._entered: list[
            tuple[int, Throw] | None
        ] = []  # each hit of this visit, and its place in the game
        self._in_step_at = 0  # how many moves had been made when the board was last heard on time

    @property
    def hold(self) -> Hold | None:
        """It is worked out afresh, so an undo or a correction can end it."""
        if self._trouble or not (self._session and self.has_darts):
            return self._trouble
        return None if self._their_turn == turn_key(self._session.game.state) else Hold.TURN_OVER

    def follow(self, session: Session | None) -> None:
        """A game that was left is taken up where it was, if no other has come between."""
        self._is_scoring, last = session is not None, self._session
        if session is None or session is last:
            return
        if last:
            last.unsubscribe(self._watch)
        if not (
            last
            and last.saved_as
            and (last.saved_as, last.game.cursor) == (session.saved_as, session.game.cursor)
        ):
            self._witness, self._their_turn, self._entered = Witness(session.game), None, []
            self._trouble = None if self._trouble is Hold.MISSED else self._trouble
        self._session, self._in_step_at = session, session.game.cursor
        session.subscribe(self._watch)

    def play_on(self) -> None:
        """Take the players' word that the board is ready."""
        self._their_turn = turn_key(self._session.game.state) if self._session and self._is_scoring else None
        self._trouble = None

    def hear(self, event: Event) -> None:
        match event:
            case Hit():
                self._score(event)
            case Amended():
                self._amend(event)
            case Clear(is_reset=True):  # the darts may still be there, but pulling them will not be told
                self._entered, self._trouble, self._was_reset = [], None, True
            case Clear() | Found(darts=0):
                self._clear()
            case Found(darts, may_have_missed):
                self.play_on()
                self._entered, self.has_darts = [], True
                self._trouble = (
                    Hold.FULL if darts >= DARTS_A_TURN else Hold.MISSED if may_have_missed else None
                )
            case Status(state):
                if state is State.READY and self._was_reset and self._hand_was_seen:
                    self._clear()
                self._hand_was_seen = state in (State.TAKEOUT, State.STUCK)
        is_on_time = isinstance(event, Clear | Found) or (isinstance(event, Hit) and not event.is_late)
        if self._session and (is_on_time or event == Status(State.READY)):
            self._in_step_at = self._session.game.cursor

    def _watch(self, change: Change) -> None:
        assert self._session
        self._witness.watch(self._session.game, change)

    def _clear(self) -> None:
        self._entered, self._trouble = [], None
        self.has_darts = self._was_reset = False

    def _score(self, hit: Hit) -> None:
        session, entered, self.refused_last_dart = self._session, None, False
        if not (session and self._is_scoring):
            self._their_turn = None
        elif hit.is_late and (tapped := list(filter(is_by_hand, session.game.played[self._in_step_at :]))):
            self._their_turn = turn_key(tapped[-1].before)
        elif self.hold:
            self.refused_last_dart = True
        elif _reach_a_person(session):
            self.play_on()
            is_vouched_for = self._witness.vouches_for(session.game)
            entered = session.game.cursor, Throw(hit.dart, at=hit.at, by_board=is_vouched_for)
        self._entered.append(entered)
        self.has_darts, self._trouble = True, Hold.FULL if hit.fills_board else self._trouble
        if session and entered:
            session.submit(entered[1])

    def _amend(self, amended: Amended) -> None:
        """Unless a person has had their say on that dart."""
        session, place = self._session, len(self._entered) - 1 - amended.back
        if not (session and self._is_scoring) or place < 0 or (entered := self._entered[place]) is None:
            return
        index, throw = entered
        standing = [
            step.move for step in session.game.played[index : index + 1] if isinstance(step.move, Throw)
        ]
        if [replace(each, result=None) for each in standing] == [throw] and session.may_correct(index):
            throw = replace(throw, dart=amended.dart, at=amended.at)
            self._entered[place] = index, throw
            session.correct(index, throw)


def _reach_a_person(session: Session) -> bool:
    """Whoever threw has not waited to watch the computer, so it plays at once."""
    match = session.game.state
    has_people = any(not each.computer for seat in match.present for each in match.seats[seat].still_here)
    while has_people and session.computer_is_up:
        session.play_for_computer()
    return has_people and not session.game.state.finished
