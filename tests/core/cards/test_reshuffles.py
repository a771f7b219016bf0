"""Everyone saw what went into a reshuffle, though not the order that it came out in."""

import random
from collections import Counter

import pytest

from golfdesk.core.cards.bots import hard, medium
from golfdesk.core.cards.moves import Knock, Shuffle, Swap
from golfdesk.core.cards.view import view_of
from tests.card_support import at_random, deal, play, play_out, start


def idling(view, chance):
    """Goes through the stock twice, and keeps some of it."""
    ending = [Knock(), *map(Swap, view.face_down[:1])]
    moves = [move for move in view.moves if move not in ending]
    return chance.choice(moves) if view.turns_taken < 200 else at_random(view, chance)


@pytest.mark.parametrize(("cards", "seats"), [(4, 3), (6, 2)])
def test_what_can_be_drawn_is_the_stock_and_what_others_have_hidden_from_it(cards, seats):
    game = start(seats, cards, holes=2)
    for match in play_out(game, random.Random(0), idling):
        view = view_of(match, 0)
        if match.stock and match.reshuffled:
            slots = [slot for grid in match.grids[1:] for slot in grid] + [match.held] * (match.turn != 0)
            hidden = [slot.card for slot in slots if slot and slot.from_reshuffle and not slot.face_up]
            assert view.drawable == Counter(card.rank for card in (*match.stock, *hidden)) <= view.unseen
        elif match.turns_taken == 0:
            assert view.drawable == view.unseen
    assert sum(isinstance(step.move, Shuffle) for step in game.steps) >= 4


def after_reshuffle(face_down, way=1):
    """The players have thrown the whole stock away, so these eight cards are all that they have not seen."""
    cards = face_down.split()
    game = deal(start(), "AS 3S", *cards[:4], "AH 3H", *cards[4:], "9S")
    play(game, "flip 1 2, flip 1 2" + ", draw, discard" * 39)
    stock = sorted(game.state.discards[:-1], key=lambda card: card.rank != "6")
    game.play(Shuffle(tuple(stock[::way])))
    return game


HIGH, LOW = "QS QH QD JS JH JD 10S 10H", "KS KH KD KC 2S 2H 2D 2C"


def test_the_order_of_the_new_stock_is_not_given_away():
    assert view_of(after_reshuffle(HIGH).state, 0) == view_of(after_reshuffle(HIGH, way=-1).state, 0)


@pytest.mark.parametrize("bot", [medium, hard])
def test_they_know_that_what_is_not_in_the_stock_is_face_down(bot):
    def replaces_one(face_down):
        view = view_of(play(after_reshuffle(face_down), "draw"), 1)
        return bot(view, random.Random(0)) in map(Swap, view.face_down)

    assert replaces_one(HIGH)
    assert not replaces_one(LOW)
