"""The moves of Golf Darts, and the notation that people type them in."""

import re
from dataclasses import dataclass

from golfdesk.core.darts.board import BULLSEYE, MISS, NUMBERS, OUTER_BULL, Dart, Ring
from golfdesk.core.darts.course import Point
from golfdesk.core.darts.shot import Ball
from golfdesk.core.errors import UnreadableMove
from golfdesk.core.moves import Finish, HandToComputer
from golfdesk.core.words import quoted


@dataclass(frozen=True)
class Throw:
    dart: Dart
    result: Ball | None = None  # once known, this outranks a new calculation
    at: Point | None = None  # where the dart landed, in millimetres from the board's centre

    def __str__(self) -> str:
        return str(self.dart)


@dataclass(frozen=True)
class EndTurn:
    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True)
class Join:
    name: str

    def __str__(self) -> str:
        return f"join {self.name}"


@dataclass(frozen=True)
class Leave:
    name: str

    def __str__(self) -> str:
        return f"leave {self.name}"


Move = Throw | EndTurn | Finish | Join | Leave | HandToComputer

_WORDS: dict[str, Move] = {
    **dict.fromkeys(("25", "sb"), Throw(OUTER_BULL)),
    **dict.fromkeys(("50", "db", "bull"), Throw(BULLSEYE)),
    **dict.fromkeys(("miss", "0"), Throw(MISS)),
    "end": EndTurn(),
    "finish": Finish(),
}
_ABOUT_A_PLAYER: dict[str, type[Join | Leave | HandToComputer]] = {
    "join": Join,
    "leave": Leave,
    "computer": HandToComputer,
}
_NUMBERED_BED = re.compile(r"([sdti]?)([0-9]{1,3})")


def parse_move(text: str) -> Move:
    verb, *name = text.split(maxsplit=1) or [""]
    if about_a_player := _ABOUT_A_PLAYER.get(verb.lower()):
        if not name:
            raise UnreadableMove(f"{quoted(verb)} needs a player's name after it")
        return about_a_player(name[0].strip())
    word = "".join(text.split()).lower()
    if word in _WORDS:
        return _WORDS[word]
    if not (bed := _NUMBERED_BED.fullmatch(word)):
        raise UnreadableMove(f"{quoted(text)} is not a move; try S20, D20, T20, 25, 50, miss or end")
    if int(bed[2]) not in NUMBERS:
        raise UnreadableMove(f"{quoted(text)} is not on the board: the numbers are 1 to 20, 25 and 50")
    return Throw(Dart(Ring(bed[1].upper() or "S"), int(bed[2])))
