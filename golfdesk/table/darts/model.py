"""The model of a Golf Darts table holds all that lies between moves. It never asks the animation."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from golfdesk.core.darts.board import MISS, Dart, Ring
from golfdesk.core.darts.caddie.counsel import Counsel
from golfdesk.core.darts.caddie.fan import number_to_cup
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.moves import SitOut, Skip, Throw, Turn
from golfdesk.core.darts.rules import DartsGame, DartsStep
from golfdesk.core.darts.turns import by_a_person
from golfdesk.core.errors import IllegalMove
from golfdesk.core.messages import Message, message
from golfdesk.core.scorecard import Scorecard
from golfdesk.session.changes import Change, Corrected, Moved
from golfdesk.session.session import Session
from golfdesk.table.darts import caddie_words, words
from golfdesk.table.darts.actions import (
    Action,
    AnswerBoard,
    Cancel,
    ChooseDart,
    Confirm,
    EnterMove,
    HeedNotice,
    PressInVain,
    TapDart,
    TypeLetter,
)
from golfdesk.table.darts.board import AutomaticBoard, Notice, Question, word_notice, word_question
from golfdesk.table.darts.friend import card_with, friend_of, lead_over, order_of
from golfdesk.table.darts.notes import Incident, Note, ShotSeen, word_note
from golfdesk.table.darts.shown import Aim, Allowed, Prompt, PromptKind, Shown, Up
from golfdesk.table.darts.slots import SlotMaker
from golfdesk.table.model import TableModel, Updated, Verdict
from golfdesk.table.tap_pause import TapPause
from golfdesk.table.viewers import Remote, SharedScreen, Viewer
from golfdesk.wording import challenges
from golfdesk.wording.language import tr

AT_ONCE_SECONDS = 1.5  # less than it takes to see where a ball stops, and to throw again


class _Entry(NamedTuple):
    """This is a dart that has just been entered."""

    viewer: Viewer | None  # None for an automatic board
    label: str  # which is the same for both singles of a number
    time: float
    is_correction: bool = False


@dataclass(frozen=True)
class Alerted(Updated):
    """The prompt now holds a note that matters even to those who are not looking."""


def step_to_play_back(change: Change | None, game: DartsGame) -> DartsStep | None:
    """Return the step that a change has just added or replaced at the end of the game, if there is one."""
    if isinstance(change, Moved) or (isinstance(change, Corrected) and change.index + 1 == game.cursor):
        return game.steps[game.cursor - 1]
    return None


def leads_to_a_hold(step: DartsStep) -> bool:
    return (step.outcome.ends_turn or step.outcome.ends_hole) and not step.after.finished


class DartsModel(TableModel[Shown, Action]):
    """A move that ends a turn puts the table in the hold, where taps count for nobody.

    The table at which the game is played ends the hold by calling `playback_has_caught_up`.
    """

    def __init__(self, session: Session, clock: Callable[[], float] = monotonic) -> None:
        super().__init__(session)
        self.board: AutomaticBoard | None = None
        self._clock = clock
        self._pause = TapPause(clock)
        self._is_on_screen = self.game.start.setup.on_screen is not None
        self._correcting: int | None = None
        self._awaiting: Dart | None = None
        self._note: Note | None = None
        self._unseen: DartsStep | None = None  # the last move, until its playback has ended
        self._board_is_entering = False
        self._last_entry: _Entry | None = None
        self._has_caddie = False
        self._counsel: Counsel | None = None

    @property
    def is_held_up(self) -> bool:
        return self._correcting is not None

    @property
    def is_holding(self) -> bool:
        return self._unseen is not None and leads_to_a_hold(self._unseen)

    @property
    def calls_for_result(self) -> bool:
        return self.game.state.finished and self._unseen is None

    @property
    def takes_darts(self) -> bool:
        """True when a dart that a person enters now would count."""
        match = self.game.state
        return self.is_held_up or not (self.is_holding or match.finished or match.up.computer)

    def scorecard(self, state: Match) -> Scorecard:
        friend = friend_of(self.session)
        return card_with(friend, state) if friend else state.scorecard()

    def verdict(self) -> Verdict:
        friend, match = friend_of(self.session), self.game.state
        if friend and (lead := lead_over(friend, match)) is not None:
            return Verdict(*challenges.verdict(friend.name, lead), order_of(self.scorecard(match)))
        return super().verdict()

    def shown(self, viewer: Viewer) -> Shown:
        is_acting = isinstance(viewer, SharedScreen | Remote)
        chosen = self._correcting if is_acting else None
        slots = SlotMaker(self.game, lambda _: is_acting and not self.game.state.finished, chosen)
        notice, question = self._notice(), self._question()
        allowed = self._allowed() if is_acting else frozenset()
        return Shown(
            up=self._up(),
            aim=self._aim(),
            prompt=self._prompt(viewer) if is_acting else self._onlookers_prompt(),
            afterword=words.afterword(self._unseen) if self._unseen else "",
            is_holding=self.is_holding,
            this_turn=slots.this_turn(),
            last_turn=slots.last_turn(self.game.cursor),
            correcting=slots.chosen,
            awaiting=self._awaiting if is_acting else None,
            notice=word_notice(notice) if notice else None,
            question=word_question(question) if question else None,
            sit_out=self._sit_out_offer() if Allowed.SIT_OUT in allowed else None,
            allowed=allowed,
            is_acting=is_acting,
            is_on_screen=self._is_on_screen,
        )

    def slots(self, viewer: Viewer) -> SlotMaker:
        """Return what makes this viewer's dart slots, for a playback that shows them at another moment."""
        shown = self.shown(viewer)
        return SlotMaker(self.game, lambda index: index in shown.correctable, shown.correcting)

    def start_afresh(self) -> None:
        self._correcting = self._awaiting = self._note = self._unseen = None
        self._announce(Updated())

    def seconds_to_wait(self) -> float:
        """Return how many seconds the hold must still last."""
        return self._pause.seconds_left() if self.is_holding else 0

    def playback_has_caught_up(self) -> float:
        """Open the next turn and return 0 or, if tapping has not paused, the seconds until calling again."""
        if seconds := self.seconds_to_wait():
            return seconds
        if self._unseen and words.afterword(self._unseen):
            self._note = ShotSeen(self._unseen)
        self._unseen = None
        self._announce(Updated())
        return 0

    def drop_note(self) -> None:
        """Go back to the usual prompt, since the note has been read or overtaken."""
        if self._note is not None:
            self._note = None
            self._announce(Updated())

    def set_caddie(self, is_on: bool) -> None:
        """Say whether advice is to be expected. The window works that out, since it takes a while."""
        if is_on != self._has_caddie:
            self._has_caddie, self._counsel = is_on, None
            self._announce(Updated())

    def advise(self, counsel: Counsel) -> None:
        """Show the caddie's advice for whoever is up, until the game changes."""
        self._counsel = counsel
        self._announce(Updated())

    def enter_for_board(self, throw: Throw) -> None:
        """Enter a dart for an automatic board. It counts even in the hold, and calls off no correction."""
        self._board_is_entering = True
        try:
            self.session.submit(throw)
        finally:
            self._board_is_entering = False
        self._last_entry = _Entry(None, words.shot_label(throw.dart), self._clock())

    def absorb_echo_from_board(self, dart: Dart) -> bool:
        """Return whether an automatic board has read the dart that a phone has just entered."""
        last = self._last_entry
        if last is None or last.is_correction or not self._is_an_echo(None, Throw(dart)):
            return False
        self._last_entry = last._replace(viewer=None)  # so that the board's next dart counts
        return True

    def amend_for_board(self, index: int, throw: Throw) -> None:
        """Replace a dart that an automatic board has read again."""
        self.session.correct(index, throw)

    def board_has_changed(self, incident: Incident | None = None) -> None:
        """Have every viewer look again at the board's notice and question."""
        if incident:
            self._alert(incident)
        else:
            self._announce(Updated())

    def _follow(self, change: Change) -> None:
        is_beside_the_correction = isinstance(change, Moved) and (
            self._board_is_entering or not by_a_person(change.step)
        )
        if not is_beside_the_correction or self.game.state.finished:
            self._correcting = None
        self._awaiting = self._counsel = self._last_entry = None
        self._note = change
        self._unseen = None if self.is_held_up else step_to_play_back(change, self.game)

    # Who may act

    def _why_not(self, viewer: Viewer, action: Action) -> Message:
        match action:
            case TapDart() if self._is_on_screen:
                return message("darts are thrown on the screen in this game")
            case EnterMove(Skip() | SitOut() as move) if reason := self.session.reason_against(move):
                return reason
        return super()._why_not(viewer, action)

    def _allowed(self) -> frozenset[Allowed]:
        is_turn_open = self.takes_darts and not self.is_held_up
        conditions = {
            Allowed.DART: self.takes_darts,
            Allowed.END_TURN: is_turn_open,
            Allowed.SKIP: is_turn_open and not self.game.why_not(Skip()),
            Allowed.SIT_OUT: is_turn_open and not self.session.why_not(SitOut()),
            Allowed.CONFIRM: self._awaiting is not None,
            Allowed.CANCEL: self._awaiting is not None or self.is_held_up,
            Allowed.ANSWER: self._question() is not None,
            Allowed.HEED_NOTICE: self._notice() not in (None, Notice.LOST),
        }
        return frozenset(each for each, holds in conditions.items() if holds)

    # What each action does

    def _take(self, viewer: Viewer, action: Action) -> None:
        is_an_entry = isinstance(action, TapDart | EnterMove | Confirm | PressInVain | TypeLetter)
        if is_an_entry and not self._is_on_screen:  # nobody taps in a dart too many there
            self._pause.note_tap()
        match action:
            case TapDart(dart):
                self._tap(viewer, dart)
            case EnterMove(move):
                self._enter(viewer, move)
            case Confirm(bed) if self._awaiting:
                self._enter(viewer, Throw(bed or self._awaiting))
            case Cancel():
                self._cancel()
            case ChooseDart(index):
                self._choose(index)
            case TypeLetter() if self._awaiting:
                self._cancel()
            case PressInVain():
                self._report_a_dart_too_many()
            case AnswerBoard(missed) if self.board:
                self.board.answer(missed=missed)
            case HeedNotice() if self.board:
                self.board.heed_notice()

    def _report_a_dart_too_many(self) -> None:
        is_between_turns = not (self.takes_darts or self.game.state.finished)
        if is_between_turns and not self._is_on_screen and self._note is not Incident.TAP_DROPPED:
            self._alert(Incident.TAP_DROPPED)

    def _tap(self, viewer: Viewer, dart: Dart) -> None:
        if self._awaiting not in (None, dart):
            self._cancel()
        elif self._is_an_echo(viewer, Throw(dart)):
            self._alert(Incident.ENTERED_TWICE)
        elif self.session.confirm and dart != MISS and self._awaiting is None:
            self._awaiting = dart
            self._announce(Updated())
        else:
            self._enter(viewer, Throw(dart))

    def _enter(self, viewer: Viewer, move: Turn) -> None:
        if self._is_an_echo(viewer, move):
            self._alert(Incident.ENTERED_TWICE)
            return
        is_correction = self.is_held_up
        if self._correcting is not None:
            self.session.correct(self._correcting, move)
        elif isinstance(move, Skip) and (reason := self.session.reason_against(move)):
            self._note = IllegalMove(reason)
            self._announce(Updated())
        else:
            self.session.submit(move)
        if isinstance(move, Throw):
            self._last_entry = _Entry(viewer, words.shot_label(move.dart), self._clock(), is_correction)

    def _is_an_echo(self, viewer: Viewer | None, move: Turn) -> bool:
        """True when another screen or the board has just entered this dart, and either was a phone."""
        last = self._last_entry
        if last is None or last.viewer == viewer or self.is_held_up or not isinstance(move, Throw):
            return False
        is_by_phone = isinstance(viewer, Remote) or isinstance(last.viewer, Remote)
        is_at_once = self._clock() - last.time < AT_ONCE_SECONDS
        return is_by_phone and is_at_once and last.label == words.shot_label(move.dart)

    def _cancel(self) -> None:
        if self._awaiting:
            self._awaiting = None
            self._announce(Updated())
        elif self.is_held_up:
            self.start_afresh()

    def _choose(self, index: int) -> None:
        if self.session.may_correct(index):
            self._correcting = None if index == self._correcting else index
            self._awaiting = self._note = self._unseen = None
        else:
            self._note = Incident.DART_STANDS
        self._announce(Updated())

    def _alert(self, incident: Incident) -> None:
        self._note = incident
        self._announce(Alerted())

    # What is shown

    def _up(self) -> Up | None:
        match = self.game.state
        if match.finished:
            return None
        name, status = words.thrower_name(match), words.status(match)
        return Up(match.turn, name, status, bool(match.up.computer), match.darts_left)

    def _sit_out_offer(self) -> words.SitOutOffer | None:
        match = self.game.state
        are_others_waiting = match.has_one_ball_in_play and len(match.present) > 1
        return words.sit_out_offer(match) if are_others_waiting else None

    def _aim(self) -> Aim | None:
        if not self.takes_darts or self.is_held_up:
            return None
        if self._counsel:
            return Aim(self._counsel.bed, caddie_words.headline(self._counsel), is_advice=True)
        if self._has_caddie:
            return None
        number = number_to_cup(self.game.state)
        text = tr("The cup is towards the {number}", number=number)
        return Aim(Dart(Ring.SINGLE, number), text, is_advice=False)

    def _notice(self) -> Notice | None:
        """A routine notice waits for the ball, since most players pull their darts without being told."""
        notice = self.board.notice if self.board else None
        can_wait = self._unseen is not None and self._note is not Incident.BOARDS_DART_REFUSED
        return None if notice and notice.is_routine and can_wait else notice

    def _question(self) -> Question | None:
        """A question waits until the last turn has been called."""
        return self.board.question if self.board and not self.is_holding else None

    def _prompt(self, viewer: Viewer) -> Prompt:
        match = self.game.state
        if self._awaiting:
            played_from = match if self._correcting is None else self.game.steps[self._correcting].before
            bed = words.dart_name(self._awaiting, played_from.up.thrower)
            if isinstance(viewer, Remote):
                return Prompt(PromptKind.CONFIRM, tr("Was it {bed}?", bed=bed))
            text = tr("Was it {bed}? Tap it again, or tap the right spot in the close-up.", bed=bed)
            return Prompt(PromptKind.CONFIRM, text)
        if note := word_note(self._note, self.game):
            return Prompt(PromptKind.NOTE, note)
        if self._correcting is not None:
            name = words.thrower_name(self.game.steps[self._correcting].before)
            return Prompt(PromptKind.CORRECT, tr("Tap where {name}'s dart really landed.", name=name))
        if self.is_holding or match.finished:
            return Prompt()
        if match.up.computer:
            return Prompt(PromptKind.COMPUTER, words.computer_at_work(match.up.thrower))
        return self._invitation_to_throw()

    def _invitation_to_throw(self) -> Prompt:
        board = self.board
        if self._is_on_screen:
            return Prompt(PromptKind.AIM, tr("Touch where you aim, and hold."))
        if board and board.question:
            return Prompt(PromptKind.BOARD, tr("Answer the question, or tap in the darts that are missing."))
        if board and board.is_watching and board.notice:
            return Prompt(PromptKind.BOARD, tr("No dart counts until the board is clear."))
        if board and board.is_watching:
            text = tr("Throw, and the board will score it. Tap Miss if it sees nothing.")
            return Prompt(PromptKind.BOARD, text)
        if self.game.state.darts and self.session.may_correct(self.game.cursor - 1):
            return Prompt(PromptKind.NEXT_DART, tr("Tap the next dart. To correct one, tap it above."))
        return Prompt(PromptKind.FIRST_DART, tr("Throw, then tap where the dart landed."))

    def _onlookers_prompt(self) -> Prompt:
        """Someone who cannot act is only told what has happened."""
        if isinstance(self._note, Moved):
            text = words.describe(self._note.step)
        else:
            text = word_note(self._note, self.game)
        return Prompt(PromptKind.NOTE, text) if text else Prompt()
