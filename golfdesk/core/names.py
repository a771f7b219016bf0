"""Players' names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from golfdesk.core.errors import BadSetup, IllegalMove
from golfdesk.core.words import quoted

MAX_PLAYERS = 8
MAX_NAME_LENGTH = 40
_UNSHOWABLE = {"Cc", "Cs", "Zl", "Zp"}  # control codes, lone surrogates, line breaks


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def is_one_line(text: str) -> bool:
    return not any(unicodedata.category(letter) in _UNSHOWABLE for letter in text)


def check_names(names: Sequence[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if not name.strip():
            raise BadSetup("a name cannot be empty")
        if len(name) > MAX_NAME_LENGTH:
            raise BadSetup(f"the name {quoted(name)} is longer than {MAX_NAME_LENGTH} characters")
        if not is_one_line(name):
            raise BadSetup(f"the name {quoted(name)} holds a line break or a control character")
        if name_key(name) in seen:
            raise BadSetup(f"there is already a player called {quoted(name)}")
        seen.add(name_key(name))


def seat_named(names: Sequence[str], name: str) -> int:
    keys = list(map(name_key, names))
    if name_key(name) not in keys:
        raise IllegalMove(f"there is no player called {quoted(name)}")
    return keys.index(name_key(name))


def stand_in_name(seat: int, taken: Iterable[str]) -> str:
    """For someone who gives no name: Player 3, unless that is taken."""
    return _first_free((f"Player {number}" for number in count(seat + 1)), taken)


def computer_name(taken: Iterable[str]) -> str:
    return _first_free((f"Robot {number}" for number in count(1)), taken)


def is_default_name(name: str) -> bool:
    return re.fullmatch(r"(player|robot) [0-9]+", name_key(name)) is not None


def _first_free(names: Iterable[str], taken: Iterable[str]) -> str:
    keys = set(map(name_key, taken))
    return next(name for name in names if name_key(name) not in keys)


def initials(names: Sequence[str]) -> list[str]:
    """A mark for each player: one letter, or two where one would not tell them apart."""
    marks = [_two_letters(name) for name in names]
    firsts = Counter(mark[:1] for mark in marks)
    wholes = Counter(marks)
    return [
        mark[:1] if firsts[mark[:1]] == 1 else mark if wholes[mark] == 1 else f"{mark[:1]}{seat + 1}"
        for seat, mark in enumerate(marks)
    ]


def _two_letters(name: str) -> str:
    composed = unicodedata.normalize("NFC", name)
    words = [letters for word in composed.split() if (letters := "".join(filter(str.isalnum, word)))]
    if not words:
        return composed.strip()[:1]
    second = words[-1][0].upper() if len(words) > 1 else words[0][1:2]
    return words[0][0].upper()[0] + second
