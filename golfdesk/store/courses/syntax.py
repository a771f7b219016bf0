"""TOML text to its tables, or to the place where it goes wrong."""

import re
import tomllib
from pathlib import Path
from typing import Any

from golfdesk.store.files import BadFile
from golfdesk.store.syntax_hints import syntax_hint

MAX_KEY_PARTS = 8  # tomllib takes the square of their number, in time and in memory

# One left open runs to the end, so that no text is gone over twice.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^"\\]|"(?!""))*+"{0,5}|"(?:\\.|[^"\\\n])*+"?'
    r"|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*",
    re.S,
)
_LONG_KEY = re.compile(rf"\.(?:[\w \t-]++\.){{{MAX_KEY_PARTS - 1}}}")


def parse_toml(text: str, source: Path | str) -> dict[str, Any]:
    bare = _STRING_OR_COMMENT.sub(lambda found: "_" + "\n" * found[0].count("\n"), text)
    if key := _LONG_KEY.search(bare):
        line = bare.count("\n", 0, key.start()) + 1
        raise BadFile(source, [f"line {line}: a dotted key is over the limit of {MAX_KEY_PARTS} parts"])
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(source, [_syntax_fault(str(error), text)]) from None
    except (RecursionError, ValueError):
        raise BadFile(source, ["not valid TOML: brackets nest too deep, or a number is too long"]) from None


def _syntax_fault(message: str, text: str) -> str:
    # Before Python 3.14, tomllib gives the place only as part of its message.
    place = re.search(r"line (\d+), column (\d+)(?=\)$)", message)
    lines = text.split("\n")
    line, column = (int(place[1]), int(place[2])) if place else (len(lines), len(lines[-1]) + 1)
    where = place[0] if place else f"line {line}, at the end"
    return f"{where}: not valid TOML: {message.rpartition(' (at ')[0]}{syntax_hint(text, line, column)}"
