"""A competition as a record, a spreadsheet and a report."""

import csv
import json

import pytest

from golfdesk.core.competitions.rules import Begin
from golfdesk.store.files import BadFile
from golfdesk.store.formats.competition_csv import competition_csv
from golfdesk.store.formats.records import read_record, record_text
from tests.support import SAMPLES, competition, run_golfdesk

THREE = ["Anna", "Ben", "Carla"]


def test_replay_tells_who_is_ready(tmp_path):
    moves = [{"fixture": 1, "order": ["Carla", "Ben"], "scores": [11, 13]}]
    game = competition(THREE, play={"game": "darts", "holes": 3, "handicap": True}, moves=moves)
    (path := tmp_path / "cup.json").write_text(record_text(game))
    assert json.loads(run_golfdesk("replay", path, "--json").stdout) == {
        "finished": False,
        "winners": [],
        "ready": [{"fixture": 2, "round": 2, "players": ["Anna", "Carla"]}],
    }
    assert "Fixture 1, round 1: Carla 11, Ben 13" in run_golfdesk("replay", path).stdout


def test_the_frozen_league_replays_as_it_always_has():
    report = json.loads(run_golfdesk("replay", SAMPLES / "format-4" / "league.json", "--json").stdout)
    assert (report["finished"], report["winners"]) == (True, ["Anna"])
    assert [tuple(line.values()) for line in report["table"]] == [
        ("Anna", 3, 5),
        ("Eve", 3, 4),
        ("The Oxen", 3, 3),
        ("Dev", 1, 0),
    ]


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"kind": "ladder"}, "kind"),
        ({"players": ["Anna"]}, "2 to 64 entrants, not 1"),
        ({"players": list(map(str, range(65)))}, "64"),
        ({"kind": "league", "players": list(map(str, range(17)))}, "3 to 16 entrants, not 17"),
        ({"players": ["Anna", "anna"]}, "anna"),
        ({"group": 9}, "group must be 2 to 8"),
        ({"kind": "league", "meetings": 3}, "meetings must be 1 or 2"),
        ({"play": {"game": "darts", "holes": 99}}, "holes"),
        ({"play": {"game": "darts", "players": ["Zed"]}}, "players"),
        ({"play": {"game": "competition"}}, "game"),
        ({"players": [*THREE, {"name": "Dev", "level": "ace"}]}, "level"),
        ({"moves": [{"fixture": 3, "order": THREE[:2]}]}, "no fixture 3"),
        ({"moves": [{"fixture": 2, "order": THREE[:2]}]}, "does not have its players yet"),
        ({"moves": [{"fixture": 1, "order": THREE[:2]}]}, 'must name "Ben" and "Carla"'),
        ({"moves": [{"fixture": 1, "order": THREE[1:], "scores": [9]}]}, "1 score for 2 players"),
        ({"moves": [{"fixture": 1, "order": THREE[1:], "scores": [9, 8]}]}, "lowest score wins"),
        ({"moves": ["Ben won"]}, "move 1"),
    ],
)
def test_a_fault_is_named(keys, fault):
    with pytest.raises(BadFile, match=fault):
        competition(**{"players": THREE, **keys})


def test_an_export_keeps_every_result_and_nothing_of_this_database():
    game = competition(THREE, moves=[{"replace": "Anna", "by": "Dev"}, {"withdraw": "Ben"}])
    moves = [step.move for step in game.steps]
    game.play(Begin(2, 12345))
    again = read_record(json.loads(record_text(game)), "")
    assert ([step.move for step in again.steps], again.start) == (moves, game.start)


def test_in_a_spreadsheet_a_name_is_never_a_formula():
    moves = [{"fixture": 1, "order": ["=1+1", "Ben"], "scores": [-2, 5]}]
    text = competition_csv(competition(["Anna", "Ben", "=1+1"], moves=moves).state).decode("utf-8-sig")
    assert [row[:5] for row in csv.reader(text.splitlines())][1:4] == [
        ["1", "1", "'=1+1", "1", "-2"],
        ["1", "1", "Ben", "2", "5"],
        ["2", "2", "Anna"],
    ]
