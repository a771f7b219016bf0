"""A darts player's options at setup: who throws, how well, and Big Bull."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.match import Player
from golfdesk.core.darts.skill import Level
from golfdesk.ui import theme
from golfdesk.ui.player_list import Keep, SeatOptions
from golfdesk.ui.widgets.buttons import Switch
from golfdesk.ui.widgets.inputs import Choice
from golfdesk.ui.widgets.text import Paragraph

_LEVELS = {
    Level.BEGINNER: "Usually hits the board.",
    Level.CASUAL: "Mostly hits the number or one beside it.",
    Level.PUB: "Hits the number about half the time.",
    Level.LEAGUE: "Hits the number three times in four.",
    Level.PRO: "Hardly ever misses the number.",
}


class DartsOptions(SeatOptions):
    def summary(self, options: str) -> str:
        player = player_with("", options)
        return f"{player.level.title()}{', Big Bull' * player.big_bull}"

    def is_computer(self, options: str) -> bool:
        return player_with("", options).computer

    def controls(self, options: str, keep: Keep) -> list[QWidget]:
        player, about = player_with("", options), Paragraph(colour=theme.QUIET)

        def change(**changes: Any) -> None:
            nonlocal player
            player = replace(player, **changes)
            use = "The computer throws that well." if player.computer else "The caddie allows for that."
            about.setText(f"{_LEVELS[player.level]} {use}")
            keep(f"{player.level}{' computer' * player.computer}{' big_bull' * player.big_bull}")

        who = Choice(lambda computer: "Computer" if computer else "Person", lambda on: change(computer=on))
        who.offer([False, True], player.computer)
        levels = Choice(str.title, lambda level: change(level=level), subject="Level")
        levels.offer(list(Level), player.level)
        detail = "A head start: the small singles all count as the outer bull"
        change()
        return [
            who,
            levels,
            about,
            Switch("Big Bull", player.big_bull, lambda on: change(big_bull=on), detail),
        ]


def player_with(name: str, options: str) -> Player:
    words = options.split()
    level = next((level for level in Level if level in words), Player.level)
    return Player(name, "big_bull" in words, level, "computer" in words)
