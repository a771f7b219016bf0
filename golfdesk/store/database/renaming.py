"""The names in a game's stored text. They are read and changed as text, which takes no game's rules."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from golfdesk.core.names import name_key

NewNames = Mapping[str, str]  # by the old name's key

_NAMING_MOVE = re.compile(r"(join |leave |computer )(.+)()|(score [0-9]+ )(.+)( = [^=]+)")
_NAMING_STARTS = ('"join ', '{"move": "join ', '"leave ', '"computer ', '"score ')
_OF_A_COMPETITION = ('{"fixture": ', '{"withdraw": ', '{"replace": ')


def names_in(setup: str, moves: list[str]) -> list[str]:
    """Of players, teams and members, in the order that they came in."""
    names = [name for entry in json.loads(setup)["players"] for name in _names_of(entry)]
    for text in moves:
        if text.startswith(_NAMING_STARTS[:2]):
            entry = json.loads(text)
            entry = entry if isinstance(entry, dict) else {"move": entry}
            names += _names_of(entry | {"name": entry["move"].removeprefix("join ")})
        elif text.startswith(_OF_A_COMPETITION[-1]):
            names.append(json.loads(text)["by"])
    return names


def new_name(name: str, new_names: NewNames) -> str:
    return new_names.get(name_key(name), name)


def renamed(setup: str, moves: list[str], new_names: NewNames) -> tuple[str, list[str]]:
    def swap(name: str) -> str:
        return new_name(name, new_names)

    def in_move(text: str) -> str:
        parts = _NAMING_MOVE.fullmatch(text)
        assert parts
        before, name, after = parts.groups()[:3] if parts[1] else parts.groups()[3:]
        return before + swap(name) + after

    def in_text(text: str) -> str:
        if text.startswith(_OF_A_COMPETITION):
            return _dumps({key: _every_name(value, swap) for key, value in json.loads(text).items()})
        return (
            _dumps(_changed(json.loads(text), "move", in_move, swap))
            if text.startswith(_NAMING_STARTS)
            else text
        )

    table = json.loads(setup)
    table["players"] = [_changed(entry, "name", swap, swap) for entry in table["players"]]
    return _dumps(table), list(map(in_text, moves))


def _every_name(value: Any, swap: Callable[[str], str]) -> Any:
    if isinstance(value, list):
        return [_every_name(each, swap) for each in value]
    return swap(value) if isinstance(value, str) else value


def _names_of(entry: Any) -> Iterator[str]:
    yield entry["name"] if isinstance(entry, dict) else entry
    for member in entry.get("members", ()) if isinstance(entry, dict) else ():
        yield from _names_of(member)


def _changed(entry: Any, key: str, change: Callable[[str], str], swap: Callable[[str], str]) -> Any:
    """An entry is its text, or an object with that under `key`."""
    if not isinstance(entry, dict):
        return change(entry)
    members = [_changed(member, "name", swap, swap) for member in entry.get("members", ())]
    return entry | {key: change(entry[key])} | ({"members": members} if members else {})


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
