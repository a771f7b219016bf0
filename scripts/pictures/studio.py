"""Runs golfdesk in a scratch data folder, plays seeded games in it, and photographs its window."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Generic, TypeVar

from PIL import Image, ImageQt
from PySide6.QtWidgets import QWidget

from golfdesk.core.cards import match as cards
from golfdesk.core.cards import rules as card_rules
from golfdesk.core.cards.house import Rules
from golfdesk.core.cards.shuffling import shuffled
from golfdesk.core.cards.view import view_of
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.moves import Throw
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.darts.setup import Setup
from golfdesk.core.game import AnyGame
from golfdesk.store.courses.catalogue import STANDARD, bundled_courses
from golfdesk.store.settings.pin import Pin
from golfdesk.ui.desktop.shell import Desktop
from golfdesk.ui.kiosk.shell import Kiosk
from golfdesk.ui.shell.shell import Shell
from scripts.bench.finger import PIN, Tapper
from scripts.bench.match import fair_dart, wait

FRIENDS = ("Anna", "Ben", "Carla")
SIZE = (1366, 768)

App = TypeVar("App", bound=Shell)


class Studio(Tapper, Generic[App]):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.app = app
        app.settings.update(sound=False, asked_about_board=True)
        self.window.resize(*SIZE)
        app.show_home()
        self.window.show()
        self.settle()

    def go(self, *labels: str) -> None:
        """Press each of these buttons in turn."""
        for label in labels:
            if not self.press(label):
                raise LookupError(f"{label} is not among {[each.label for each in self.buttons()]}")
            self.settle()

    def begin(self, game: AnyGame) -> None:
        self.app.begin(game, confirm=False)
        self.settle()

    def settle(self) -> None:
        """Let every playback run out, and all the work in the background finish."""
        self.let_qt_catch_up()
        while self.skip_a_beat():
            pass

    def photograph(self, window: QWidget | None = None) -> Image.Image:
        window = window or self.window
        for _ in range(2):  # painting asks for scenery, which waits a moment after a change of size
            window.grab()
            wait(0.4)
            self.settle()
        return ImageQt.fromqpixmap(window.grab()).convert("RGB")


@contextmanager
def _running(make: Callable[[Path], App]) -> Iterator[Studio[App]]:
    with TemporaryDirectory() as folder:
        app = make(Path(folder))
        try:
            yield Studio(app)
        finally:
            app.window.hide()
            app.shut_down()
            app.window.deleteLater()


@contextmanager
def at_home() -> Iterator[Studio[Desktop]]:
    with _running(Desktop) as studio:
        studio.app.settings.update(players=list(FRIENDS), recent_names=[*FRIENDS, "Dev", "Priya"])
        yield studio


@contextmanager
def in_a_pub() -> Iterator[Studio[Kiosk]]:
    with _running(Kiosk) as studio:
        Pin(studio.app.data_folder).set(PIN)
        studio.app.idle.stop()  # so that no call runs out, however slow the computer is
        studio.app.offer.venue.update(name="The Red Lion")
        yield studio


def darts_game(until: Callable[[Match], object], course: str = STANDARD) -> DartsGame:
    """Return a game that the friends have played as pub players do, up to some moment."""
    game = new_game(Setup(tuple(map(Player, FRIENDS)), bundled_courses()[course], holes=9))
    chance = random.Random(1)
    while not until(game.state):
        game.play(Throw(fair_dart(game.state, chance)))
    return game


def cards_game(moves: int) -> AnyGame:
    """Return a game of six-card golf, after so many moves."""
    game = card_rules.new_game(cards.Setup(tuple(map(cards.Player, FRIENDS)), Rules(6), holes=9))
    chance = random.Random(1)
    for _ in range(moves):
        match = game.state
        seat = match.to_play
        game.play(shuffled(match, chance) if seat is None else chance.choice(view_of(match, seat).moves))
    return game
