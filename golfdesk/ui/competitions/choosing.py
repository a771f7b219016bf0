"""Asking which fixture."""

from collections.abc import Callable
from functools import partial

from golfdesk.core.competitions.competition import Competition, Fixture
from golfdesk.ui.competitions.words import line_up, stage
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.menu_items import ask_which_player
from golfdesk.ui.services.window import Window

MOST_LISTED = 12


def ask_which_fixture(
    window: Window, competition: Competition, fixtures: list[Fixture], then: Callable[[Fixture], None]
) -> None:
    """Among many, it first asks whose."""

    def list_them(some: list[Fixture]) -> None:
        sheet = Sheet("Which fixture?", width=680)
        for each in some:
            won = f": {competition.names[each.meeting.order[0]]} won" if each.meeting else ""
            sheet.add(
                sheet.item(line_up(competition, each), partial(then, each), stage(competition, each) + won)
            )
        window.open_sheet(sheet)

    by_name: dict[str, list[Fixture]] = {}
    for fixture in fixtures:
        for seed in competition.playing(fixture):
            by_name.setdefault(competition.names[seed], []).append(fixture)
    if len(fixtures) > MOST_LISTED:
        ask_which_player(window, "Whose fixture?", sorted(by_name), lambda name: list_them(by_name[name]))
    else:
        list_them(fixtures)
