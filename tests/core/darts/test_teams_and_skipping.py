from dataclasses import replace

import pytest

from golfdesk.core.darts.board import Ring
from golfdesk.core.darts.moves import parse_move
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.turns import correct
from golfdesk.core.errors import BadSetup, IllegalMove
from tests.support import cards, play, start


def team(name, *members):
    return Player(name, members=tuple(each if isinstance(each, Player) else Player(each) for each in members))


REDS, BLUES = team("Reds", "Anna", "Ben", "Carla"), team("Blues", "Dev", "Eve")


def throwers(game, *moves):
    return [game.play(parse_move(move)).before.up.thrower.name for move in moves]


def test_members_take_the_teams_turns_in_rotation_across_holes_and_legs():
    game = start(REDS, BLUES, holes=2, best_of=3)
    assert throwers(game, "end", "miss", "25", "25") == ["Anna", "Dev", "Dev", "Ben"]
    assert cards(game.state) == {"Reds": [4], "Blues": [2]}
    assert throwers(game, "25", "25", "25", "25") == ["Carla", "Eve", "Dev", "Anna"]


def test_big_bull_is_a_members_own():
    game = start(team("Pair", Player("Anna", big_bull=True), "Ben"))
    assert play(game, "I3").seats[0].scores == (1,)
    assert play(game, "I3").seats[0].scores == (1,)


def test_a_correction_hands_later_darts_to_the_right_member():
    play(game := start(REDS), "miss", "miss")
    correct(game, 1, parse_move("25"))
    assert (game.state.seats[0].scores, game.state.up.thrower.name) == ((2,), "Ben")
    assert game.played[-1].move.dart.ring is Ring.OUTER_BULL


def test_a_team_plays_on_while_it_has_a_member():
    play(game := start(REDS, BLUES), "miss", "leave Anna", "leave Dev")
    assert throwers(game, "25", "end", "25", "25") == ["Ben", "Eve", "Eve", "Carla"]
    assert [player.everyone for player in game.state.rematch().players] == [["Reds", "Ben", "Carla"], ["Eve"]]
    assert play(game, "leave Eve").present == [0]


def test_the_computer_takes_one_members_turns_or_the_whole_teams():
    match = play(start(REDS, BLUES), "computer Ben", "computer Blues")
    assert [each.computer for seat in match.seats for each in seat.player.members] == [
        False,
        True,
        False,
        True,
        True,
    ]


@pytest.mark.parametrize(
    ("players", "why"),
    [
        ([team("Solo", "Anna")], '"Solo" has 1 member, but a team takes 2 to 4'),
        ([team("Mob", *"ABCDE")], '"Mob" has 5 members'),
        ([REDS, replace(BLUES, name="anna")], 'already a player called "anna"'),
        ([REDS, team("Blues", "Dev", "Ben")], 'already a player called "Ben"'),
    ],
)
def test_a_team_that_cannot_be(players, why):
    with pytest.raises(BadSetup, match=why):
        start(*players)


def test_someone_skipped_loses_nothing_and_plays_when_their_turn_next_comes():
    game = start("Anna", "Ben", "Carla")
    assert throwers(game, "skip", "end", "25", "25", "25") == ["Anna", "Ben", "Carla", "Anna", "Ben"]
    assert cards(game.state) == {"Anna": [1], "Ben": [4], "Carla": [1]}


def test_skipping_a_team_keeps_its_members_turn():
    assert throwers(start(REDS, BLUES), "skip", "end", "25") == ["Anna", "Dev", "Anna"]


@pytest.mark.parametrize(
    ("moves", "why"), [(["miss"], "only before its first dart"), (["25"], "nobody else")]
)
def test_a_skip_that_is_refused(moves, why):
    play(game := start("Anna", "Ben"), *moves)
    with pytest.raises(IllegalMove, match=why):
        play(game, "skip")
