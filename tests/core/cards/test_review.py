"""What a table saw of each turn, and looking back over a game."""

import random
from statistics import fmean

import pytest

from golfdesk.core.cards.bots import hard, medium
from golfdesk.core.cards.match import Level, Phase
from golfdesk.core.cards.moves import Discard, Swap
from golfdesk.core.cards.opponents import fitting_level
from golfdesk.core.cards.review import Account
from golfdesk.core.cards.rules import play as make
from golfdesk.core.cards.turns import latest_turns, turn_of
from tests.card_support import (
    OPENED,
    deal,
    play,
    play_out,
    random_game,
    six_card,
    start,
    with_unseen_cards_reshuffled,
)


def account_of(steps, seat=0):
    account = Account(seat)
    for step in steps:
        account.follow(step)
    return account


@pytest.mark.parametrize("seed", range(12))
def test_a_turn_names_only_cards_that_were_face_up_in_it(seed):
    game = random_game(chance := random.Random(seed))
    list(play_out(game, chance))
    for step in game.steps:
        if (turn := turn_of(step)) and turn.thrown:
            after, held = step.outcome.settled, step.before.held
            on_show = {
                after.discards[-1],
                *(slot.card for slot in (held, *after.grids[turn.seat]) if slot.face_up),
            }
            assert {turn.thrown, turn.picked_up, turn.turned_up and turn.turned_up[1]} - {None} <= on_show


def test_a_seats_latest_turn_lasts_until_it_picks_up_again():
    play(game := six_card(), f"{OPENED}, draw, swap 4, take, swap 2")
    assert {seat: turn.changed for seat, turn in latest_turns(game.played).items()} == {0: 3, 1: 1}
    play(game, "draw")
    assert list(latest_turns(game.played)) == [1]


def test_throwing_a_match_away_is_the_costliest_move():
    game = deal(start(), "QS KS 3S / 9S 9H 9D", "4S 5S 6S / 8H 7S 8S", "JS", "QH JH")
    play(game, f"{OPENED}, draw, discard")
    [worst] = account_of(game.played).costliest(3)
    assert (worst.made, worst.better, worst.cost > 1) == (Discard(), Swap(3), True)


@pytest.mark.parametrize("seed", range(4))
def test_a_move_is_judged_alike_whatever_its_player_had_not_seen(seed):
    game = start(3, (4, 6)[seed % 2], holes=1)
    list(play_out(game, random.Random(seed), medium))
    steps = [
        step for step in game.steps if step.before.to_play == 0 and step.before.phase is not Phase.OPENING
    ]
    others = [make(with_unseen_cards_reshuffled(step.before, 0, seed), step.move) for step in steps]
    assert account_of(steps).choices == account_of(others).choices != []


def test_luck_is_about_nothing_on_average_and_goes_with_a_low_score():
    lucks = {}
    for seed in range(24):
        list(play_out(game := start(holes=1), random.Random(seed), hard))
        account = account_of(game.steps)
        assert account.cost < 1
        lucks[account.luck] = game.state.scores[0][0]
    unlucky, lucky = ([lucks[luck] for luck in half] for half in (sorted(lucks)[:12], sorted(lucks)[12:]))
    assert (abs(fmean(lucks)) < 3, fmean(unlucky) - fmean(lucky) > 3) == (True, True)


def test_a_quick_games_level_follows_the_last_four_results():
    careers = [[], [True, *[False] * 4], [True], [True, False, True, True]]
    assert list(map(fitting_level, careers)) == [Level.EASY, Level.EASY, Level.MEDIUM, Level.HARD]
