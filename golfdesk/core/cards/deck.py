"""Cards, and how people write them."""

import re
from functools import cache
from typing import NamedTuple

from golfdesk.core.errors import UnreadableMove
from golfdesk.core.words import quoted

JOKER = "JK"
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", JOKER)
SUITS = "SHDC"

_WRITTEN = re.compile(r"(A|[2-9]|10|J|Q|K)([SHDC]?)")
_OTHER_SPELLINGS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f") | {ord("T"): "10"}


class Card(NamedTuple):
    rank: str
    suit: str = ""

    def __str__(self) -> str:
        return self.rank + self.suit


@cache
def pack(decks: int, *, jokers: bool) -> tuple[Card, ...]:
    deck = [Card(rank, suit) for suit in SUITS for rank in RANKS if rank != JOKER]
    return tuple(deck + [Card(JOKER)] * 2 * jokers) * decks


def parse_card(text: str, *, needs_suit: bool = True) -> Card:
    word = text.upper().translate(_OTHER_SPELLINGS)
    if word in (JOKER, "JOKER"):
        return Card(JOKER)
    if (written := _WRITTEN.fullmatch(word)) and (written[2] or not needs_suit):
        return Card(written[1], written[2])
    examples = "AS, 10H, QD, 2C or JK" if needs_suit else "A, 2 to 10, J, Q, K or JK"
    raise UnreadableMove(f"{quoted(text)} is not a card; try {examples}")
