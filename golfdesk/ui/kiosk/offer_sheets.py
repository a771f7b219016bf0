"""Choosing which games and courses customers are offered."""

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING

from golfdesk.core.words import GAME_NAMES
from golfdesk.store.courses import catalogue
from golfdesk.ui import theme
from golfdesk.ui.widgets.buttons import Button, Switch
from golfdesk.ui.widgets.sheet import Sheet
from golfdesk.ui.widgets.text import Paragraph

if TYPE_CHECKING:
    from golfdesk.ui.kiosk.app import Kiosk

GAMES = GAME_NAMES | {"scorepad": "Score calculator"}


def choose_games(kiosk: "Kiosk") -> None:
    def keep(withheld: list[str]) -> None:
        kiosk.venue.update(games_withheld=withheld)

    sheet = _switches("Games on offer", GAMES, kiosk.venue.current.games_withheld, GAME_NAMES, keep)
    _open(kiosk, sheet)


def choose_courses(kiosk: "Kiosk") -> None:
    def keep(withheld: list[str]) -> None:
        kiosk.venue.update(courses_withheld=withheld)

    found = catalogue(kiosk.data_folder)
    names = {course.name: course.name for course in found.courses}
    withheld = names.keys() - {course.name for course in kiosk.catalogue().courses}
    sheet = _switches("Courses on offer", names, withheld, names, keep)
    sheet.add(*(Paragraph(str(reject).splitlines()[0], 14, theme.BAD) for reject in found.rejects))
    _open(kiosk, sheet)


def _switches(
    title: str,
    labels: Mapping[str, str],
    withheld: Collection[str],
    one_of: Collection[str],
    keep: Callable[[list[str]], None],
) -> Sheet:
    """The last of `one_of` that is on cannot be switched off."""

    def changed(_on: bool = False) -> None:
        on = [key for key in one_of if switches[key].isChecked()]
        for key, switch in switches.items():
            switch.setEnabled(on != [key])
        keep([key for key, switch in switches.items() if not switch.isChecked()])

    switches = {key: Switch(label, key not in withheld, changed) for key, label in labels.items()}
    changed()
    sheet = Sheet(title)
    sheet.add(*switches.values())
    return sheet


def _open(kiosk: "Kiosk", sheet: Sheet) -> None:
    sheet.set_footer(Button("Done", sheet.closed.emit, primary=True))
    sheet.closed.connect(kiosk.show_staff)
    kiosk.window.open_sheet(sheet)
