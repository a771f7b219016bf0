"""The Card Golf table: gets each move from a person, the computer or chance, commits it, and has it shown."""

import random
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.cards import history
from golfdesk.core.cards.bots import BY_LEVEL, hard
from golfdesk.core.cards.chance import shuffled
from golfdesk.core.cards.match import Match, Phase
from golfdesk.core.cards.moves import Draw, Look, Move, Play
from golfdesk.core.cards.rules import CardsGame, CardsStep, new_game
from golfdesk.core.cards.view import View, on_show, view_of
from golfdesk.core.moves import Finish, HandToComputer
from golfdesk.store.sitting import Sitting
from golfdesk.ui.cards import hints, words
from golfdesk.ui.cards.choice import Choice
from golfdesk.ui.cards.flights import Cards
from golfdesk.ui.cards.layout import Pile, Place, Where
from golfdesk.ui.cards.menu import menu_items, rules_in_force
from golfdesk.ui.cards.presenter import Presenter
from golfdesk.ui.cards.prompt import MOVES, Action, prompt_for, while_looking
from golfdesk.ui.cards.view import CardsView
from golfdesk.ui.table import Table
from golfdesk.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from golfdesk.ui.app import App

_PILE_KEYS = {"d": Pile.STOCK, "t": Pile.DISCARD}


class CardsTable(Table):
    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(sitting)
        self._app, self._preferences = app, app.settings.current
        self._game: CardsGame = sitting.game
        self.chance: random.Random = random.SystemRandom()
        self._choice = Choice()
        self._secrets: Cards = {}  # on show because their owner has asked; a redraw always hides them
        self._lingering = False  # over the last hole's cards, before the result
        self._turn_goes_on = False  # what is playing back leaves the same person to move

        self.view = CardsView(on_show(self._match), self._act, lambda: rules_in_force(app, self._match.setup))
        self.add(self.view)
        self.setFocusProxy(self.view)
        self.presenter = Presenter(self.view, self._preferences, app.sounds)
        self.presenter.shown.connect(self.shown)
        self.presenter.finished.connect(self._come_to_rest)
        self.view.tapped.connect(self._tap)
        self.view.picked_up.connect(self._pick_up)
        self.view.dropped.connect(self._drop)

    @property
    def calls_for_result(self) -> bool:
        return self._match.finished and not self._lingering

    @property
    def can_undo(self) -> bool:
        point = history.undo_point(self._game)
        return point is not None and (
            self._preferences.friendly or not history.reveals_since(self._game, point)
        )

    def undo(self) -> None:
        point = history.undo_point(self._game)
        assert point is not None
        seen = history.reveals_since(self._game, point)
        news = " Cards were seen, so this game is off the record." * (seen and not self._sitting.off_record)
        self._sitting.wind_to(point, off_record=seen)
        self.redraw(f"Undone: {self.describe(self._game.steps[point])}.{news}")

    def redo(self) -> None:
        step = self._game.steps[self._game.cursor]
        self._sitting.wind_to(history.redo_point(self._game))
        self.redraw(f"Redone: {self.describe(step)}.")

    def redraw(self, note: str = "") -> None:
        self._choice, self._secrets, self._lingering = Choice(note), {}, False
        self._come_to_rest()

    def stop(self) -> None:
        self.presenter.playback.cancel()

    def dismiss_confirmation(self) -> bool:
        if self._choice.marked is None:
            return False
        self._choice = Choice()
        self._show_choice()
        return True

    def heading(self, state: Match) -> tuple[str, str]:
        parts = [f"{state.rules.size}-card golf", *["off the record"] * self._sitting.off_record]
        if self.calls_for_result:
            return "Result", " · ".join(parts)
        parts.insert(1, f"{state.names[state.dealer]} deals")
        return f"Hole {state.hole_on_table + 1} of {state.holes}", " · ".join(parts)

    def describe(self, step: CardsStep) -> str:
        return words.describe(step.move, words.name_of(on_show(step.before), step.before.to_play))

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        return menu_items(self._app, menu, on_show(self._match), self._match.setup, self._arrange)

    def rematch(self) -> CardsGame:
        return new_game(self._match.rematch())

    def take_key(self, event: QKeyEvent) -> None:
        letter, seat = event.text().lower(), self._match.turn
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            self._choice = Choice()
            self._show_choice()
        elif letter in _PILE_KEYS:
            self._tap(_PILE_KEYS[letter])
        elif letter in map(str, range(1, self._match.rules.size + 1)):
            self._tap(Place(seat, int(letter) - 1))
        elif letter and self._is_ready():
            key = "" if letter in "\r " else letter
            if action := next((each for each in self.view.panel.prompt.actions if each.key == key), None):
                self._act(action)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if (
            event.type() == QEvent.Type.EnabledChange
            and self.isVisible()
            and not self.presenter.playback.running
        ):
            self._go_on()

    def make_move(self, move: Move) -> None:
        """The one road for every move: the rules, then the disk, then the screen."""
        by_person = history.person_to_play(self._match)
        step = self._game.play(move)
        self._sitting.commit()
        self._choice, self._secrets, self._lingering = Choice(), {}, step.after.finished
        self._turn_goes_on = by_person and step.after.held is not None
        if by_person and (isinstance(move, Look) or (isinstance(move, Draw) and not self._is_shared())):
            self._secrets = self._secrets_of(step.before.turn)
        self.moved.emit()
        self.presenter.play_back(step, self._secrets)

    @property
    def _match(self) -> Match:
        return self._game.state

    def _arrange(self, move: Finish | HandToComputer, note: str) -> None:
        self._game.play(move)
        self._sitting.commit()
        if self._looker() is None:
            self.redraw(note)
        else:  # a look cannot be had again, so it stays up
            self._come_to_rest()

    def _is_shared(self) -> bool:
        return sum(player.computer is None for player in self._match.players) > 1

    def _secrets_of(self, seat: int) -> Cards:
        view = view_of(self._match, seat)
        if view.held:
            return {Pile.HAND: view.held.card}
        return {Place(seat, place): view.grid[place].card for place in view.rules.nearest_row}

    def _looker(self) -> int | None:
        return next((where.seat for where in self._secrets if isinstance(where, Place)), None)

    def _seen(self) -> View:
        """The table as the person to move now sees it."""
        if not history.person_to_play(self._match):
            return on_show(self._match)
        view = view_of(self._match, self._match.turn, remembers=False)
        return view if Pile.HAND in self._secrets else replace(view, held=on_show(self._match).held)

    def _come_to_rest(self) -> None:
        self.presenter.show_match(self._match, self._secrets)
        self._show_choice()
        self.came_to_rest.emit()
        self._go_on()

    def _show_choice(self) -> None:
        if self.presenter.playback.running:
            return
        view, looker = self._seen(), self._looker()
        if looker is None:
            prompt = prompt_for(view, self._choice, shared=self._is_shared())
        else:
            prompt = while_looking(words.name_of(view, looker))
        self.view.panel.show_prompt(prompt)
        self.view.stage.show_rings(self._choice.rings(view) if self._takes_taps() else {})
        shown = [words.card_name(card) for card in self._secrets.values()]
        self.view.announce(" ".join([prompt.headline, *shown, prompt.detail]))

    def _go_on(self) -> None:
        """Whatever is nobody's decision."""
        match = self._match
        waiting = history.person_to_play(match) or (match.between_holes and match.scores)
        if not waiting and self._looker() is None and self.isEnabled():  # an open menu holds the game up
            self.presenter.after_a_moment(lambda: self.make_move(self._automatic_move()))

    def _automatic_move(self) -> Move:
        match = self._match
        if match.to_play is None or (level := match.players[match.to_play].computer) is None:
            return shuffled(match, self.chance)
        return BY_LEVEL[level](view_of(match, match.to_play), self.chance)

    def _is_ready(self) -> bool:
        """Input cuts an animation short, but counts as a move only within the same person's turn."""
        if self.presenter.playback.running and self._turn_goes_on:
            self._come_to_rest()
        elif self.presenter.playback.running:
            self.presenter.playback.next_beat()
            return False
        return True

    def _takes_taps(self) -> bool:
        held = self._seen().held
        return history.person_to_play(self._match) and self._looker() is None and not (held and not held.card)

    def _tap(self, where: Where | None) -> None:
        if not self._is_ready():
            return
        if where is None:
            self.dismiss_confirmation()
        elif self._takes_taps():
            self._offer(self._choice.tap(self._seen(), where))

    def _pick_up(self) -> None:
        if self._match.phase is Phase.HOLDING and self._is_ready() and self._takes_taps():
            self.view.start_carrying()

    def _drop(self, where: Where | None) -> None:
        cursor = self._game.cursor
        if where is not Pile.STOCK:
            self._tap(where)
        if self._game.cursor == cursor:
            self.view.stop_carrying()

    def _offer(self, move: Play | None) -> None:
        if move is None or (self._sitting.confirm and move != self._choice.marked):
            self._choice.marked = move
            self._show_choice()
        else:
            self.make_move(move)

    def _act(self, action: Action) -> None:
        match action:
            case Action.NEXT_HOLE:
                self.make_move(self._automatic_move())
            case Action.RESULT:
                self._app.sounds.play("win")
                self.redraw()
            case Action.SHOW | Action.HIDE:
                self._secrets = self._secrets_of(self._match.turn) if action is Action.SHOW else {}
                self._turn_goes_on = action is Action.SHOW
                self.presenter.turn_over(self._match, self._secrets)
            case Action.THROW_AWAY:
                self._offer(self._choice.throw_away(self._seen()))
            case Action.KEEP:
                self._choice = Choice()
                self._show_choice()
            case Action.HINT:
                self._hint()
            case _:
                self._offer(MOVES[action])

    def _hint(self) -> None:
        # Even a bare move can tell a player which of their face-down cards is the bad one.
        recalled = view_of(self._match, self._match.turn)
        view = recalled if self._preferences.friendly else self._seen()
        move = hard(view, self.chance)
        caveat = "" if view == recalled else "Going only by the cards on show. "
        self._choice = Choice(caveat + hints.reason(move, self._seen()), hinted=move)
        self._show_choice()
