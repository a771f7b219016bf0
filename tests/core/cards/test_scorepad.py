import pytest

from golfdesk.core.cards.house import read_rules
from golfdesk.core.cards.scorepad import Setup, new_pad, parse_move
from golfdesk.core.errors import Refusal


def scores_after(*moves, holes=2, **rules):
    pad = new_pad(Setup(("Anna", "B = b"), read_rules(6, rules), holes))
    for move in moves:
        pad.play(parse_move(move))
    return [row.scores for row in pad.state.scorecard().rows], pad.state.finished


def test_grids_and_totals_in_any_order():
    moves = ["score 2 b = B = −3", "SCORE 1 anna=A K 3 / 4 K 4"]
    assert scores_after(*moves) == ([(12, None), (None, -3)], False)


def test_a_later_entry_replaces_an_earlier_even_on_a_full_pad():
    moves = ["score 1 Anna = 5", "score 1 B = b = 6", "score 1 Anna = 50"]
    assert scores_after(*moves, holes=1) == ([(50,), (6,)], True)


def test_the_penalty_follows_whoever_was_last_said_to_have_ended_the_hole():
    moves = ["score 1 Anna = 9 out", "score 1 B = b = 6"]
    assert scores_after(*moves, penalty=10)[0] == [(19,), (6,)]
    assert scores_after(*moves, "score 1 B = b = 6 out", penalty=10)[0] == [(9,), (6,)]


def test_finish_ends_on_the_last_hole_that_has_a_score():
    assert scores_after("score 1 Anna = 5", "score 1 B = b = 6", "finish") == ([(5,), (6,)], True)
    assert scores_after("score 1 Anna = 5", "finish") == ([(5,), (None,)], False)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("score 3 Anna = 5", "no hole 3"),
        ("score 0 Anna = 5", "no hole 0"),
        ("score 1 Zed = 5", "no player called"),
        ("score 1 Anna = 200", "from −99 to 199"),
        ("score 1 Anna = A K / 3 4", "this is 6-card golf"),
        ("score 1 Anna = JK K 3 / 4 K 4", "joker"),
        ("draw", "not a move"),
    ],
)
def test_refusals(move, cause):
    with pytest.raises(Refusal, match=cause):
        scores_after(move)
