"""Golf Darts as a competition's game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.looks import settled
from golfdesk.core.names import is_default_name
from golfdesk.core.words import counted
from golfdesk.store.courses.format import write_course
from golfdesk.ui.darts.players.handicapper import Handicapper
from golfdesk.ui.darts.setup.course_picker import CoursePicker
from golfdesk.ui.darts.setup.way import WayChoice
from golfdesk.ui.kit.widgets import Column, Switch
from golfdesk.ui.kit.widgets.inputs import Choice
from golfdesk.ui.play.kind import FixtureOptions
from golfdesk.ui.services.services import Services


def fixture_options(services: Services, changed: Callable[[], None]) -> FixtureOptions:
    wanted = {"holes": 3}

    def holes() -> int:
        return min(wanted["holes"], len(picker.course.holes))

    def show(**chosen: int) -> None:
        wanted.update(chosen)
        picker.show_holes(range(1, holes() + 1))

    def play() -> dict[str, Any]:
        options = {"handicap": handicaps.isChecked(), "on_screen": ways.way and ways.way.value}
        return {"game": "darts", "course": write_course(picker.course), "holes": holes(), **options}

    picker = CoursePicker(services.pictures, show)
    lengths = Choice(partial(counted, thing="hole"), lambda holes: show(holes=holes))
    handicaps = Switch("Handicaps", False, detail="Weaker players get strokes, so that anyone can win")
    ways, courses = WayChoice(services, changed), services.courses().courses
    lengths.offer((3, 6, 9), wanted["holes"])
    picker.offer(courses, courses[0])
    return FixtureOptions(Column(lengths, handicaps, picker, ways), play, has_teams=True)


def prepare(
    services: Services, owner: QWidget, game: DartsGame, has_strokes: bool, then: Callable[[DartsGame], None]
) -> None:
    """What a record has laid down for an entrant stands."""

    def as_known(player: Player) -> Player:
        profile, is_plain = services.profiles().of(player.name), player == Player(player.name)
        player = replace(player, members=tuple(map(as_known, player.members)))
        if profile and not any(player.look):
            player = replace(player, look=profile.look)
        if not is_plain or is_default_name(player.name):
            return player
        learner = replace(player, learned=player.sigma, big_bull=bool(profile and profile.big_bull))
        return handicapper.up_to_date(learner, game.start.setup.on_screen)

    def go_on() -> None:
        players = list(map(as_known, game.start.setup.players))
        looks = zip(players, settled([each.look for each in players]), strict=True)
        setup = replace(game.start.setup, players=tuple(replace(each, look=look) for each, look in looks))
        if ready := handicapper.with_strokes(setup) if has_strokes else setup:
            then(new_game(ready))

    handicapper = Handicapper(owner, services, go_on)
    go_on()
