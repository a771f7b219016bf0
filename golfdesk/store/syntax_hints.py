"""The slip behind a syntax error in JSON or TOML, whose parsers name only what they expected."""

import re

from golfdesk.core.words import DASHES

_CURLY_QUOTES = 'curly quotes; use straight ones, like "this"'
# Each must lie at the error, or end just before it.
_SLIPS = {
    r"(?<=[=:])\s*-?[0-9]+,[0-9]+": "a decimal comma; write a point, like 24.5",
    r",\s*[\]}]": "a comma before a closing bracket; take it out",
    "[“”‘’]": _CURLY_QUOTES,
    "\u00a0": "a no-break space; use a plain one",
    f"[{DASHES}]": "a dash for a minus; use a plain hyphen",
    r"(?i:true|false)(?<!true)(?<!false)": "true or false with a capital; use small letters",
}
_CLOSED_BY_A_CURLY_QUOTE = re.compile(r"[”’]\s*(?:[,:\]}]|$)")
_NEARBY = 200  # characters


def syntax_hint(text: str, line: int, column: int) -> str:
    """Given the error's place, counted from 1. Empty if no usual slip is there."""
    lines = text.split("\n")
    at = sum(len(each) + 1 for each in lines[: line - 1]) + column - 1
    for slip, advice in _SLIPS.items():
        found = re.compile(f"(?:{slip})[ \t]*").finditer(text, max(0, at - _NEARBY), at + _NEARBY)
        if any(each.start() <= at <= each.end() for each in found):
            return f" (it has {advice})"
    # Such a string runs on, so the error comes later in the line.
    return f" (it has {_CURLY_QUOTES})" if _CLOSED_BY_A_CURLY_QUOTE.search(lines[line - 1]) else ""
