"""The menu's changes to a match under way: joining, leaving and finishing early."""

from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.moves import Join, Leave
from golfdesk.core.names import check_new_name, stand_in_name
from golfdesk.core.words import capitalised
from golfdesk.session.session import Session
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.menu_items import ask_which_player, finish_item, hand_over_item, speed_item
from golfdesk.ui.services.ask import ask_name
from golfdesk.ui.services.services import Services


def menu_items(services: Services, session: Session, menu: Sheet) -> list[QWidget]:
    game, match = session.game, session.game.state
    if match.finished:
        return []
    unnamed = stand_in_name(len(match.seats), match.names)
    present = [match.seats[seat] for seat in match.present]

    def join(typed: str) -> None:
        check_new_name(typed or unnamed, match.names)
        session.submit(Join(typed or unnamed))
        services.settings.remember_names(filter(None, [typed]))

    ask_who_joins = partial(
        ask_name,
        services,
        "Add a player",
        join,
        taken=match.names,
        placeholder=unnamed,
        button="Add",
        advice="Each hole they have missed scores the worst that anyone took on it.",
    )
    names, people = [seat.name for seat in present], [seat.name for seat in present if not seat.computer]
    ask_who_leaves = partial(ask_which_player, services.window, session, "Who is leaving?", names, Leave)
    cannot_join, cannot_leave = (capitalised(game.why_not(move)) for move in (Join(unnamed), Leave(names[0])))
    return [
        menu.item("Add a player", ask_who_joins, "They start at the next tee", cannot_join),
        hand_over_item(services.window, session, menu, people, "It throws at that player's level"),
        menu.item("Drop a player", ask_who_leaves, "Their scores stay on the card", cannot_leave),
        finish_item(session, menu, "Finish after this hole", "It decides the leg and ends the match"),
        ball_speed(services),
    ]


def ball_speed(services: Services) -> QWidget:
    return speed_item(services, "ball_speed", "Ball speed")
