"""Small pieces of English for messages."""

from collections.abc import Iterable

DOT = " · "  # between the parts of a caption
GAME_NAMES = {"darts": "Golf Darts", "cards": "Card Golf"}


def quoted(text: str, longest: int = 50) -> str:
    """Someone's text, made safe to repeat within a one-line message."""
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text[:longest])
    return f'"{shown}..."' if len(text) > longest else f'"{shown}"'


def signed(number: int) -> str:
    """With a real minus sign, which is easier to see than a hyphen."""
    return str(number).replace("-", "−")


def counted(number: int, thing: str) -> str:
    return f"1 {thing}" if number == 1 else f"{signed(number)} {thing}s"


def listed(things: Iterable[object], joint: str = "and") -> str:
    *most, last = map(str, things)
    return f"{', '.join(most)} {joint} {last}" if most else last


def sentence(clause: object) -> str:
    text = str(clause)
    return f"{text[:1].upper()}{text[1:]}."
