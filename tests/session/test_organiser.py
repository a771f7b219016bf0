"""A competition and its fixtures' games, with no window."""

import random

import pytest

from golfdesk.core.cards.rules import new_game
from golfdesk.core.competitions.rules import Result
from golfdesk.core.darts.moves import parse_move
from golfdesk.session.organiser import Organiser
from golfdesk.session.session import Session
from golfdesk.store.database.saved_games import SavedGame
from golfdesk.store.results.amendments import Amendments
from golfdesk.store.results.queries import Results
from tests import card_support
from tests.support import competition

THREE = ["Anna", "Ben", "Carla"]


@pytest.fixture
def reopen(saved_games):
    return lambda: Organiser(Session.resume(saved_games, saved_games.competitions()[0]), saved_games)


@pytest.fixture
def fixture_begun(begin, reopen):
    """Ben v Carla."""
    begin(competition(THREE))
    fixture = (organiser := reopen()).competition.ready[0]
    organiser.note_begun(fixture, game := begin(organiser.game_for(fixture)))
    return game


def carla_wins(game):
    for move in ("end", "T6", "end", "end"):
        if not game.game.state.finished:
            game.submit(parse_move(move))


def test_a_game_that_ended_just_before_a_kill_is_entered_at_the_next_start(fixture_begun, reopen):
    assert reopen().under_way(reopen().competition.ready[0]).id == fixture_begun.saved_as
    carla_wins(fixture_begun)
    assert reopen().competition.results[1].order == (2, 1)
    reopen().session.undo()
    assert reopen().competition.results == {}


def test_a_walkover_stands_over_a_game_that_was_put_aside(fixture_begun, reopen):
    assert reopen().fixture_for(fixture_begun).number == 1
    reopen().session.submit(Result(1, ("Ben", "Carla"), walkover=True))
    assert reopen().fixture_for(fixture_begun) is None


def test_a_rename_reaches_the_bracket_and_a_competition_is_no_game(
    fixture_begun, reopen, database, saved_games
):
    carla_wins(fixture_begun)
    reopen()
    Amendments(database).rename_player("Carla", "Cleo")
    state = reopen().competition
    assert [state.names[seed] for seed in state.ready[0].players] == ["Anna", "Cleo"]
    reopen().session.submit(Result(2, ("Cleo", "Anna")))
    assert str(saved_games.competitions()[0].facts) == "Cleo wins"
    assert (saved_games.unfinished(), len(Results(database).games(0, 9))) == ([], 1)
    assert Session.resume(saved_games, SavedGame(fixture_begun.saved_as)).game.state.names == ["Ben", "Cleo"]


@pytest.mark.parametrize(("kind", "can_tie"), [("knockout", False), ("league", True)])
def test_cards_tied_in_a_knockout_play_extra_holes(begin, reopen, kind, can_tie):
    begin(competition(THREE, kind=kind, play={"game": "cards", "cards": 6, "holes": 1}))
    setup, ends = reopen().game_for(reopen().competition.ready[0]).start.setup, set()
    for seed in range(120):
        list(card_support.play_out(game := new_game(setup), random.Random(seed)))
        ends.add((len(game.state.scores) > 1, len(game.state.result().winners) > 1))
    assert ends == {(False, False), (not can_tie, can_tie)}
