"""The kiosk's home screen."""

import time
from functools import partial
from typing import TYPE_CHECKING

from golfdesk.core.words import DOT
from golfdesk.store.library import SavedGame
from golfdesk.ui.home import GAMES, FrontScreen
from golfdesk.ui.saved_games import list_games
from golfdesk.ui.widgets.boxes import evenly
from golfdesk.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from golfdesk.ui.kiosk.app import Kiosk

_JUST_NOW = 3600  # seconds


class KioskHome(FrontScreen):
    def __init__(self, kiosk: "Kiosk") -> None:
        new_games = [
            Button(name, partial(kiosk.show_setup, kind), detail=detail, primary=True, height=104)
            for kind, name, detail in GAMES
            if kiosk.offers(kind)
        ]
        aside = _put_aside(kiosk)
        latest = [
            Button(
                "Continue", partial(kiosk.resume, game), detail=f"{game.progress}{DOT}{game.title}", height=60
            )
            for game in aside[:1]
            if time.time() - game.updated < _JUST_NOW
        ]
        others = [Button("Saved games", partial(list_games, kiosk, aside), height=52)] if aside else []
        if kiosk.offers("scorepad"):
            others.append(Button("Score calculator", kiosk.show_calculator, height=52))
        staff = "Staff (!)" if kiosk.notices.unread else "Staff"
        super().__init__(
            kiosk,
            kiosk.venue.current.name or "golfdesk",
            evenly(*new_games),
            *latest,
            evenly(
                Button("Leaderboards", kiosk.show_records, icon="cup", height=52),
                Button("How to play", kiosk.show_rules, height=52),
            ),
            evenly(*others, Button(staff, kiosk.ask_for_pin, icon="lock", height=52)),
        )


def _put_aside(kiosk: "Kiosk") -> list[SavedGame]:
    hides, games = kiosk.hides(), kiosk.library.unfinished()
    for game in games:
        game.title = ", ".join("Someone" if hides(name) else name for name in game.title.split(", "))
    return games
