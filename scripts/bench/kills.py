"""The kiosk, killed at random moments while people play. After each, is all that it showed still there?"""

import json
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

from golfdesk.store.database.database import FILE_NAME
from golfdesk.store.database.packing import read_parts
from golfdesk.store.paths import data_folder
from golfdesk.store.settings.pin import Pin

KILLS = 200
_MOST_RETURNS = 5  # after which the kiosk takes the game for the cause of its crashes

PlacedMove = tuple[int, int, str]  # its game, its index there, and its text


def stored_moves(folder: Path) -> set[PlacedMove]:
    """From a copy, so that recovering the real one is left to the kiosk."""
    with tempfile.TemporaryDirectory() as scratch:
        for path in folder.glob(f"{FILE_NAME}*"):
            shutil.copy(path, scratch)
        with closing(sqlite3.connect(Path(scratch, FILE_NAME))) as sql:
            assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            games = sql.execute("SELECT id FROM games").fetchall()
            return {(game, *move) for (game,) in games for move in enumerate(read_parts(sql, game)[1])}


def run(folder: Path, kills: int, longest: float = 4.0) -> Counter[str]:
    Pin(folder).set("1234")
    chance, tally = random.Random(1), Counter[str]()
    shown, lost = set[PlacedMove](), set[PlacedMove]()
    at_table, starts_without_a_move = False, 0
    for _ in range(kills):
        command = [sys.executable, "-m", "scripts.bench.kiosk_in_use", str(folder)]
        with tempfile.TemporaryFile() as log, subprocess.Popen(command, stdout=log) as kiosk:
            time.sleep(chance.uniform(0.2, longest))
            tally["died by itself"] += kiosk.poll() is not None
            kiosk.kill()
            kiosk.wait()
            log.seek(0)
            reports: list[dict[str, Any]] = [json.loads(line) for line in log if line.endswith(b"\n")]
        tally["while starting" if not reports else "in play"] += 1
        for report in reports:
            if "came_back" in report and at_table:
                excuse = "put aside" if starts_without_a_move >= _MOST_RETURNS else "did not come back"
                tally["came back" if report["came_back"] else excuse] += 1
                at_table = report["came_back"]
            at_table = report.get("at_table", at_table)
            if "move" in report:
                shown.add((report["game"], report["index"], report["move"]))
                starts_without_a_move = -1
        starts_without_a_move += 1
        if shown:
            # A move may be stored that was never shown, but not the other way about.
            lost |= shown - stored_moves(folder)
    tally["moves"], tally["lost"] = len(shown), len(lost)
    return tally


def main() -> int:
    tally = run(data_folder(), KILLS)
    print(f"kills         {KILLS}: {tally['in play']} in play, {tally['while starting']} while starting")
    print(f"  {tally['moves']:,} moves shown, {tally['lost']} lost; {tally['died by itself']} other deaths")
    print(f"  came back to the game {tally['came back']} times, and failed to {tally['did not come back']}")
    print(f"  put it aside {tally['put aside']} times, after {_MOST_RETURNS} starts with no move")
    return int(any(tally[fault] for fault in ("lost", "did not come back", "died by itself")))


if __name__ == "__main__":
    sys.exit(main())
