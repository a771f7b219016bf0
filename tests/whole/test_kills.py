"""Real processes, killed at any moment, and sharing one database."""

import random
import subprocess
import sys
import time
from collections import Counter

import pytest

from golfdesk.store.database import Database
from golfdesk.store.library import Library
from golfdesk.store.sitting import Sitting
from scripts.bench import kills
from tests.support import ROOT

# Plays on in the game that has its name, and prints the count of moves once each is committed.
PLAYER = """
import sys
from golfdesk.store import database, sqlite
from golfdesk.store.library import Library
from golfdesk.store.paths import data_folder
from golfdesk.store.sitting import Sitting
from tests.support import play, start

sqlite.BUSY_SECONDS = 60  # the other copy writes flat out, and the disk may be slow
library = Library(database.Database(data_folder(), sys.exit))
mine = [game for game in library.unfinished() if game.title == sys.argv[1]]
fresh = start(sys.argv[1], holes=9, best_of=21)
sitting = Sitting.resume(library, mine[0]) if mine else Sitting.begin(library, fresh, confirm=False)
for _ in range(60):
    play(sitting.game, "S20")
    sitting.commit()
    print(sitting.game.cursor, flush=True)
"""


def test_two_copies_killed_again_and_again_lose_no_move(data_folder):
    chance = random.Random(1)
    for _ in range(6):
        copies = {
            name: subprocess.Popen([sys.executable, "-c", PLAYER, name], stdout=subprocess.PIPE, cwd=ROOT)
            for name in ("Anna", "Ben")
        }
        reported = {}
        for name, copy in copies.items():
            with copy:
                first = copy.stdout.readline()
                time.sleep(chance.uniform(0, 0.03))
                copy.kill()
                reported[name] = int((first + copy.stdout.read()).split()[-1])

        database = Database(data_folder, pytest.fail)
        library = Library(database)
        stored = [(saved.title, Sitting.resume(library, saved).game.cursor) for saved in library.unfinished()]
        integrity = database.read(lambda sql: sql.execute("PRAGMA integrity_check").fetchall())
        database.close()
        assert (integrity, len(stored)) == ([("ok",)], 2)
        assert all(moves - reported[name] in (0, 1) for name, moves in stored)


def test_a_kiosk_killed_in_play_loses_nothing_and_comes_back(data_folder, monkeypatch):
    monkeypatch.chdir(ROOT)
    tally = Counter()
    for attempt in range(10):  # a slow machine needs longer to get as far as a game
        tally = kills.run(data_folder / str(attempt), kills=3, longest=4 + 4 * attempt)
        assert (tally["lost"], tally["did not come back"], tally["died by itself"]) == (0, 0, 0)
        if tally["came back"] and tally["moves"]:
            return
    pytest.fail(f"no kill came in the middle of a game: {tally}")
