"""Whether a name holds one of the words that a venue will not show."""

import re
import unicodedata
from collections.abc import Callable, Iterable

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
        for parts in (
            _parts(name),
            _parts(name.translate(_LOOKALIKES)),
            re.findall(r"[^\W\d_]+", plain(name)),
        ):
            whole = "".join(parts)
            if not squeezed.isdisjoint([whole, *parts]) or any(word in whole for word in anywhere):
                return True
        return any(word in plain(name) for word in anywhere)

    return holds_one if squeezed else lambda name: False


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", plain(text))
