"""Makes the card table's part of the menu, and the sheets that it opens."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk.core.cards.match import Setup
from golfdesk.core.cards.rules import CardsGame
from golfdesk.session.session import Session
from golfdesk.table.cards.commentary import moves_of_hole
from golfdesk.ui.cards.rule_words import in_force
from golfdesk.ui.cards.scene.pack import Back, Pack
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Column, Paragraph, Row, Text
from golfdesk.ui.kit.widgets.badge import Badge
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.menu_items import finish_item, hand_over_item, speed_item
from golfdesk.ui.services.ask import Preference
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr, tr_as

_MOST_LISTED = 200


def menu_items(
    services: Services, session: Session, menu: Sheet, redraw: Callable[[], None]
) -> list[QWidget]:
    match = session.game.state
    rules = menu.button(tr("This game's rules"), partial(rules_in_force, services, match.setup))
    if match.finished:
        return [rules]
    people = [player.name for player in match.players if player.computer is None]
    return [
        hand_over_item(services, session, menu, people, tr("It plays to the end, at medium level")),
        finish_item(
            services,
            session,
            menu,
            tr("Finish after hole {hole}", hole=match.hole_on_table + 1),
            tr("The lowest total then wins"),
        ),
        card_speed(services),
        pack_choice(services, redraw),
        rules,
    ]


def card_speed(services: Services) -> QWidget:
    return speed_item(services, "card_speed", tr("Card speed"))


def pack_choice(services: Services, changed: Callable[[], None] = lambda: None) -> QWidget:
    def choose(back: Back) -> None:
        services.settings.update(card_back=back.value)
        changed()

    backs = Choice(_back_name, choose, subject=tr("Card backs"))
    backs.offer(list(Back), Pack.chosen(services.settings.current).back)
    colours = Preference(
        services, "four_colours", tr("Four-colour pack"), tr("Diamonds are blue, and clubs green")
    )
    colours.toggled.connect(changed)
    return Column(Row(Row(Text(tr("Card backs"), bold=True), padding=6), None, (backs, 6)), colours)


def _back_name(back: Back) -> str:
    return {
        Back.LINKS: tr_as("a design for the backs of cards", "Links"),
        Back.TAVERN: tr_as("a design for the backs of cards", "Tavern"),
        Back.HARBOUR: tr_as("a design for the backs of cards", "Harbour"),
        Back.MIDNIGHT: tr_as("a design for the backs of cards", "Midnight"),
    }[back]


def list_moves(services: Services, game: CardsGame) -> None:
    sheet = Sheet(tr("Moves of hole {hole}, latest first", hole=game.state.hole_on_table + 1), width=680)
    lines = moves_of_hole(game)[-_MOST_LISTED:]
    for seat, line in reversed(lines):
        badge = Badge(with_emblem=True)
        badge.show_player(game.state.marks[seat])
        sheet.add(Row(badge, (Paragraph(line, 18), 1)))
    if not lines:
        sheet.add(Paragraph(tr("Nobody has had a turn yet."), colour=theme.QUIET))
    services.window.open_sheet(sheet)


def rules_in_force(services: Services, setup: Setup) -> None:
    sheet = Sheet(tr("{cards}-card golf: this game's rules", cards=setup.rules.size), width=680)
    for title, text in in_force(setup.rules, len(setup.players)):
        sheet.add(Text(title, bold=True), Paragraph(text, colour=theme.QUIET))
    services.window.open_sheet(sheet)
