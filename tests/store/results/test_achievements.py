"""First tries, streaks and bests."""

import json
from dataclasses import replace
from datetime import date, datetime

import pytest

from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.moves import parse_move
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game
from golfdesk.core.errors import BadSetup
from golfdesk.store.files import BadFile
from golfdesk.store.formats.records import read_record, record_text, terms_of
from golfdesk.store.results.achievements import Achievements, streak
from golfdesk.store.results.amendments import Amendments
from tests.store.results.test_results import boards, finished
from tests.support import field, play, start


def daily(day):
    return Course(f"Daily 2026-03-{day:02}", (field(cup=(100, 0)),) * 2)


def totals(desk, name):
    days = Achievements(desk.database).days(name)
    return {day.day: (played.round.total, played.round.counts) for day, played in days.items()}


def test_only_each_players_first_try_counts_however_it_was_thrown(desk):
    desk.store(finished({"Anna": 4}, course=daily(1)))
    desk.store(finished({"Anna": 1, "Ben": 2}, course=daily(1)))
    desk.store(finished({"Anna": 1}, course=daily(1), on_screen=Difficulty.EASY))
    assert boards(desk.results) == [[("Ben", 4), ("Anna", 8)]]
    desk.store(finished({"Anna": 3}, course=daily(2)))
    assert boards(desk.results) == [[("Anna", 6)]]  # the latest day's alone
    assert totals(desk, "anna") == {1: (8, 1), 2: (6, 1)}


@pytest.mark.parametrize(("moves", "counts"), [([], 1), (["miss"], 0)])
def test_a_try_that_was_walked_away_from_is_still_the_first(desk, moves, counts):
    play(begun := start("Anna", course=daily(1), holes=2), *moves)
    desk.store(begun).jump_to(0)  # undone, too
    desk.store(finished({"Anna": 1}, course=daily(1)))
    assert totals(desk, "Anna") == {1: (2, counts)}


def test_a_game_that_was_sat_out_without_a_dart_is_no_try_and_hides_no_real_one(desk):
    play(sat_out := start("Anna", course=daily(1), holes=2), "sit out", "sit out")
    desk.store(sat_out)
    assert (sat_out.state.finished, totals(desk, "Anna")) == (True, {})
    desk.store(finished({"Anna": 1}, course=daily(1)))
    assert totals(desk, "Anna") == {1: (2, 1)}


def test_the_first_try_is_the_first_to_be_thrown_and_not_the_first_to_be_set_up(desk):
    set_up_first = desk.begin("Anna", course=daily(1), holes=2)
    thrown_first = desk.store(finished({"Anna": 4}, course=daily(1)))
    for _ in range(2):
        set_up_first.submit(parse_move("25"))
    assert boards(desk.results) == [[("Anna", 8)]]
    assert Achievements(desk.database).first_try("Anna", date(2026, 3, 1)) == thrown_first.saved_as


def test_a_latecomers_try_begins_when_they_join(desk):
    (bens := desk.begin("Ben", course=daily(1), holes=2)).submit(parse_move("miss"))
    desk.store(finished({"Anna": 4}, course=daily(1)))
    bens.submit(parse_move("join Anna"))
    assert boards(desk.results) == [[("Anna", 8)]]


def test_a_daily_played_under_a_wrong_clock_hides_no_real_one(desk):
    desk.store(finished({"Anna": 2}, course=daily(1)))
    desk.store(finished({"Ben": 2}, course=replace(daily(1), name="Daily 2036-03-01")))
    assert boards(desk.results, now=datetime(2026, 3, 1, 20)) == [[("Anna", 4)]]


def test_names_that_read_alike_are_one_player_with_one_first_try(desk):
    desk.store(finished({"Sam O'Neil": 3}, course=daily(1)))
    desk.store(finished({"Sam O’Neil": 1}, course=daily(1)))
    assert (boards(desk.results), totals(desk, "SAM O`NEIL")) == ([[("Sam O'Neil", 6)]], {1: (6, 1)})
    assert [(each.name, each.games) for each in desk.results.people()] == [("Sam O'Neil", 2)]


def test_a_record_that_seats_two_who_read_alike_keeps_them_apart(desk):
    desk.store(finished({"Sam O'Neil": 3}))
    desk.store(finished({"Sam O’Neil": 1, "Sam O'Neil": 2}))
    assert boards(desk.results) == [[("Sam O’Neil", 2), ("Sam O'Neil", 4)]]
    assert desk.results.look_alikes() == []


def test_a_hole_in_one_is_its_throwers_in_any_game_on_the_record(desk):
    on_tour = new_game(replace(start("Anna", holes=1).start.setup, tour="low-tide"))
    in_a_team = start(Player("Oxen", members=(Player("Ben"), Player("Anna"))), holes=2)
    handed_over = start("Anna", holes=2)
    for game, moves in (
        (on_tour, ["25"]),
        (in_a_team, ["miss", "25", "25"]),
        (handed_over, ["25", "computer Anna", "25"]),
    ):
        play(game, *moves)
        desk.store(game)
    desk.store(finished({"Anna": 1}), from_file=True)
    counts = [desk.results.career(name, ["darts"]).holes_in_one for name in ("Anna", "Ben", "Oxen")]
    assert (counts, desk.results.career("Anna", ["cards"]).holes_in_one) == ([3, 0, 1], None)


def test_only_the_first_leg_of_a_longer_match_counts(desk):
    play(game := start("Anna", course=daily(1), holes=1, best_of=3), "miss", "25", "25")
    desk.store(game)
    assert boards(desk.results) == [[("Anna", 2)]]


@pytest.mark.parametrize(("days", "run"), [([], 0), ([5], 1), ([3, 4], 2), ([1, 3, 4, 5], 3), ([2, 3], 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(days, run):
    assert streak({date(2026, 3, day) for day in days}, date(2026, 3, 5)) == run


def test_progress_follows_a_rename_and_goes_with_the_player(desk):
    desk.store(finished({"Anna": 2}, course=daily(1)))
    Amendments(desk.database).rename_player("Anna", "Annie")
    assert (totals(desk, "Anna"), totals(desk, "Annie")) == ({}, {1: (4, 1)})
    with pytest.raises(BadSetup, match="kept for a computer player"):
        Amendments(desk.database).rename_player("Annie", "trix tremayne")
    Amendments(desk.database).delete_player("Annie")
    assert totals(desk, "Annie") == {}


def test_the_best_round_is_ones_own_on_the_same_terms_and_on_the_record(desk):
    games = [desk.store(finished({"Anna": score, "Ben": 1})) for score in (4, 3, 3)]
    desk.store(finished({"Anna": 1}), from_file=True)
    desk.store(finished({"Anna": 1}, on_screen=Difficulty.EASY))
    best = Achievements(desk.database).best("Anna", terms_of(games[0].game), None)
    assert (best.game, best.total) == (games[1].saved_as, 6)


def test_a_game_that_the_computer_played_under_someones_name_is_not_theirs(desk):
    desk.store(finished({"Anna": 1, Player("Ben", computer=True): 2}))
    assert [desk.results.career(name, ["darts"]).won for name in ("Anna", "Ben")] == [[True], []]


def test_an_aim_and_an_event_go_through_a_record():
    record = {"format": 1, "game": "darts", "players": ["A"], "tour": "low-tide"}
    game = read_record(record | {"moves": [{"move": "S6", "at": [130, 2], "aim": [103, 0]}]}, "")
    again = read_record(json.loads(record_text(game)), "")
    assert (again.steps[0].move.aim, again.state.setup.tour) == ((103, 0), "low-tide")
    assert again.state.rematch() == replace(again.state.setup, tour="")
    with pytest.raises(BadFile, match=r'tour must be "first-round", .* not "nowhere"'):
        read_record(record | {"tour": "nowhere"}, "")
