import random
import re
import shutil
from datetime import datetime

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.player import Player
from golfdesk.core.looks import Colour
from golfdesk.store.formats.records import load_record
from golfdesk.store.results.leaderboards import Leaderboard
from golfdesk.store.results.periods import Period
from golfdesk.ui.kit import theme
from golfdesk.ui.results.words import when_played
from golfdesk.wording.language import speaking
from tests import card_support
from tests.pseudo_language import accented, pseudo_language
from tests.support import FIRST_HOLE, SAMPLES, WORKED_EXAMPLE
from tests.workbooks import read_workbook


def lines(desk):
    return [label for label in desk.labels() if re.match(r"\d+\. ", label)]


@pytest.fixture
def played(desk):
    desk.begin("Anna", "Ben", "=1+1", holes=2, moves=[*FIRST_HOLE, *WORKED_EXAMPLE])
    return desk


def test_the_result_leads_to_its_board_and_an_undo_empties_it(played):
    played.press("Leaderboard")
    assert lines(played) == ["1. Anna, 3", "2. Ben, 4", "3. =1+1, 5"]
    played.press("Back", "Undo", "Home", "Records")
    assert lines(played) == []


@pytest.mark.parametrize(
    ("course", "date"), [("Oche Links", "31 Dec 2026"), ("Daily 2027-01-01", "1 Jan 2027")]
)
def test_a_round_after_midnight_has_the_date_that_it_counts_for(course, date):
    when = when_played(Leaderboard(1, {"game": "darts", "course": course}), Period.ALL_TIME)
    assert when(datetime(2027, 1, 1, 0, 30).timestamp()) == date


def test_a_long_board_turns_by_pages_and_back_keeps_the_place(desk):
    for group in "ABC":
        desk.begin(*(f"{group}{seat}" for seat in range(8)), holes=1, moves=["T6"] * 8)
    desk.press("Leaderboard")
    first = lines(desk)
    desk.press("Next page")
    second = lines(desk)
    assert [*first, *second] == [f"1. {group}{seat}, 1" for group in "ABC" for seat in range(8)][
        : 2 * len(first)
    ]
    desk.press(second[0], "Back")
    assert lines(desk) == second


def test_a_past_game_says_if_it_was_cut_short(desk):
    desk.begin("Anna", holes=1, moves=["T6"])
    desk.begin("Ben", holes=9, moves=["finish", "T6"])
    desk.press("Leaderboard", "Past games")
    assert "Oche Links, 1 hole · Anna" in desk.button("Anna scored 1").detail
    assert "Oche Links, 9 holes · stopped after hole 1 · Ben" in desk.button("Ben scored 1").detail
    desk.press("Ben scored 1")
    assert any("9 holes · stopped after hole 1" in line for line in desk.words())


def test_a_replay_shows_every_move_and_changes_nothing(played):
    played.think()  # the result screen studies the game
    stored = played.app.database.read(lambda sql: list(sql.iterdump()))
    final = played.game.state.scorecard()
    played.press("Leaderboard", "Past games", "Anna won", "Look back", "Pause", "Next hole")
    assert [row.scores for row in played.card.rows] == [(1,)] * 3
    for _ in WORKED_EXAMPLE:
        played.press("Next move")
        played.settle()
    assert (played.card, played.button("Next move").isEnabled()) == (final, False)
    played.press("Previous hole", "Previous move")
    assert [row.scores for row in played.card.rows] == [(1,), (1,), ()]
    assert played.app.database.read(lambda sql: list(sql.iterdump())) == stored


def test_a_card_game_replays_by_itself(desk, qtbot, monkeypatch):
    monkeypatch.setattr("golfdesk.ui.play.look_back._BETWEEN_MOVES", 0)
    monkeypatch.setattr("golfdesk.ui.play.look_back._BETWEEN_HOLES", 0)
    game = card_support.start(holes=1)
    list(card_support.play_out(game, random.Random(3)))
    desk.app.begin(game, confirm=False)
    desk.press("Leaderboard")
    desk.press(lines(desk)[0], "Look back")
    qtbot.waitUntil(lambda: desk.table.playback.next_beat() or not desk.screen.is_busy, timeout=60_000)
    assert desk.card == game.state.scorecard()


def test_a_past_game_exports_three_ways(played, monkeypatch, tmp_path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "card"), ""))
    steps = played.game.steps
    played.press("Leaderboard", "1. Anna, 3")
    for way in ("A picture of the scorecard", "The scores as a table", "The whole game"):
        played.press("Export this game", way, "OK")
    picture = QImage(str(tmp_path / "card.png"))
    colours = {picture.pixel(x, y) for x in range(120) for y in range(picture.height())}
    assert {theme.player_colour(each).rgb() for each in list(Colour)[:3]} <= colours
    assert [1, "=1+1", 1, 4, 5, 0] in read_workbook(tmp_path / "card.xlsx")["Scorecard"]
    assert load_record(tmp_path / "card.golfgame").steps == steps


def test_the_tabs_work_in_another_language_and_a_spreadsheet_stays_english(desk, monkeypatch, tmp_path):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "card"), ""))
    desk.begin(Player("Anna", big_bull=True), holes=1, moves=["T6"])
    with speaking(pseudo_language()):
        desk.press("Leaderboard", "All time")
        assert lines(desk) == [f"1. Anna ({accented('Big Bull')}), 1"]
        desk.press("Players", "Anna", "Past games", "Anna scored 1")
        desk.press("Export this game", "The scores as a table")
    assert "Big Bull" in read_workbook(tmp_path / "card.xlsx")["Scorecard"][-1]


def test_finding_renaming_and_deleting_a_player(played):
    played.app.settings.update(recent_names=["Ben"], players=["Anna", "Ben"])
    played.press("Home", "Records", "Players", "Find a name")
    played.type("BE\n")
    assert "Anna" not in played.labels()
    played.press("Ben")
    assert {"4, Oche Links, 2 holes", "Against Anna"} <= set(played.labels())
    played.press("Rename")
    played.type("anna\n")
    assert '"Ben" and "Anna" have been in the same game or competition.' in played.words()
    played.type("bel\n")
    played.press("Back", "Show all", "Anna", "Delete", "Delete", "Leaderboards")
    assert lines(played) == ["1. annabel, 4", "2. =1+1, 5"]
    assert (played.app.settings.current.recent_names, played.app.settings.current.players) == (
        ["annabel"],
        ["", "annabel"],
    )


def test_striking_out_a_score_and_deleting_a_game(played):
    played.press("Home", "Records", "1. Anna, 3", "Remove this score", "Remove")
    assert lines(played) == ["1. Ben, 4", "2. =1+1, 5"]
    played.press("1. Ben, 4", "Put back Anna's 3")
    assert lines(played)[0] == "1. Anna, 3"
    played.press("2. Ben, 4", "Delete this game", "Keep it", "Delete this game", "Delete")
    assert lines(played) == []


def test_undoing_an_on_screen_dart_asks_first_and_only_once(desk):
    desk.app.settings.update(throwing_taught=True)
    desk.begin("Anna", moves=["S20", "S3"], on_screen=Difficulty.EASY)
    for _ in range(3):
        desk.key("Ctrl+Z")
    desk.press("No, keep it counting")
    assert (desk.moves, desk.screen.session.off_record) == (["S20", "S3"], False)
    desk.press("Undo", "Undo anyway")
    assert (desk.moves, desk.screen.session.off_record) == (["S20"], True)
    desk.press("Home", "Continue", "Undo")
    assert (desk.moves, desk.window.sheet) == ([], None)


def test_the_result_asks_before_its_undo_costs_the_ranking(desk):
    desk.app.settings.update(throwing_taught=True)
    desk.begin("Anna", moves=["50"], holes=1, on_screen=Difficulty.EASY)
    desk.press("Undo", "No, keep it counting")
    assert (desk.moves, desk.screen.session.off_record) == (["50"], False)
    desk.press("Undo", "Undo anyway")
    assert (desk.moves, desk.screen.result) == ([], None)


def test_nothing_is_amended_behind_a_game_that_is_still_open(played):
    played.press("Leaderboard", "1. Anna, 3")
    assert "Delete this game" not in played.labels()
    played.begin("Anna")
    played.key("Ctrl+R")
    played.press("Players", "Anna", "Rename")
    played.type("Annie\n")
    played.press("Back", "Back", "Continue")
    assert played.game.state.names == ["Annie"]


def test_an_amendment_that_cannot_be_written_says_so(played, monkeypatch):
    played.press("Home", "Records", "1. Anna, 3")
    monkeypatch.setattr(played.app.database, "write", lambda work: None)
    played.press("Delete this game", "Delete")
    assert "The records cannot be written just now, so nothing has changed." in played.words()


def test_every_game_is_exported_to_a_new_folder(desk, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    desk.begin("Anna", holes=1, moves=["T6"])
    desk.key("Ctrl+R")
    desk.press("Past games", "Export every game")
    desk.think()
    [table] = tmp_path.glob("golfdesk-*/results.xlsx")
    assert ("Anna" in read_workbook(table)["Results"][1], "Every game is exported" in desk.words()) == (
        True,
        True,
    )


@pytest.mark.parametrize("way_in", [[], ["Sam O'Neil"]], ids=["the list", "their page"])
def test_players_who_were_split_by_a_curly_quote_are_offered_a_join(launch, data_folder, way_in):
    shutil.copytree(SAMPLES / "format-4" / "decisions", data_folder)
    (desk := launch((1920, 1080))).press("Records", "Players", *way_in, "Join them", "Join them")
    assert "Join them" not in desk.labels()
    assert [each.games for each in desk.app.results().people() if each.name.startswith("Sam")] == [2]


def test_customers_are_offered_no_join(switch_on, data_folder):
    shutil.copytree(SAMPLES / "format-4" / "decisions", data_folder, dirs_exist_ok=True)
    (pub := switch_on((1920, 1080))).press("Leaderboards", "Players")
    assert ("Sam O'Neil" in pub.labels(), "Join them" in pub.labels()) == (True, False)
