"""Seeded random play under random rules."""

import random
from collections import Counter
from itertools import combinations

import pytest

from golfdesk.core.cards import rules
from golfdesk.core.cards.moves import Discard, Draw, Flip, Knock, Look, Shuffle, Swap, Take
from golfdesk.core.cards.view import view_of
from golfdesk.core.errors import IllegalMove
from tests.card_support import play_out, random_game, with_unseen_cards_reshuffled

FLIPS = [Flip(places) for count in (2, 3) for places in combinations(range(9), count)]
EVERY_MOVE = [
    Look(),
    Draw(),
    Take(),
    Knock(),
    Discard(),
    *map(Swap, range(10)),
    *map(Discard, range(10)),
    *FLIPS,
]


def is_legal(match, move):
    try:
        rules.play(match, move)
    except IllegalMove:
        return False
    return True


def test_every_card_is_always_somewhere_exactly_once():
    reshuffles = 0
    for seed in range(60):
        game = random_game(chance := random.Random(seed))
        for match in play_out(game, chance):
            slots = [slot for grid in match.grids for slot in grid] + [match.held] * bool(match.held)
            assert Counter([*match.stock, *match.discards, *(s.card for s in slots)]) == Counter(
                match.setup.pack
            )
        reshuffles += sum(isinstance(step.move, Shuffle) for step in game.steps)
    assert reshuffles


@pytest.mark.parametrize("seed", range(12))
def test_a_view_offers_just_the_legal_moves(seed):
    for match in play_out(random_game(chance := random.Random(seed), players=3), chance):
        assert set(view_of(match, match.turn).moves) == {move for move in EVERY_MOVE if is_legal(match, move)}


@pytest.mark.parametrize("seed", range(12))
def test_a_view_is_the_same_whatever_the_unseen_cards_are(seed):
    for match in play_out(random_game(chance := random.Random(seed), players=3), chance):
        for seat in (0, 1, 2, None):
            assert view_of(with_unseen_cards_reshuffled(match, seat, seed), seat) == view_of(match, seat)
