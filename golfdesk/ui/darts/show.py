"""Golf Darts for onlookers."""

import random
from typing import TYPE_CHECKING

from golfdesk.core.darts.caddie.plan import Advice
from golfdesk.core.darts.course import Course
from golfdesk.core.darts.match import Player, Setup
from golfdesk.core.darts.moves import Throw
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.darts.skill import Level, throw_at
from golfdesk.ui.darts import words
from golfdesk.ui.darts.adviser import Adviser
from golfdesk.ui.darts.presenter import Presenter
from golfdesk.ui.darts.view import DartsView
from golfdesk.ui.show import Show
from golfdesk.ui.sound import Sounds

if TYPE_CHECKING:
    from golfdesk.ui.app import App


class DartsShow(Show):
    def __init__(self, app: "App", game: DartsGame, sounds: Sounds) -> None:
        self.view = DartsView(game.state)
        super().__init__(game, self.view)
        self.view.miss.hide()
        self.view.end_turn.hide()
        self._adviser = Adviser(app.background)
        self.presenter = Presenter(self.view, game, app.settings.current, sounds)
        self.presenter.shown.connect(self.shown)
        self.presenter.came_to_rest.connect(self._at_rest)

    def redraw(self) -> None:
        self.view.prompt.setText("")
        self.presenter.show_game()

    def play_back(self) -> None:
        step = self.game.played[-1]
        told = words.describe(step)
        self.view.prompt.setText(told[:1].upper() + told[1:])
        self.view.stage.show_aim(
            step.move.dart if isinstance(step.move, Throw) and not step.move.at else None, None
        )
        self.presenter.play_back()

    def play_on(self) -> None:
        def throw(advice: Advice) -> None:
            self.game.play(throw_at(advice.aim, self.game.state.up.player.level.sigma, random.Random()))
            self.play_back()

        self._adviser.ask(
            self.game.state, lambda advice: self.presenter.take_aim(advice.aim, lambda: throw(advice))
        )

    def stop(self) -> None:
        self.presenter.playback.cancel()
        self._adviser.cancel()

    def _at_rest(self) -> None:
        self.view.stage.show_aim(None, None)
        self.came_to_rest.emit()


def exhibition(courses: list[Course]) -> DartsGame:
    """Any one hole, between two computer players."""
    course = random.choice(courses)
    players = tuple(
        Player(name, level=level, computer=True)
        for name, level in (("The pro", Level.PRO), ("The local", Level.PUB))
    )
    return new_game(Setup(players, Course(course.name, (random.choice(course.holes),)), holes=1))
