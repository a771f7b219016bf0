"""The names that golfdesk gives are stored in a record's notation, and shown in the user's language.

The names of courses, holes and events are data, which `scripts/messages.py` puts in the catalogues. A name
that the catalogue does not have is somebody's own, and is shown as it is.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from enum import StrEnum
from functools import lru_cache

from golfdesk.core.looks import Mark
from golfdesk.core.names import initials, read_default_name
from golfdesk.wording.language import DateStyle, date_text, listed, tr, tr_as, translation_of

A_FRIENDS_COURSE = "A friend's course"  # the name of one that was sent under a daily course's name


class Named(StrEnum):
    """These are the contexts under which a catalogue has the names, and the halves of generated names."""

    COURSE = "a course's name"
    HOLE = "a hole's name"
    EVENT = "an event of the tour"
    COURSE_FIRST = "a new course's first word"
    COURSE_LAST = "a new course's last word"
    HOLE_OWNER = "a new hole's owner"
    HOLE_NOUN = "a new hole's noun"


def player_name(name: str) -> str:
    """Return a name as it is shown. Only a default name, such as "Player 2", is changed."""
    match read_default_name(name):
        case ("player", number):
            return tr("Player {number}", number=number)
        case ("robot", number):
            return tr("Robot {number}", number=number)
        case ("team", letter):
            return tr("Team {letter}", letter=letter)
    return name


def player_names(names: Iterable[str]) -> str:
    return listed(map(player_name, names))


def initial_of(mark: Mark) -> str:
    """Return the letters on a player's badge, which come from the names as they are shown."""
    return _initials(tuple(map(player_name, mark.names)))[mark.seat] if mark.names else ""


_initials = lru_cache(maxsize=64)(initials)  # since badges are painted in every frame


def course_name(name: str) -> str:
    """Return a course's name as it is shown. One that was kept under a taken name ends in a number."""
    if day := day_of(name):
        return tr("Daily course, {date}", date=date_text(day, DateStyle.DAY))
    stem = re.sub(r" [0-9]+\Z", "", name)
    shown = translation_of(Named.COURSE, stem) or _new_course_name(stem) or stem
    return shown + name.removeprefix(stem)


def hole_name(name: str) -> str:
    return translation_of(Named.HOLE, name) or _new_hole_name(name) or name


def event_name(name: str) -> str:
    return translation_of(Named.EVENT, name) or name


def day_of(course: str) -> date | None:
    """Return a daily course's day. Its name holds that, so a saved copy of it has the day too."""
    with suppress(ValueError):
        if named := re.fullmatch(r"Daily ([0-9]{4}-[0-9]{2}-[0-9]{2})", course):
            return date.fromisoformat(named[1])
    return None


def _new_course_name(name: str) -> str | None:
    start, _, end = name.partition(" ")
    first, last = translation_of(Named.COURSE_FIRST, start), translation_of(Named.COURSE_LAST, end)
    # Translators: This makes a name such as Hazel Wood. Give each word the form that it needs here.
    return tr_as("a new course's name", "{first} {last}", first=first, last=last) if first and last else None


def _new_hole_name(name: str) -> str | None:
    start, _, end = name.partition("'s ")
    owner, noun = translation_of(Named.HOLE_OWNER, start), translation_of(Named.HOLE_NOUN, end)
    # Translators: This makes a name such as Fox's Garden. Give each word the form that it needs here.
    return tr_as("a new hole's name", "{owner}'s {noun}", owner=owner, noun=noun) if owner and noun else None
