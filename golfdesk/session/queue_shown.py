"""Holds what anyone may see of a kiosk's queue, with other words in place of the names that are hidden."""

from collections.abc import Callable
from dataclasses import dataclass

from golfdesk.core.progress import Progress
from golfdesk.store.settings.queue_file import Group
from golfdesk.wording.language import tr, tr_plural
from golfdesk.wording.names import player_name

Hides = Callable[[str], bool]  # says whether a name may not be shown


@dataclass(frozen=True)
class Playing:
    name: str  # such as "Mo and 3 others", which is fit to be shown
    hole: int
    holes: int


@dataclass(frozen=True)
class Place:
    id: int  # of the group
    number: int  # from 1
    name: str  # which is fit to be shown
    people: int
    minutes: int  # 0 only while it is being called
    was_passed_over: bool
    players: str = ""  # of a competition's next fixture, which the kiosk adds to its call

    @property
    def called_as(self) -> str:
        return self.players or self.name


@dataclass(frozen=True)
class QueueShown:
    """Holds all that anyone may see of the queue. It has no hidden name, and no phone's secret."""

    is_on: bool
    playing: Playing | None
    starting: Place | None  # the group that has answered its call, and is setting up its game
    places: tuple[Place, ...]
    called: Place | None  # which is also the first of the places
    minutes_for_a_newcomer: int
    is_time_sold: bool

    def place_of(self, group: Group | None) -> Place | None:
        return next((place for place in self.places if group and place.id == group.id), None)


def place_to_show(group: Group, number: int, minutes: int, hides: Hides) -> Place:
    is_hidden = not group.competition and hides(group.name)  # staff name a competition
    # Translators: This stands in for the name of a waiting group, where that name may not be shown.
    name = tr("Group {number}", number=group.id) if is_hidden else group.name
    return Place(group.id, number, name, group.people, minutes, group.was_passed_over)


def game_to_show(progress: Progress, hides: Hides) -> Playing:
    count = len(progress.players)
    first = next((player_name(name) for name in progress.players if not hides(name)), "")
    if not first:
        name = tr_plural("{count} player", "{count} players", count)
    elif count > 1:
        name = tr_plural("{name} and {count} other", "{name} and {count} others", count - 1, name=first)
    else:
        name = first
    return Playing(name, progress.hole, progress.holes)
