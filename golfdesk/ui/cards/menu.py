"""What the card table adds to the menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from golfdesk.core.cards.match import Phase, Setup
from golfdesk.core.cards.view import View
from golfdesk.core.moves import Finish, HandToComputer
from golfdesk.ui import theme
from golfdesk.ui.cards.rule_words import in_force
from golfdesk.ui.hand_over import hand_over_item
from golfdesk.ui.settings_page import card_speed
from golfdesk.ui.widgets.sheet import Sheet
from golfdesk.ui.widgets.text import Paragraph, Text

if TYPE_CHECKING:
    from golfdesk.ui.app import App


def menu_items(
    app: "App", menu: Sheet, view: View, setup: Setup, arrange: Callable[[Finish | HandToComputer, str], None]
) -> list[QWidget]:
    rules = menu.button("Rules in force", partial(rules_in_force, app, setup))
    if view.phase is Phase.OVER:
        return [rules]
    people = [player.name for player in view.players if player.computer is None]
    last = view.hole + 1
    return [
        hand_over_item(app.window, menu, people, "It plays on as Medium", arrange),
        menu.item(
            f"Finish after hole {last}",
            partial(arrange, Finish(), f"Hole {last} is now the last."),
            "The lowest total then wins",
            why_not="That is already the last hole" if last == view.holes else "",
        ),
        card_speed(app),
        rules,
    ]


def rules_in_force(app: "App", setup: Setup) -> None:
    sheet = Sheet(f"{setup.rules.size}-card golf: the rules in force", width=680)
    for title, text in in_force(setup.rules, len(setup.players)).items():
        sheet.add(Text(title, bold=True), Paragraph(text, colour=theme.QUIET))
    app.window.open_sheet(sheet)
