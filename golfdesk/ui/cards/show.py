"""Card Golf for onlookers, who see only the cards on show."""

import random
from typing import TYPE_CHECKING

from golfdesk.core.cards.bots import unaided_move
from golfdesk.core.cards.house import Rules
from golfdesk.core.cards.match import Level, Player, Setup
from golfdesk.core.cards.rules import CardsGame, new_game
from golfdesk.core.cards.view import on_show
from golfdesk.ui.cards import words
from golfdesk.ui.cards.presenter import Presenter
from golfdesk.ui.cards.prompt import Prompt
from golfdesk.ui.cards.view import CardsView
from golfdesk.ui.show import Show
from golfdesk.ui.sound import Sounds

if TYPE_CHECKING:
    from golfdesk.ui.app import App


class CardsShow(Show):
    def __init__(self, app: "App", game: CardsGame, sounds: Sounds) -> None:
        self.view = CardsView(on_show(game.state), lambda action: None, lambda: None)
        super().__init__(game, self.view)
        self.presenter = Presenter(self.view, app.settings.current, sounds)
        self.presenter.shown.connect(self.shown)
        self.presenter.finished.connect(self.redraw)

    def redraw(self) -> None:
        match, prompt = self.game.state, Prompt("Ready to deal")
        if match.hole_is_over:
            prompt = Prompt(f"Hole {len(match.scores)} is over", f"{words.ending(on_show(match))}.")
        elif self.game.cursor:
            step = self.game.played[-1]
            prompt = Prompt(*words.narration(step.move, on_show(step.before), on_show(step.outcome.settled)))
        self.presenter.show_match(match, {})
        self.view.panel.show_prompt(prompt)
        self.came_to_rest.emit()

    def play_back(self) -> None:
        step = self.game.played[-1]
        self.view.panel.show_prompt(Prompt(words.name_of(on_show(step.before), step.before.to_play)))
        self.presenter.play_back(step, {})

    def play_on(self) -> None:
        def move() -> None:
            self.game.play(unaided_move(self.game.state, random.Random()))
            self.play_back()

        self.presenter.after_a_moment(move)

    def stop(self) -> None:
        self.presenter.playback.cancel()


def exhibition() -> CardsGame:
    """One hole, between two computer players."""
    return new_game(
        Setup((Player("The shark", Level.HARD), Player("The local", Level.EASY)), Rules(), holes=1)
    )
