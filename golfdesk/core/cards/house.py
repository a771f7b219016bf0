"""Which of the three games is played, and under which house rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from golfdesk.core.cards.deck import JOKER, RANKS
from golfdesk.core.errors import BadSetup
from golfdesk.core.spelling import unknown
from golfdesk.core.words import listed, quoted, with_hyphens

SIZES = (4, 6, 9)
_MOST_PLAYERS_ON_ONE_DECK = {4: 7, 6: 4, 9: 3}

Value = str | int | bool
Places = tuple[int, ...]  # of a grid, from 0, row by row


@dataclass(frozen=True)
class HouseRule:
    sizes: tuple[int, ...]
    values: tuple[Value, ...] = (False, True)


HOUSE_RULES = {
    "ending": HouseRule((6, 9), ("last-turn", "at-once")),
    "start": HouseRule((6, 9), ("any", "same-column", "different-columns", "peek")),
    "turn_up": HouseRule((6, 9)),
    "decks": HouseRule(SIZES, (1, 2)),
    "jokers": HouseRule(SIZES, ("none", -2, -5, -3, 0)),
    "joker_pair": HouseRule(SIZES, ("cancels", "keeps")),
    "queen": HouseRule(SIZES, (10, 12)),
    "pairs": HouseRule((4,)),
    "twos_pair": HouseRule((6,), (0, -4)),
    "matching_columns": HouseRule((6,)),
    "block": HouseRule((6, 9)),
    "lines": HouseRule((9,)),
    "penalty": HouseRule(SIZES, (0, 10)),
}


@dataclass(frozen=True)
class Rules:
    """`read_rules` makes these from what people write, and checks them."""

    size: int = 6
    ending: str | None = None  # None leaves it to the game
    start: str = "any"
    turn_up: bool = False
    decks: int | None = None  # None leaves it to the game and the number of players
    jokers: int | str = "none"
    joker_pair: str = "cancels"
    queen: int = 10
    pairs: bool = False
    twos_pair: int = 0
    matching_columns: bool = False
    block: bool = False
    lines: bool = False
    penalty: int = 0

    @property
    def height(self) -> int:
        return 3 if self.size == 9 else 2

    @property
    def width(self) -> int:
        return self.size // self.height

    @cached_property
    def columns(self) -> tuple[Places, ...]:
        return tuple(tuple(range(left, self.size, self.width)) for left in range(self.width))

    @property
    def nearest_row(self) -> Places:
        return tuple(range(self.size - self.width, self.size))

    @property
    def players(self) -> range:
        return range(3, 8) if self.size == 4 else range(2, 9)

    @property
    def face_down_game(self) -> bool:
        """Cards stay hidden until the end, which someone knocks for."""
        return self.size == 4

    @property
    def starts_with_look(self) -> bool:
        return self.face_down_game or self.start == "peek"

    @property
    def has_last_turns(self) -> bool:
        return self.ending == "last-turn" if self.ending else self.size != 9

    @property
    def has_jokers(self) -> bool:
        return self.jokers != "none"

    @cached_property
    def values(self) -> Mapping[str, int]:
        """What each rank in the pack scores."""
        values = {rank: min(number, 10) for number, rank in enumerate(RANKS, 1) if rank != JOKER}
        values |= {"2": 2 if self.size == 4 or self.jokers == -2 else -2, "Q": self.queen, "K": 0}
        return values | {JOKER: self.jokers} if isinstance(self.jokers, int) else values

    @property
    def changes(self) -> dict[str, Value]:
        """The house rules that have been set."""
        return {key: value for key in HOUSE_RULES if (value := getattr(self, key)) != getattr(Rules, key)}

    def decks_for(self, players: int) -> int:
        return self.decks or (2 if self.size == 9 or players >= 5 else 1)

    def check_players(self, players: int) -> None:
        game, most = f"{self.size}-card golf", _MOST_PLAYERS_ON_ONE_DECK[self.size]
        if players not in self.players:
            raise BadSetup(f"{game} takes {self.players[0]} to {self.players[-1]} players, not {players}")
        if self.decks == 1 and players > most:
            raise BadSetup(f"one deck serves {game} for up to {most} players, not {players}")


def read_rules(size: int, given: Mapping[str, object]) -> Rules:
    """A value may be typed or be text: -2 or "-2"."""
    return _checked(size, given.items())


def _checked(size: int, given: Iterable[tuple[str, object]]) -> Rules:
    if size not in SIZES:
        raise BadSetup(f"cards must be {listed(SIZES, 'or')}, not {quoted(str(size))}")
    values: dict[str, Any] = {}
    for spelling, text in given:
        value = _read_value(size, key := written(spelling), text)
        if values.setdefault(key, value) != value:
            raise BadSetup(f"the rule {quoted(key)} is given twice, with values that contradict each other")
    rules = Rules(size, **values)
    if "joker_pair" in values and not rules.has_jokers:
        raise BadSetup("the rule joker_pair needs jokers, and the rule jokers is none")
    if rules.twos_pair and rules.jokers == -2:
        raise BadSetup("the rule twos_pair=-4 contradicts jokers=-2, under which a 2 scores +2")
    return rules


def parse_rules(size: int, settings: Iterable[str]) -> Rules:
    """From words such as "queen=12"."""
    given = []
    for setting in settings:
        key, equals, value = map(str.strip, setting.partition("="))
        if not equals:
            raise BadSetup(f"write a rule as KEY=VALUE, like queen=12, not {quoted(setting)}")
        given.append((key, value))
    return _checked(size, given)


def written(value: object) -> str:
    return with_hyphens(str(value)).strip().lower()


def _read_value(size: int, key: str, value: object) -> Value:
    if (rule := HOUSE_RULES.get(key)) is None:
        raise BadSetup(unknown("rule", key, HOUSE_RULES))
    if size not in rule.sizes:
        games = listed(f"{each}-card" for each in rule.sizes)
        raise BadSetup(f"the rule {key} does not apply to {size}-card golf, only to {games}")
    allowed = {written(each): each for each in rule.values}
    if written(value) not in allowed:
        raise BadSetup(f"the rule {key} must be {listed(allowed, 'or')}, not {quoted(str(value))}")
    return allowed[written(value)]
