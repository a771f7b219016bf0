"""Handicap strokes: how many, where, and what they decide."""

from dataclasses import replace

import pytest

from golfdesk.core.darts.caddie.forecast import expected_round
from golfdesk.core.darts.handicaps.strokes import joining, strokes_between, strokes_for, with_strokes
from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.moves import Join
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.setup import Setup
from golfdesk.core.darts.skill import Level
from golfdesk.core.errors import BadSetup
from golfdesk.store.courses.catalogue import bundled_courses
from golfdesk.wording.results import explanation, headline
from tests.support import field, play, play_hole, standard_course, start

BEGINNER, CASUAL, PUB, LEAGUE, PRO = (Player(level.title(), level=level) for level in Level)


def round_of(game, *holes):
    for anna, ben in holes:
        play_hole(game, Anna=anna, Ben=ben)
    return game.state


@pytest.mark.parametrize(
    ("own", "given"),
    [
        ([3.1, 3.1, 3.2], (0, 0, 0)),
        ([3.1, 3.3, 3.1], (0, 1, 0)),
        ([5.4, 3.1, 4.0], (3, 0, 1)),
        ([2.0, 5.0, 3.0], (0, 1, 0)),
        ([2.0, 2.0, 3.0], (0, 0, 0)),
    ],
)
def test_the_difference_is_rounded_and_goes_where_most_is_lost(own, given):
    assert strokes_between(own, [3, 3, 3]) == given


def test_the_strokes_on_the_standard_course():
    holes = standard_course().holes
    pairs = [(CASUAL, PUB), (PUB, PRO), (PUB, PUB), (replace(BEGINNER, big_bull=True), PUB), (BEGINNER, PUB)]
    assert [list(map(sum, strokes_for(holes, pair))) for pair in pairs] == [
        [7, 0],
        [15, 0],
        [0, 0],
        [3, 0],
        [16, 0],
    ]


def test_a_tee_shot_that_stops_just_out_of_the_bulls_reach_is_not_flattered():
    """By play through the rules it is 2.06, and by the grid alone 1.96."""
    hole = bundled_courses()["half-pint"].holes[0]
    assert expected_round([hole], LEAGUE) == pytest.approx([2.06], abs=0.03)


def test_a_team_is_given_strokes_between_those_of_its_members():
    team = Player("Pair", members=(BEGINNER, LEAGUE))
    worst, pair, best = map(sum, strokes_for(standard_course().holes[:3], [BEGINNER, team, LEAGUE]))
    assert worst > pair > best == 0


def test_strokes_that_are_laid_down_are_kept():
    setup = with_strokes(Setup((replace(BEGINNER, given=(0, 0)), CASUAL, PRO), standard_course(), 2))
    assert [sum(player.given) > 0 for player in setup.players] == [False, True, False]


def test_the_winner_goes_by_net_and_the_result_says_why():
    match = round_of(start(Player("Anna", given=(2, 0, 1)), "Ben"), (4, 3), (3, 3), (4, 3))
    card = match.scorecard()
    assert [(row.total, row.received, row.net) for row in card.rows] == [(11, 3, 8), (9, 0, 9)]
    assert (card.to_par(card.rows[0]), card.net_to_par(card.rows[0])) == (2, -1)
    assert (headline(match), explanation(match)) == (
        "Anna wins",
        "Net 8, 1 fewer than Ben. Anna took 11 less 3 given. Ben took 9 with none given.",
    )


def test_countback_goes_by_net():
    match = round_of(start(Player("Anna", given=(0, 0, 2)), "Ben"), (4, 3), (3, 3), (4, 3))
    assert (
        explanation(match) == "Level with Ben on net 9, so it went to countback: net 2 against 3 on hole 3."
    )


def test_strokes_change_neither_the_six_darts_nor_the_seven():
    match = play(start(Player("Anna", given=(6,)), holes=1), "end", "end")
    assert (match.finished, match.seats[0].scores, match.legs[0].net) == (True, (7,), ((1,),))


def test_each_leg_has_the_same_strokes():
    match = round_of(start(Player("Anna", given=(2,)), "Ben", holes=1, best_of=3), (3, 2), (3, 2))
    assert (match.winner, [card.rows[0].net for card in match.leg_cards()]) == (0, [1, 1])


def test_a_latecomer_gains_nothing_by_the_holes_they_missed():
    round_of(game := start("Anna", "Ben"), (2, 3))
    game.play(Join(Player("Carla", given=(2, 2, 2))))
    carla = game.state.scorecard().rows[2]
    assert (carla.scores, carla.given, carla.net) == ((3,), (0, 2, 2), 3)


def test_a_latecomer_who_is_better_than_them_all_gives_strokes_on_the_holes_to_come():
    game = start(replace(CASUAL, given=(0, 0, 0)), course=standard_course())
    play(game, "end", "end")
    game.play(move := joining(game.state, PRO))
    assert (move.player.given, min(move.gives) > 0) == ((0, 0, 0), True)
    assert game.state.seats[0].given == (0, *move.gives[1:])


@pytest.mark.parametrize(
    ("given", "why"), [((1, 1), "are for 2 holes, but the game has 3"), ((0, 7, 0), "not 7 on hole 2")]
)
def test_strokes_must_fit_the_round(given, why):
    with pytest.raises(BadSetup, match=f'strokes of "Anna".*{why}'):
        start(Player("Anna", given=given))


@pytest.mark.parametrize(
    ("holes", "picked", "length", "moved"),
    [
        (9, (), 18, (18, ())),
        (6, (), 4, (4, ())),
        (3, (7, 8, 9), 9, (3, (7, 8, 9))),
        (3, (7, 8, 9), 4, (3, ())),
    ],
)
def test_a_rematch_on_another_course_keeps_what_it_can_of_the_round(holes, picked, length, moved):
    setup = start(Player("Anna", given=(1,) * holes), holes=holes, picked=picked).state.setup
    there = setup.moved_to(Course("Other", (field(),) * length))
    assert (there.holes, there.picked, there.players[0].given) == (*moved, None)
