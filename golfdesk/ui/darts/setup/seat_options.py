"""A darts player's options at setup: who throws, how well, and Big Bull."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.match import Player
from golfdesk.core.darts.skill import Level
from golfdesk.store.settings.preferences import DartsSeat
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Paragraph, Switch
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.play.player_list import SeatOptions

_LEVELS = {
    Level.BEGINNER: "Usually hits the board.",
    Level.CASUAL: "Mostly hits the number or one beside it.",
    Level.PUB: "Hits the number about half the time.",
    Level.LEAGUE: "Hits the number three times in four.",
    Level.PRO: "Hardly ever misses the number.",
}


def player_with(name: str, seat: DartsSeat) -> Player:
    level = next((each for each in Level if each == seat.level), Player.level)
    return Player(name, seat.big_bull, level, seat.computer)


def _summary(seat: DartsSeat) -> str:
    return f"{seat.level.title()}, Big Bull" if seat.big_bull else seat.level.title()


def _controls(seat: DartsSeat, keep: Callable[[DartsSeat], None]) -> list[QWidget]:
    about = Paragraph(colour=theme.QUIET)

    def change(**changes: Any) -> None:
        nonlocal seat
        keep(seat := seat._replace(**changes))
        use = "The computer throws that well." if seat.computer else "The caddie allows for that."
        about.setText(f"{_LEVELS[player_with('', seat).level]} {use}")

    who = Choice(lambda computer: "Computer" if computer else "Person", lambda on: change(computer=on))
    who.offer([False, True], seat.computer)
    levels = Choice(str.title, lambda level: change(level=level), subject="Level")
    levels.offer(list(Level), seat.level)
    detail = "A head start: the small singles all count as the outer bull"
    change()
    return [who, levels, about, Switch("Big Bull", seat.big_bull, lambda on: change(big_bull=on), detail)]


SEAT_OPTIONS = SeatOptions(DartsSeat(), _summary, lambda seat: seat.computer, _controls)
