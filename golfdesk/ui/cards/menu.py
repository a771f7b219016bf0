"""What the card table adds to the menu."""

from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk.core.cards.match import Setup
from golfdesk.session.session import Session
from golfdesk.ui.cards.rule_words import in_force
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Paragraph, Text
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.menu_items import finish_item, hand_over_item, speed_item
from golfdesk.ui.services.services import Services


def menu_items(services: Services, session: Session, menu: Sheet) -> list[QWidget]:
    match = session.game.state
    rules = menu.button("Rules in force", partial(rules_in_force, services, match.setup))
    if match.finished:
        return [rules]
    people = [player.name for player in match.players if player.computer is None]
    return [
        hand_over_item(services.window, session, menu, people, "It plays on as Medium"),
        finish_item(
            session, menu, f"Finish after hole {match.hole_on_table + 1}", "The lowest total then wins"
        ),
        card_speed(services),
        rules,
    ]


def card_speed(services: Services) -> QWidget:
    return speed_item(services, "card_speed", "Card speed")


def rules_in_force(services: Services, setup: Setup) -> None:
    sheet = Sheet(f"{setup.rules.size}-card golf: the rules in force", width=680)
    for title, text in in_force(setup.rules, len(setup.players)).items():
        sheet.add(Text(title, bold=True), Paragraph(text, colour=theme.QUIET))
    services.window.open_sheet(sheet)
