"""Cards, totals and rules as people write them."""

import pytest

from golfdesk.core.cards import scorepad
from golfdesk.core.cards.deck import pack, parse_cards
from golfdesk.core.cards.house import parse_rules, read_rules
from golfdesk.core.cards.scoring import parse_grid
from golfdesk.core.errors import Refusal


def test_every_card_reads_back_as_written():
    cards = list(pack(1, jokers=True))
    assert parse_cards(" ".join(map(str, cards))) == cards


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("10 of hearts, Ace of Spades", "10H AS"),
        ("queen ♦ two clubs", "QD 2C"),
        ("th 7♠\ufe0f", "10H 7S"),
        ("* joker jk", "JK JK JK"),
    ],
)
def test_cards_as_people_write_them(written, meant):
    assert " ".join(map(str, parse_cards(written))) == meant


def test_a_grid_in_words():
    assert parse_grid("ace king three / 10 of hearts, *, Jack") == ("A", "K", "3", "10", "JK", "J")


@pytest.mark.parametrize("word", ["1", "11", "AK", "10of", "JKS", "K-", "hearts", "of"])
def test_a_word_that_is_no_card_is_named(word):
    with pytest.raises(Refusal, match=f'"{word}" is not a card'):
        parse_grid(f"{word} K 3 / 4 K 4")


@pytest.mark.parametrize("dash", "-‐‑‒–—−")
def test_any_dash_is_a_minus(dash):
    assert scorepad.parse_move(f"score 1 Anna = {dash}2").cards == -2
    assert parse_rules(6, [f"jokers={dash}5"]).jokers == -5


@pytest.mark.parametrize(
    ("total", "cause"),
    [("5+3", "not a total"), ("12-2", "not a total"), ("1 2", "not a total"), ("250", "not 250")],
)
def test_a_total_is_read_whole_or_refused(total, cause):
    with pytest.raises(Refusal, match=cause):
        scorepad.parse_move(f"score 1 Anna = {total}")


def test_rules_in_any_letter_case_but_not_twice():
    assert read_rules(6, {"Queen": 12, "START": "Peek"}).changes == {"start": "peek", "queen": 12}
    with pytest.raises(Refusal, match="given twice"):
        read_rules(6, {"Queen": 12, "queen": 10})
