"""A player or a team in a Golf Darts record."""

from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta

from golfdesk.core.darts.player import MOST_GIVEN, Player, Strokes
from golfdesk.core.darts.skill import Level
from golfdesk.core.teams import TEAM_SIZES
from golfdesk.core.words import quoted
from golfdesk.store.fields import MAX_FAULTS, Fields
from golfdesk.store.formats.game_format import read_look, read_named, write_named

OPTIONS = ("big_bull", "level", "computer", "sigma", "strokes", "members")

_Sigma = Annotated[float, Meta(ge=1, le=200)]
_Members = Annotated[list[Any], Meta(max_length=MAX_FAULTS)]
_MEMBERS = f'a list of {TEAM_SIZES[0]} to {TEAM_SIZES[-1]} names, like ["Anna", "Ben"]'


def read_player(name: str, options: Fields) -> Player:
    """The game checks how many strokes and members there are."""
    player = _read_thrower(name, options, Player(name))
    options.place += f" ({quoted(name)})"
    given, entries = read_strokes(options, "strokes"), options.take("members", _Members, _MEMBERS, None)
    if entries is None:
        return replace(player, given=given)
    if not entries:
        options.fault(f"members must be {_MEMBERS}, not []")
    members = (_read_member(options, number, entry, player) for number, entry in enumerate(entries, 1))
    return Player(name, given=given, members=tuple(members), look=player.look)


def read_strokes(fields: Fields, key: str) -> Strokes | None:
    wanted = f"a list of whole numbers from 0 to {MOST_GIVEN}, one for each hole, like [1, 0, 2]"
    strokes: Strokes | None = fields.take(key, tuple[int, ...], wanted, None)
    return strokes


def write_player(player: Player) -> str | dict[str, Any]:
    return write_named(
        player.name,
        player.look,
        big_bull=player.big_bull,
        computer=player.computer and player.level,
        level=not player.computer and player.level is not Player.level and player.level,
        sigma=player.learned,
        strokes=list(player.given or ()),
        members=list(map(write_player, player.members)),
    )


def _read_member(team: Fields, number: int, entry: object, shared: Player) -> Player:
    name, options = read_named(team, f"member {number}", entry, OPTIONS)
    if "strokes" in options:
        options.fault("a team shares one ball, so strokes go to the team and not to a member")
    if "members" in options:
        options.fault("a member cannot be a team")
    return _read_thrower(name, options, shared)


def _read_thrower(name: str, options: Fields, usual: Player) -> Player:
    """`usual` gives what the options leave out, so a team's own options are its members' defaults."""
    computer = options.choose("computer", Level, None)
    level = options.choose("level", Level, None)
    if computer and level and computer is not level:
        options.fault(f"computer is {quoted(computer)} but level is {quoted(level)}; give only one of them")
    return Player(
        name,
        options.take("big_bull", bool, "true or false", usual.big_bull),
        level or computer or usual.level,
        bool(computer) or usual.computer,
        options.take(
            "sigma", _Sigma, "millimetres from 1 to 200", None if level or computer else usual.learned
        ),
        look=read_look(options),
    )
