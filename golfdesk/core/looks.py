"""What tells players apart at a glance: a colour, an emblem and an initial."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from golfdesk.core.names import initials
from golfdesk.core.rivals import Rival, rival_called

T = TypeVar("T")


class Colour(StrEnum):
    BLUE = auto()
    ORANGE = auto()
    PINK = auto()
    WHITE = auto()
    RED = auto()
    YELLOW = auto()
    INDIGO = auto()
    MINT = auto()


class Emblem(StrEnum):
    STAR = auto()
    BOLT = auto()
    HEART = auto()
    CROWN = auto()
    ANCHOR = auto()
    MOON = auto()
    CLOVER = auto()
    FISH = auto()
    FLAG = auto()
    PINT = auto()
    CAT = auto()
    ROCKET = auto()


class Look(NamedTuple):
    """As a player asks for it. A guest asks for nothing, and takes the seat's colour."""

    colour: Colour | None = None
    emblem: Emblem | None = None


NO_LOOK = Look()


class Mark(NamedTuple):
    """As it is shown in one game."""

    initial: str = ""
    colour: Colour = Colour.BLUE
    emblem: Emblem | None = None
    face: Rival | None = None


def marks_of(names: Sequence[str], looks: Sequence[Look]) -> list[Mark]:
    """Earlier seats choose first, so nobody changes colour when someone joins."""
    marks: list[Mark] = []
    for seat, (initial, look) in enumerate(zip(initials(names), looks, strict=True)):
        taken = [mark.colour for mark in marks]
        colour = look.colour if look.colour and look.colour not in taken else _rarest(Colour, taken, seat)
        marks.append(Mark(initial, colour, look.emblem, rival_called(names[seat])))
    return marks


def settled(looks: Sequence[Look]) -> list[Look]:
    """For a new game, in which a guest gives way to a regular. A seat's own colour goes without saying."""
    wished = [look.colour for look in looks]
    colours = [None if colour in wished[:seat] else colour for seat, colour in enumerate(wished)]
    for seat in range(len(looks)):
        colours[seat] = colours[seat] or _rarest(Colour, colours, seat)
    return [
        Look(None if colour is _rarest(Colour, (), seat) else colour, look.emblem)
        for seat, (colour, look) in enumerate(zip(colours, looks, strict=True))
    ]


def kept(marks: Sequence[Mark]) -> tuple[Look, ...]:
    """The looks that give these marks again, in whatever order they now are."""
    return if_any(settled([Look(mark.colour, mark.emblem) for mark in marks]))


def if_any(looks: Sequence[Look]) -> tuple[Look, ...]:
    return tuple(looks) if any(map(any, looks)) else ()


def fresh_look(others: Sequence[Look], seat: int = 0) -> Look:
    """For a newcomer, as unlike these as can be."""
    return Look(
        _rarest(Colour, (look.colour for look in others), seat),
        _rarest(Emblem, (look.emblem for look in others), seat),
    )


def _rarest(choices: Iterable[T], taken: Iterable[T | None], seat: int) -> T:
    """Of those that are as rare, the first from the seat's own."""
    every, uses = list(choices), Counter(taken)
    start = seat % len(every)
    return min([*every[start:], *every[:start]], key=uses.__getitem__)
