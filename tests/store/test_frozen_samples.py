"""What users have stored must open whole in every later version. Never edit or regenerate these samples."""

import json
import shutil

import pytest

from golfdesk.cli.replay import as_json
from golfdesk.store.database import FILE_NAME, MIGRATIONS, Database
from golfdesk.store.library import Library
from golfdesk.store.records import load_record
from golfdesk.store.settings import Settings
from golfdesk.store.sitting import Sitting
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
