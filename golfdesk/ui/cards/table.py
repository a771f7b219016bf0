"""The Card Golf table: gets each move from a person, the computer or chance, commits it, and has it shown."""

import random
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from golfdesk.core.cards import history
from golfdesk.core.cards.bots import hard, unaided_move
from golfdesk.core.cards.match import Match, Phase
from golfdesk.core.cards.moves import Draw, Look, Move, Play
from golfdesk.core.cards.rules import CardsGame, CardsStep, new_game
from golfdesk.core.cards.view import View, on_show, view_of
from golfdesk.core.moves import Finish, HandToComputer
from golfdesk.core.words import DOT
from golfdesk.store.sitting import Sitting
from golfdesk.ui.cards import hints, words
from golfdesk.ui.cards.choice import Choice
from golfdesk.ui.cards.layout import Pile, Place, Where
from golfdesk.ui.cards.menu import menu_items, rules_in_force
from golfdesk.ui.cards.presenter import Presenter
from golfdesk.ui.cards.prompt import MOVES, Action, Prompt, prompt_for, while_looking
from golfdesk.ui.cards.secrets import Secrets, is_shared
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
        self._choice, self._secrets = Choice(), Secrets()
        self._lingering = False  # over the last hole's cards, before the result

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
        point = self._game.last_such(self.by_a_person)
        return point is not None and (self._preferences.friendly or history.may_take_back(self._game, point))

    def by_a_person(self, step: CardsStep) -> bool:
        return history.by_a_person(step)

    def redraw(self, note: str = "") -> None:
        self._choice, self._secrets, self._lingering = Choice(note), Secrets(), False
        self.presenter.drop_guard()
        self._come_to_rest()

    def stop(self) -> None:
        self.presenter.playback.cancel()

    def dismiss_confirmation(self) -> bool:
        was_marked = self._choice.marked is not None
        if was_marked:
            self._choose_afresh()
        return was_marked

    def heading(self, state: Match) -> tuple[str, str]:
        parts = [f"{state.rules.size}-card golf", *["off the record"] * self._sitting.off_record]
        if self.calls_for_result:
            return "Result", DOT.join(parts)
        parts.insert(1, f"{state.names[state.dealer]} deals")
        return f"Hole {state.hole_on_table + 1} of {state.holes}", DOT.join(parts)

    def describe(self, step: CardsStep) -> str:
        return words.describe(step.move, words.name_of(on_show(step.before), step.before.to_play))

    def menu_items(self, menu: Sheet) -> list[QWidget]:
        return menu_items(self._app, menu, on_show(self._match), self._match.setup, self._arrange)

    def rematch(self) -> CardsGame:
        return new_game(self._match.rematch())

    def take_key(self, event: QKeyEvent) -> None:
        letter = event.text().lower()
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            self._choose_afresh()
        elif letter in _PILE_KEYS:
            self._tap(_PILE_KEYS[letter])
        elif letter in map(str, range(1, self._match.rules.size + 1)):
            self._tap(Place(self._match.turn, int(letter) - 1))
        elif letter and self.presenter.admits_input():
            key = "" if letter in "\r " else letter
            if action := next((each for each in self.view.panel.prompt.actions if each.key == key), None):
                self._act(action)

    def go_on(self) -> None:
        if self.isEnabled() and not (self._waits_for_a_person() or self.presenter.playback.running):
            self.presenter.after_a_moment(self._move_unaided)

    @property
    def _match(self) -> Match:
        return self._game.state

    def _seen(self) -> View:
        return self._secrets.seen(self._match)

    def _make_move(self, move: Move) -> None:
        """The one road for every move: the rules, then the disk, then the screen."""
        step = self._game.play(move)
        self._sitting.commit()
        asked = isinstance(move, Look) or (isinstance(move, Draw) and not is_shared(step.after))
        shows_secret = asked and history.person_to_play(step.before)
        self._secrets = Secrets.of(step.after, step.before.turn) if shows_secret else Secrets()
        self._choice, self._lingering = Choice(), step.after.finished
        self.moved.emit()
        self.presenter.play_back(step, self._secrets.cards)

    def _arrange(self, move: Finish | HandToComputer, note: str) -> None:
        self._game.play(move)
        self._sitting.commit()
        if self._secrets.looker is None:
            self.redraw(note)
        else:  # a look cannot be had again, so it stays up
            self._come_to_rest()

    def _before_undoing(self, point: int) -> str:
        return self._leave_the_record() if history.reveals_since(self._game, point) else ""

    def _leave_the_record(self) -> str:
        """Returns the news, if it is new."""
        news = "" if self._sitting.off_record else " This game is now off the record."
        self._sitting.take_off_record()
        return news

    def _come_to_rest(self) -> None:
        looker = self._secrets.looker
        self.presenter.show_match(
            self._match if looker is None else replace(self._match, turn=looker), self._secrets.cards
        )
        if self._waits_for_a_person() and self.presenter.hold(self._prompt()):
            return
        self._show_choice()
        self.came_to_rest.emit()
        self.go_on()

    def _prompt(self) -> Prompt:
        if self._secrets.looker is not None:
            return while_looking(self._match.names[self._secrets.looker])
        return prompt_for(self._seen(), self._choice, shared=is_shared(self._match))

    def _show_choice(self) -> None:
        if not self.presenter.playback.running:
            self.view.panel.show_prompt(prompt := self._prompt())
            self.view.stage.show_rings(self._choice.rings(self._seen()) if self._takes_taps() else {})
            shown = map(words.card_name, self._secrets.cards.values())
            self.view.announce(" ".join([prompt.headline, *shown, prompt.detail]))

    def _choose_afresh(self) -> None:
        self._choice = Choice()
        self._show_choice()

    def _waits_for_a_person(self) -> bool:
        match = self._match
        return history.person_to_play(match) or match.hole_is_over or self._secrets.looker is not None

    def _move_unaided(self) -> None:
        self._make_move(unaided_move(self._match, self.chance))

    def _takes_taps(self) -> bool:
        held = self._seen().held
        return (
            history.person_to_play(self._match)
            and self._secrets.looker is None
            and not (held and not held.card)
        )

    def _tap(self, where: Where | None) -> None:
        if not self.presenter.admits_input(on_a_card=where is not None):
            return
        if where is None:
            self.dismiss_confirmation()
        elif self._takes_taps():
            self._offer(self._choice.tap(self._seen(), where))

    def _pick_up(self) -> None:
        if self._match.phase is Phase.HOLDING and self._takes_taps() and self.presenter.admits_input():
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
            self._make_move(move)

    def _act(self, action: Action) -> None:
        match action:
            case Action.NEXT_HOLE:
                self._move_unaided()
            case Action.RESULT:
                self._app.sounds.play("win")
                self.redraw()
            case Action.SHOW | Action.HIDE:
                self._secrets = (
                    Secrets.of(self._match, self._match.turn) if action is Action.SHOW else Secrets()
                )
                self.presenter.turn_over(self._match, self._secrets.cards)
            case Action.THROW_AWAY:
                self._offer(self._choice.throw_away(self._seen()))
            case Action.KEEP:
                self._choose_afresh()
            case Action.HINT:
                self._hint()
            case _:
                self._offer(MOVES[action])

    def _hint(self) -> None:
        """Even a bare move can say which face-down card is the bad one, so memory is used only on terms."""
        seen, recalled = self._seen(), view_of(self._match, self._match.turn)
        if seen == recalled:
            view, remark = seen, ""
        elif self._preferences.friendly and not is_shared(self._match):
            view, remark = recalled, self._leave_the_record()
        else:
            view, remark = seen, " (Going only by the cards on show.)"
        move = hard(view, self.chance)
        self._choice = Choice(hints.reason(move, seen) + remark, hinted=move)
        self._come_to_rest()
