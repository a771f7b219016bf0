"""What users have stored must open whole in every later version. Never edit or regenerate these samples."""

import json
import shutil

import pytest

from golfdesk.cli.replay import as_json
from golfdesk.core.scorecard import Row
from golfdesk.store.database import FILE_NAME, Database
from golfdesk.store.library import Library, SavedGame
from golfdesk.store.notices import Notices
from golfdesk.store.pin import Pin
from golfdesk.store.records import load_record, read_record, record_text
from golfdesk.store.schema import MIGRATIONS
from golfdesk.store.settings import Settings
from golfdesk.store.sitting import Sitting
from golfdesk.store.venue import stored_venue
from tests.support import SAMPLES

FORMAT_1 = SAMPLES / "format-1"


def assert_replays_as_it_always_has(game):
    frozen = json.loads((FORMAT_1 / "replayed.json").read_bytes())
    for shot in frozen["shots"]:
        shot["ball"] = pytest.approx(shot["ball"], abs=1e-5)
    replayed = json.loads(as_json(game))
    assert {key: replayed[key] for key in frozen} == frozen


@pytest.mark.parametrize("record", ["typed.json", "exported.json"])
def test_records(record):
    assert_replays_as_it_always_has(load_record(FORMAT_1 / record))


def test_database_version_1(tmp_path):
    shutil.copy(FORMAT_1 / FILE_NAME, tmp_path)
    database = Database(tmp_path, pytest.fail)
    library = Library(database)
    finished = Sitting.resume(library, library.last_finished())
    [unfinished] = (Sitting.resume(library, saved) for saved in library.unfinished())
    settings = vars(Settings(database).current)
    version = database.read(lambda sql: sql.execute("PRAGMA user_version").fetchone()[0])
    database.close()

    assert version == len(MIGRATIONS)
    assert_replays_as_it_always_has(finished.game)
    assert unfinished.game.steps == finished.game.steps
    assert (unfinished.game.cursor, unfinished.confirm) == (finished.game.cursor - 2, True)
    stored = {
        "sound": False,
        "reduced_motion": True,
        "path_preview": False,
        "full_screen": True,
        "recent_names": ["Anna", "李娜 🎯"],
        "players": ["Anna", ""],
        "course": "Every Shape",
        "holes": 3,
        "best_of": 5,
        "confirm": True,
    }
    assert {key: settings[key] for key in stored} == stored


CARD_SAMPLES = json.loads((FORMAT_1 / "cards" / "replayed.json").read_bytes())


@pytest.mark.parametrize("record", CARD_SAMPLES)
def test_card_records(record):
    replayed = json.loads(as_json(load_record(FORMAT_1 / "cards" / record)))
    assert {key: replayed[key] for key in CARD_SAMPLES[record]} == CARD_SAMPLES[record]


def test_card_games_in_database_version_1(tmp_path):
    shutil.copy(FORMAT_1 / "cards" / FILE_NAME, tmp_path)
    database = Database(tmp_path, pytest.fail)
    library = Library(database)
    sittings = [Sitting.resume(library, saved) for saved in reversed(library.unfinished())]
    settings = vars(Settings(database).current)
    database.close()

    records = [load_record(FORMAT_1 / "cards" / record) for record in CARD_SAMPLES]
    assert [sitting.game.steps for sitting in sittings] == [record.steps for record in records]
    assert [(len(each.game.steps) - each.game.cursor, each.off_record) for each in sittings] == [
        (2, True)
    ] * 4
    stored = {
        "card_speed": "Quick",
        "friendly": False,
        "last_game": "cards",
        "card_players": ["Anna", ""],
        "card_levels": ["", "hard"],
        "cards": 9,
        "card_holes": 18,
        "house_rules": {"9": "jokers=-5 lines=true"},
    }
    assert {key: settings[key] for key in stored} == stored


def test_a_game_that_ended_under_version_1_reaches_the_records(launch, tmp_path):
    shutil.copy(FORMAT_1 / FILE_NAME, tmp_path)
    desk = launch(tmp_path)
    desk.archive.score_old_games()
    [past] = desk.archive.games(0, 9)
    saved = desk.library.last_finished()
    assert list(past.outcome.legs) == Sitting.resume(desk.library, saved).game.state.leg_cards()
    assert past.ended == saved.updated


def test_a_kiosks_files_at_database_version_2(launch, tmp_path):
    folder = shutil.copytree(SAMPLES / "format-2", tmp_path / "kiosk")
    desk = launch(folder)
    assert [game.outcome.headline for game in desk.archive.games(0, 9)] == [
        "Anna and Ben shared the win",
        "李娜 🎯 won",
    ]
    darts = desk.archive.games(1, 1)[0].outcome
    assert darts.legs[0].rows[0] == Row("Anna", (1,), legs_won=0, big_bull=True)
    assert (len(darts.legs), darts.legs[0].pars, darts.ranking) == (2, (2,), (1, 0))
    assert (
        vars(stored_venue(desk.database).current).items()
        >= {
            "name": "The Ox",
            "volume": 25,
            "idle_minutes": 10,
            "games_withheld": ["scorepad"],
            "courses_withheld": ["Every Shape"],
            "hidden_words": ["bum"],
        }.items()
    )
    assert Sitting.resume(desk.library, desk.library.return_to_table()).game.cursor == 1
    assert Pin(folder).admits("2468")
    assert list(Notices(folder).unread) == ["The daily backup was not made."]

    # A game played today still joins the board that the same game began then.
    for past in desk.archive.games(0, 9):
        desk.store(Sitting.resume(desk.library, SavedGame(past.id)).game)
    assert [form.rounds for form in desk.archive.form("Anna")] == [4, 2]
    assert desk.notices == []


def test_a_record_of_throws_on_screen():
    game = load_record(FORMAT_1 / "thrown.json")
    options = [(player.level, player.big_bull, player.computer) for player in game.state.setup.players]
    assert options == [("beginner", True, False), ("league", False, True)]
    assert (game.state.setup.on_screen, game.steps[0].move.at) == ("hard", (40.5, -3.2))
    assert [seat.scores for seat in game.state.seats] == [(2,), (1,)]
    assert read_record(json.loads(record_text(game)), "").steps == game.steps
