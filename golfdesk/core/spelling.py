"""Help with a misspelt key. Apart from `words`, so that start-up need not load difflib."""

import difflib
from collections.abc import Collection

from golfdesk.core.words import quoted


def nearest(typed: str, known: Collection[str]) -> list[str]:
    """One, or none if nothing is close."""
    return difflib.get_close_matches(typed[:50].lower(), known, n=1)


def unknown(thing: str, typed: str, known: Collection[str]) -> str:
    close = nearest(typed, known)
    advice = f'did you mean "{close[0]}"?' if close else f"the {thing}s are {', '.join(known)}"
    return f"unknown {thing} {quoted(typed)}; {advice}"
