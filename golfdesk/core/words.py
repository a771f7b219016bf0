"""Small pieces of English for messages."""


def quoted(text: str, longest: int = 50) -> str:
    """Someone's text, made safe to repeat within a one-line message."""
    shown = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text[:longest])
    return f'"{shown}..."' if len(text) > longest else f'"{shown}"'


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def sentence(clause: object) -> str:
    text = str(clause)
    return f"{text[:1].upper()}{text[1:]}."
