"""Typed reading of a TOML table or JSON object that notes every fault, not just the first."""

import json
from collections.abc import Collection
from typing import Annotated, Any, Literal

import msgspec

from golfdesk.core.spelling import nearest, unknown
from golfdesk.core.words import quoted

FORMAT_VERSION = 1
COORDINATE_LIMIT = 10_000

# The bounds also keep out nan and inf.
Coordinate = Annotated[float, msgspec.Meta(ge=-COORDINATE_LIMIT, le=COORDINATE_LIMIT)]
Position = tuple[Coordinate, Coordinate]
POSITION = f"two finite numbers within ±{COORDINATE_LIMIT:,}, like [80, 200]"

_REQUIRED: Any = object()


class Fields:
    def __init__(self, table: object, keys: Collection[str], faults: list[str], place: str = "") -> None:
        self.place = place
        self.faults = faults
        self._noted_before = len(faults)
        self._table: dict[str, Any] = table if isinstance(table, dict) else {}
        self._explained: set[str] = set()  # keys whose absence another fault accounts for
        if not isinstance(table, dict):
            self.fault(f"expected keys and values in {{ }}, not {_shown(table)}")
            self._explained.update(keys)
        for key in self._table:
            if key not in keys:
                self.fault(unknown("key", key, keys))
                self._explained.update(nearest(key, keys))

    def __contains__(self, key: str) -> bool:
        return key in self._table

    @property
    def sound(self) -> bool:
        """Whether this table, and all that was read from it, is free of faults."""
        return len(self.faults) == self._noted_before

    def fault(self, cause: str) -> None:
        self.faults.append(f"{self.place}: {cause}" if self.place else cause)

    def within(self, place: str, table: object, keys: Collection[str]) -> "Fields":
        return Fields(table, keys, self.faults, f"{self.place}, {place}" if self.place else place)

    def take(self, key: str, kind: Any, wanted: str, default: Any = _REQUIRED) -> Any:
        """A key's value. One that is missing or wrong is noted, and gives the default or None."""
        value = None
        if key in self._table:
            value = self.convert(key, self._table[key], kind, wanted)
        elif default is _REQUIRED and key not in self._explained:
            self.fault(f"{key} is missing; it must be {wanted}")
        return default if value is None and default is not _REQUIRED else value

    def convert(self, label: str, value: object, kind: Any, wanted: str) -> Any:
        try:
            return msgspec.convert(value, kind)
        except (msgspec.ValidationError, UnicodeError):
            self.fault(f"{label} must be {wanted}, not {_shown(value)}")
            return None


def open_document(table: object, keys: Collection[str], faults: list[str], place: str = "") -> Fields | None:
    """The top level of a course or record. None for a newer format, whose keys we cannot judge."""
    version = table.get("format") if isinstance(table, dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        Fields({}, (), faults, place).fault(f"this is format {_shown(version)}, which needs a newer golfdesk")
        return None
    fields = Fields(table, keys, faults, place)
    # A course inside a record may lean on the record's format.
    if not place or "format" in fields:
        fields.take("format", Literal[1], str(FORMAT_VERSION))
    return fields


def _shown(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    try:
        text = json.dumps(value, default=str)
    except (RecursionError, ValueError):
        return "that"
    return text if len(text) <= 50 else f"{text[:50]}..."
