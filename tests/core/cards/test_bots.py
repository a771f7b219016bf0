import random
from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from golfdesk.cardgolf import play_game
from golfdesk.core.cards.bots import easy, hard, medium
from golfdesk.core.cards.bots.choosing import PATIENCE
from golfdesk.core.cards.bots.guesses import guess
from golfdesk.core.cards.bots.odds import INDEX, Odds, unseen_counts
from golfdesk.core.cards.scoring import score
from golfdesk.core.cards.view import view_of
from tests.card_support import (
    OPENED,
    deal,
    four_card,
    play,
    play_out,
    random_game,
    six_card,
    start,
    with_unseen_cards_reshuffled,
)

every_bot = pytest.mark.parametrize("bot", [easy, medium, hard])


def choice(bot, match):
    return str(bot(view_of(match, match.turn), random.Random(0)))


def counting(view):
    return Odds(view.rules, unseen_counts(view))


def position(grid, rival, discard, **rules):
    """Anna to play. A card in brackets is face down."""
    match = deal(start(**rules), *(text.replace("(", "").replace(")", "") for text in (grid, rival, discard)))
    match = play(match, OPENED)
    grids = tuple(
        tuple(replace(slot, face_up="(" not in word) for slot, word in zip(slots, text.split(), strict=True))
        for slots, text in zip(match.grids, (grid, rival), strict=True)
    )
    return replace(match, grids=grids)


def holding(match, rank):
    card = next(card for card in match.stock if card.rank == rank)
    game = start()
    game.start = replace(match, stock=(card, *(other for other in match.stock if other != card)))
    return play(game, "draw")


@every_bot
@pytest.mark.parametrize("seed", range(12))
def test_a_table_of_them_finishes_and_reshuffling_unseen_cards_never_changes_a_choice(bot, seed):
    game = random_game(chance := random.Random(seed))
    for number, match in enumerate(play_out(game, chance, bot)):
        assert match.turns_taken <= (PATIENCE + 10) * len(match.players)
        if match.to_play is not None and number % 4 == 0:
            other = with_unseen_cards_reshuffled(match, match.turn, number)
            assert choice(bot, other) == choice(bot, match)
    assert len(game.state.scores) == 2


@every_bot
def test_once_patience_runs_out_each_turn_brings_the_end_nearer(bot):
    stalled = position("2S KS AS (3S) (4S) (5S)", "QS JS 9S 8S 7S (6S)", "10S")
    stalled = holding(replace(stalled, turns_taken=2 * PATIENCE), "Q")
    assert choice(bot, stalled) in ("swap 4", "swap 5", "swap 6")
    assert choice(bot, replace(play(four_card(), "look, look, look"), turns_taken=3 * PATIENCE)) == "knock"


@pytest.mark.parametrize("seed", range(40))
def test_the_expected_score_of_a_known_grid_is_its_score(seed):
    match = deal(random_game(chance := random.Random(seed))).state
    ranks = chance.sample(list(match.rules.values), 2)
    grids = [chance.choices(ranks, [3, 1], k=match.rules.size) for _ in range(50)]
    expected = counting(view_of(match, 0)).expected(
        np.array([[INDEX[rank] for rank in grid] for grid in grids])
    )
    assert list(expected) == pytest.approx([score(grid, match.rules).total for grid in grids])


def test_with_one_unknown_card_it_is_the_average_over_the_unseen():
    view = view_of(play(six_card(block=True), OPENED), 0)
    grid = ["Q", "Q", "5", "Q", None, "A"]
    totals = [score([rank or unseen for rank in grid], view.rules).total for unseen in view.unseen.elements()]
    assert counting(view).expected(np.array([INDEX[rank] for rank in grid])) == pytest.approx(fmean(totals))


@pytest.mark.parametrize("bot", [medium, hard])
def test_they_take_a_card_that_makes_a_pair(bot):
    assert choice(bot, position("QS 3S (4S) (5S) (6S) (7S)", "AS 2S (8S) (9S) (JS) (KS)", "QH")) == "take"


class TestHardLooksFurther:
    def test_it_reckons_that_the_low_cards_are_in_other_hands(self):
        view = view_of(play(four_card(), "look, look, look" + ", draw, swap 1" * 3), 0)
        left, counted = guess(view).elsewhere, unseen_counts(view)
        assert left.sum() == pytest.approx(counted.sum() - 6)
        assert left[INDEX["K"]] / counted[INDEX["K"]] < 0.7 < 0.9 < left[INDEX["10"]] / counted[INDEX["10"]]

    def test_it_goes_out_on_a_poor_card_while_its_rival_has_much_to_gain(self):
        match = holding(position("KS AS 2S KH AH (3S)", "QS JS 9S 10H (8S) (7S)", "10S"), "7")
        assert (choice(medium, match), choice(hard, match)) == ("discard", "swap 6")

    def test_it_stays_in_while_it_has_much_to_gain_itself(self):
        match = holding(position("QS JS 4S 9S 8S (3S)", "KS AS (2S) (KH) (AH) (7S)", "10S"), "4")
        assert choice(medium, match) == "swap 6"
        assert choice(hard, match) != "swap 6"

    def test_it_keeps_back_the_card_that_the_next_player_needs(self):
        both_high = "{} AS 2S 10H (8S) (4S)"
        match = [
            holding(position("QS JS AD KD KC (7S)", both_high.format(c), "9C"), "A") for c in ("QH", "JH")
        ]
        assert [choice(hard, each) for each in match] == ["swap 2", "swap 1"]


@pytest.mark.parametrize(("better", "worse"), [(hard, medium), (medium, easy)])
def test_each_level_beats_the_one_below(better, worse):
    games = [play_game({"better": better, "worse": worse}, holes=18, seed=seed).scores for seed in range(6)]
    assert fmean(fmean(game["worse"]) - fmean(game["better"]) for game in games) > 1
