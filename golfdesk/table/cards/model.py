"""Holds all that lies between the moves of Card Golf, and keeps hidden cards from those who may not see them.

The shared screen shows a hidden card only while its owner has asked for it there, and does not act for a seat
that is on a phone. A seat's phone shows that seat's drawn card and look. Each screen makes its own choice, so
no hint or mark passes between them.
"""

from dataclasses import dataclass, replace
from types import MappingProxyType

from golfdesk.core.cards.history import is_shared, person_to_play
from golfdesk.core.cards.match import Match
from golfdesk.core.cards.moves import Draw, Look, Play
from golfdesk.core.cards.turns import latest_turns
from golfdesk.core.cards.view import View, on_show, view_of
from golfdesk.core.messages import Message, message
from golfdesk.core.moves import Finish, HandToComputer
from golfdesk.session.changes import Change, Moved, Redone, Renamed, Undone
from golfdesk.session.hints import hint
from golfdesk.session.session import Session
from golfdesk.table.cards import commentary
from golfdesk.table.cards.choice import BUTTON_MOVES, Choice
from golfdesk.table.cards.places import Cards, Pile, Place, cards_of
from golfdesk.table.cards.prompts import on_a_phone, prompt_for, while_asleep, while_looking
from golfdesk.table.cards.shown import Action, Cancel, Press, Prompt, PromptButton, Shown, Tap
from golfdesk.table.model import TableModel, Updated
from golfdesk.table.viewers import SHARED_SCREEN, OneSeat, Onlooker, SharedScreen, Viewer


@dataclass(frozen=True)
class Secrets:
    """These say which hidden cards their owner has asked to see. They are never stored."""

    looker: int | None = None  # whose look is open; the rules have by now moved on to the next seat
    on_shared_screen: bool = False  # the look, or else the drawn card, was asked for there


class CardsModel(TableModel[Shown, Action]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._secrets = Secrets()
        self._on_phones: frozenset[int] = frozenset()
        self._asleep: frozenset[int] = frozenset()  # the seats whose phones are out of touch
        self._choices: dict[Viewer, Choice] = {}
        self._last_change: Change | None = None  # each screen tells of it until something is done there
        self._mover: Viewer | None = None  # the viewer whose move is being submitted
        self._shows_last_hole = False  # its cards stay on the table until someone asks for the result

    @property
    def is_held_up(self) -> bool:
        return self._match.hole_is_over or self._secrets.looker is not None

    @property
    def calls_for_result(self) -> bool:
        return self._match.finished and not self._shows_last_hole

    def shown(self, viewer: Viewer) -> Shown:
        view, looker = on_show(self._match), self._secrets.looker
        if looker is not None and not isinstance(viewer, Onlooker):
            view = replace(view, to_play=looker)
        seen, choice, secrets = self._seen_by(viewer), self._choice_of(viewer), self._secrets_for(viewer)
        prompt = self._prompt(viewer, seen)
        takes_taps = _takes_taps(seen)
        allowed: list[Action] = [Press(button) for button in prompt.buttons]
        explained = []
        if takes_taps:
            allowed += map(Tap, choice.open_targets(seen))
            explained = [
                tap for tap in map(Tap, dict.fromkeys([*Pile, *cards_of(seen)])) if tap not in allowed
            ]
        has_a_note = prompt.urgent and self._is_for_a_person(viewer)
        if choice.marked or choice.picked or choice.turning_up or has_a_note:
            allowed.append(Cancel())
        return Shown(
            view=view,
            cards=MappingProxyType({**cards_of(view), **secrets}),
            secrets=MappingProxyType(secrets),
            turns=MappingProxyType(latest_turns(self.game.played)),
            rings=MappingProxyType(choice.rings(seen) if takes_taps else {}),
            prompt=prompt,
            allowed=tuple(allowed),
            explained=tuple(explained),
            awaits_confirmation=choice.marked is not None,
            on_phones=self._on_phones,
        )

    def start_afresh(self) -> None:
        """Forget whatever is half done on the shared screen. A look that is open there ends for good."""
        had_a_choice = self._choices.pop(SHARED_SCREEN, None)
        has_changed = self._secrets.on_shared_screen or had_a_choice or self._shows_last_hole
        if self._secrets.on_shared_screen:
            self._secrets = Secrets()
        self._last_change = None
        self._shows_last_hole = False
        if has_changed:
            self._announce(Updated())

    def set_seats_on_phones(self, seats: frozenset[int]) -> None:
        """Say which seats are played on phones. Taking or freeing one shows nothing to anybody else."""
        changed, self._on_phones = seats ^ self._on_phones, seats
        if not changed:
            return
        looker, is_shared_screens = self._secrets.looker, self._secrets.on_shared_screen
        if self._match.turn in changed:
            self._choices = {}
        if (self._match.turn in changed and looker is None) or (looker in changed and not is_shared_screens):
            self._secrets = Secrets()
        self._announce(Updated())

    def set_seats_asleep(self, seats: frozenset[int]) -> None:
        """Say which seats' phones are out of touch, so that the others know what they are waiting for."""
        if seats != self._asleep:
            self._asleep = seats
            self._announce(Updated())

    def holds_a_hidden_card(self, seat: int) -> bool:
        """True while a seat has a drawn card that the others have not seen. No phone may take it then."""
        held = on_show(self._match).held
        return self._match.turn == seat and bool(held and held.card is None)

    @property
    def _match(self) -> Match:
        match: Match = self.game.state
        return match

    def _why_not(self, viewer: Viewer, action: Action) -> Message:
        return (
            super()._why_not(viewer, action) if self.shown(viewer).allowed else message("it is not your turn")
        )

    def _take(self, viewer: Viewer, action: Action) -> None:
        seen = self._seen_by(viewer)
        choice = self._choices.setdefault(viewer, self._choice_of(viewer))
        match action:
            case Tap(where):
                self._offer(viewer, choice.tap(seen, where))
            case Press(button):
                self._press(viewer, button, seen)
            case Cancel():
                self._choices[viewer] = Choice()
                self._announce(Updated())

    def _follow(self, change: Change) -> None:
        self._choices = {}
        self._last_change = change
        if _leaves_the_cards_alone(change):
            if self._secrets.looker is None:  # a look cannot be had again, so it outlasts the menu
                self._secrets = Secrets()
            self._shows_last_hole &= self._match.finished
        elif isinstance(change, Moved):
            self._secrets = self._asked_for_by(change.step.move, change.step.before.turn)
            self._shows_last_hole = change.step.after.finished
        else:
            self._secrets = Secrets()
            self._shows_last_hole = False

    def _asked_for_by(self, move: object, seat: int) -> Secrets:
        """Return what a move asks to see: a look, or the draw of someone who has the shared screen alone."""
        is_on_shared_screen = self._mover == SHARED_SCREEN
        if isinstance(move, Look) and self._mover:
            return Secrets(seat, is_on_shared_screen)
        if isinstance(move, Draw) and is_on_shared_screen and not is_shared(self._match):
            return Secrets(on_shared_screen=True)
        return Secrets()

    def _press(self, viewer: Viewer, button: PromptButton, seen: View) -> None:
        if button is PromptButton.NEXT_HOLE:
            self.computer.play_at_once()
        elif button is PromptButton.THROW_AWAY:
            self._offer(viewer, self._choices[viewer].throw_away(seen))
        elif button in BUTTON_MOVES:
            self._offer(viewer, BUTTON_MOVES[button])
        else:
            self._press_between_moves(viewer, button)
            self._announce(Updated())

    def _press_between_moves(self, viewer: Viewer, button: PromptButton) -> None:
        match button:
            case PromptButton.RESULT:
                self._shows_last_hole = False
            case PromptButton.SHOW:  # only the shared screen offers this
                self._secrets = Secrets(on_shared_screen=True)
            case PromptButton.HIDE:
                self._secrets = Secrets()
            case PromptButton.KEEP:
                self._choices[viewer] = Choice()
            case PromptButton.HINT:
                given = hint(self.session)
                self._choices[viewer] = Choice(note=given, hinted=given.move)

    def _offer(self, viewer: Viewer, move: Play | None) -> None:
        """Make a move, or only mark it if it has yet to be confirmed. None takes the mark away."""
        choice = self._choices[viewer]
        if move is None or (self.session.confirm and move != choice.marked):
            choice.marked = move
            self._announce(Updated())
            return
        self._mover = viewer
        try:
            self.session.submit(move)
        finally:
            self._mover = None

    def _choice_of(self, viewer: Viewer) -> Choice:
        return self._choices.get(viewer) or Choice(note=self._last_change)

    def _is_for_a_person(self, viewer: Viewer) -> bool:
        """True for the shared screen, and for the screen of a seat in which a person plays."""
        people = (seat for seat, player in enumerate(self._match.players) if player.computer is None)
        return viewer in (SHARED_SCREEN, *map(OneSeat, people))

    def _acts_for_the_turn(self, viewer: Viewer) -> bool:
        """True when a person is free to move, and this viewer is a screen on which they can."""
        is_free = person_to_play(self._match) and self._secrets.looker is None
        if isinstance(viewer, SharedScreen):
            return is_free and self._match.turn not in self._on_phones
        return is_free and viewer == OneSeat(self._match.turn)

    def _may_see_secret_of(self, viewer: Viewer, seat: int) -> bool:
        """A look is shown only where it was asked for, so taking a seat halfway through shows nothing."""
        if isinstance(viewer, SharedScreen):
            return self._secrets.on_shared_screen
        return viewer == OneSeat(seat) and not (
            self._secrets.looker == seat and self._secrets.on_shared_screen
        )

    def _secrets_for(self, viewer: Viewer) -> Cards:
        """Return the hidden cards that this viewer is shown. No hidden card reaches a viewer another way."""
        match, looker = self._match, self._secrets.looker
        if looker is not None and self._may_see_secret_of(viewer, looker):
            return {Place(looker, at): match.grids[looker][at].card for at in match.rules.nearest_row}
        is_own_turn = self._acts_for_the_turn(viewer)
        if match.held and is_own_turn and self._may_see_secret_of(viewer, match.turn):
            return {Pile.HAND: match.held.card}
        return {}

    def _seen_by(self, viewer: Viewer) -> View:
        """Return the view from which this viewer chooses. It has a seat only if they can move now."""
        match = self._match
        if not self._acts_for_the_turn(viewer):
            return on_show(match)
        view = view_of(match, match.turn, remembers=False)
        return view if Pile.HAND in self._secrets_for(viewer) else replace(view, held=on_show(match).held)

    def _prompt(self, viewer: Viewer, seen: View) -> Prompt:
        if isinstance(viewer, Onlooker):
            return Prompt(*commentary.for_onlookers(self.game))
        is_shared_screen = isinstance(viewer, SharedScreen)
        looker = self._secrets.looker
        awaited = self._match.to_play if looker is None else looker
        if is_shared_screen and awaited in self._asleep and not self._secrets.on_shared_screen:
            return while_asleep(commentary.name_of(seen, awaited))
        if looker is None:
            last_move = commentary.last_move(self.game, seen)
            is_passed_round = is_shared_screen and is_shared(self._match)
            prompt = prompt_for(seen, self._choice_of(viewer), last_move, is_passed_round=is_passed_round)
            if is_shared_screen and person_to_play(self._match) and self._match.turn in self._on_phones:
                return replace(prompt, headline=on_a_phone(commentary.name_of(seen, self._match.turn)))
            return prompt if self._is_for_a_person(viewer) else replace(prompt, buttons=())
        name = commentary.name_of(seen, looker)
        if self._may_see_secret_of(viewer, looker):
            return while_looking(name)
        return Prompt(name, commentary.looking(name))


def _leaves_the_cards_alone(change: Change) -> bool:
    """True for a new name, and for a move from the menu that has been made, undone or redone."""
    match change:
        case Moved(step) | Undone(step) | Redone(step) if step:
            return isinstance(step.move, Finish | HandToComputer)
    return isinstance(change, Renamed)


def _takes_taps(seen: View) -> bool:
    """True when the viewer can move, and is not holding a card that they have yet to be shown."""
    return seen.seat is not None and not (seen.held and seen.held.card is None)
