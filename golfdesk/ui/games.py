"""The screens for each kind of game, imported only when they are wanted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from golfdesk.core.darts.course import Course
    from golfdesk.core.game import AnyGame
    from golfdesk.store.sitting import Sitting
    from golfdesk.ui.app import App
    from golfdesk.ui.show import Show
    from golfdesk.ui.sound import Sounds
    from golfdesk.ui.table import Table
    from golfdesk.ui.widgets.screen import Screen


def setup_screen(app: "App", kind: str, course: "Course | None") -> "Screen":
    if kind == "darts":
        from golfdesk.ui.darts.setup import DartsSetupScreen

        return DartsSetupScreen(app, course)
    from golfdesk.ui.cards.setup import CardsSetupScreen, PadSetupScreen

    return PadSetupScreen(app) if kind == "scorepad" else CardsSetupScreen(app)


def table(app: "App", sitting: "Sitting") -> "Table":
    if sitting.game.start.kind == "darts":
        from golfdesk.ui.darts.board_table import BoardTable
        from golfdesk.ui.darts.screen_table import ScreenTable

        return (ScreenTable if sitting.game.start.setup.on_screen else BoardTable)(app, sitting)
    from golfdesk.ui.cards.pad_table import PadTable
    from golfdesk.ui.cards.table import CardsTable

    return PadTable(sitting) if sitting.game.start.kind == "scorepad" else CardsTable(app, sitting)


def show(app: "App", game: "AnyGame", sounds: "Sounds") -> "Show":
    if game.start.kind == "darts":
        from golfdesk.ui.darts.show import DartsShow

        return DartsShow(app, game, sounds)
    from golfdesk.ui.cards.show import CardsShow

    return CardsShow(app, game, sounds)


def rules_page(app: "App", kind: str, go_back: Callable[[], None]) -> "Screen":
    from golfdesk.ui.cards import rules_page as cards
    from golfdesk.ui.darts import rules_page as darts
    from golfdesk.ui.rules_page import RulesPage

    game, page = ("darts", darts) if kind == "darts" else ("cards", cards)
    return RulesPage(
        game, page.OPENING, page.topics(keyboard=not app.KIOSK), turn_to=app.show_rules, go_back=go_back
    )
