"""Handicaps, teams and skips in a record."""

import json

import pytest

from golfdesk.cli.replay import as_json
from golfdesk.core.errors import Refusal
from golfdesk.store.formats.records import read_record, record_text

PAIR = {"name": "Pair", "members": ["Anna", {"name": "Ben", "big_bull": True}], "strokes": [1, 0]}


def read(*players, moves=(), **options):
    record = {"format": 1, "game": "darts", "players": list(players), "holes": 2, "moves": list(moves)}
    return read_record(record | options, "game.json")


def test_replay_gives_strokes_net_and_throwers_and_keeps_scores_gross():
    game = read(PAIR, "Carla", moves=["skip", "T6", "T6", "T6", "25", "T6", "25"])
    report = json.loads(as_json(game))
    assert report["strokes"] == {"Pair": [1, 0], "Carla": [0, 0]}
    assert report["legs"] == [
        {
            "scores": {"Pair": [1, 2], "Carla": [1, 2]},
            "net": {"Pair": [0, 2], "Carla": [1, 2]},
            "winner": "Pair",
        }
    ]
    throwers = [(shot["player"], shot["thrower"]) for shot in report["shots"]]
    assert throwers[:3] == [("Carla", "Carla"), ("Pair", "Anna"), ("Pair", "Ben")]
    again = read_record(json.loads(record_text(game)), "")
    assert (again.start, again.steps) == (game.start, game.steps)


def test_handicap_works_out_strokes_for_those_who_have_none_and_they_are_always_written():
    players = [
        {"name": "A", "level": "beginner"},
        {"name": "B", "level": "pro"},
        {"name": "C", "strokes": [0, 5]},
    ]
    written = json.loads(record_text(read(*players, moves=["join D"], handicap=True)))
    a, b, c = (player["strokes"] for player in written["players"])
    assert (min(a) > 0, b, c) == (True, [0, 0], [0, 5])
    assert 0 < sum(written["moves"][0]["strokes"]) < sum(a)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"strokes": [1]}, "are for 1 hole, but the game has 2"),
        ({"strokes": []}, "are for 0 holes"),
        ({"strokes": [1, 7]}, "must be 0 to 6 a hole, not 7 on hole 2"),
        ({"strokes": [-1, 0]}, "not -1 on hole 1"),
        ({"strokes": [1.5, 0]}, "a list of whole numbers"),
        ({"strokes": [True, 0]}, "a list of whole numbers"),
        ({"strokes": 3}, "one for each hole"),
        ({"members": []}, "2 to 4 names"),
        ({"members": "Al, Bo"}, "2 to 4 names"),
        ({"members": ["Al"]}, "has 1 member"),
        ({"members": list("ABCDE")}, "has 5 members"),
        ({"members": ["Al", 7]}, "member 2"),
        ({"members": ["Al", "al"]}, 'already a player called "al"'),
        ({"members": ["Al", " "]}, "cannot be empty"),
        ({"members": ["Al", {"name": "Bo", "strokes": [1, 1]}]}, "strokes go to the team"),
        ({"members": ["Al", {"name": "Bo", "members": ["C", "D"]}]}, "cannot be a team"),
    ],
)
def test_a_fault_names_the_player_and_the_cause(options, cause):
    with pytest.raises(Refusal) as refusal:
        read("Zed", {"name": "Odd one", **options})
    assert ('"Odd one"' in str(refusal.value), cause in str(refusal.value)) == (True, True), refusal.value
