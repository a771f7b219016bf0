"""The menu's moves that any game may have. The rules say which can be made."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from golfdesk.core.moves import Finish, HandToComputer
from golfdesk.core.words import capitalised
from golfdesk.session.session import Session
from golfdesk.store.settings.preferences import SPEEDS
from golfdesk.ui.kit.widgets import Button, Row, Text
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.services.services import Services
from golfdesk.ui.services.window import Window


def finish_item(session: Session, menu: Sheet, label: str, detail: str) -> Button:
    return menu.item(
        label, partial(session.submit, Finish()), detail, capitalised(session.game.why_not(Finish()))
    )


def hand_over_item(window: Window, session: Session, menu: Sheet, people: list[str], detail: str) -> Button:
    ask = partial(ask_which_player, window, session, "Whose seat?", people, HandToComputer)
    return menu.item("Hand a seat to the computer", ask, detail, "" if people else "It has them all already")


def ask_which_player(
    window: Window, session: Session, question: str, names: Iterable[str], move: Callable[[str], Any]
) -> None:
    sheet = Sheet(question, width=440, costly=True)
    sheet.add(*(sheet.button(name, partial(session.submit, move(name))) for name in names))
    window.open_sheet(sheet)


def speed_item(services: Services, setting: str, label: str) -> Row:
    speeds = Choice(str, lambda speed: services.settings.update(**{setting: speed}), subject=label)
    speeds.offer(list(SPEEDS), getattr(services.settings.current, setting))
    return Row(Row(Text(label, bold=True), padding=6), None, (speeds, 3))
