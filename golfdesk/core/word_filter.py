"""Whether a name holds one of the words that a venue will not show."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import combinations

_LOOKALIKES = str.maketrans("013457@$!", "oieastasi")
_FOUND_ANYWHERE = 4  # letters; a shorter word turns up by chance within too many real names


def plain(text: str) -> str:
    """Without case or accents."""
    return "".join(
        each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each)
    )


def word_filter(words: Iterable[str]) -> Callable[[str], bool]:
    """It sees through case, accents, spacing, punctuation and digits that stand for letters."""
    squeezed = {"".join(_parts(word)) or plain(word).strip() for word in words} - {""}
    anywhere = [word for word in squeezed if len(word) >= _FOUND_ANYWHERE or not word.isalnum()]

    def holds_one(name: str) -> bool:
        readings = (plain(name), plain(name).translate(_LOOKALIKES), re.sub(r"\d", " ", plain(name)))
        # Each run of whole parts too, which finds "b u m" but nothing in "Ana Lopez".
        runs = {
            "".join(parts[start:end])
            for parts in map(_parts, readings)
            for start, end in combinations(range(len(parts) + 1), 2)
        }
        return not squeezed.isdisjoint(runs) or any(
            word in reading for word in anywhere for reading in readings
        )

    return holds_one if squeezed else lambda name: False


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain(text))
