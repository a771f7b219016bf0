"""The menu item that gives a person's seat to the computer, in either game."""

from collections.abc import Callable
from functools import partial

from golfdesk.core.moves import HandToComputer
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.sheet import Sheet
from golfdesk.ui.window import Window


def hand_over_item(
    window: Window,
    menu: Sheet,
    people: list[str],
    detail: str,
    make_move: Callable[[HandToComputer, str], None],
) -> Button:
    def ask_whose_seat() -> None:
        sheet = Sheet("Whose seat?")
        for name in people:
            hand_over = partial(make_move, HandToComputer(name), f"The computer plays for {name}.")
            sheet.add(sheet.button(name, hand_over))
        window.open_sheet(sheet)

    return menu.item(
        "Hand a seat to the computer", ask_whose_seat, detail, "" if people else "It has them all already"
    )
