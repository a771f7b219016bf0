"""The top bar, the menu, the scorecard and the result."""

from functools import partial

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QDockWidget, QFileDialog, QTableView

from golfdesk.core.cards import match as cards
from golfdesk.core.cards.house import Rules
from golfdesk.core.cards.rules import new_game as new_cards
from golfdesk.core.darts.player import Player
from golfdesk.store.formats.records import ReadFile, load_record
from golfdesk.ui.desktop.shell import Desktop
from golfdesk.ui.play.result.unranked import why_unranked
from tests.support import AWKWARD_NAMES, SAMPLES, start


@pytest.fixture
def choose(monkeypatch):
    """Answers the system's file dialogs."""

    def choose(path):
        for dialog in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))

    return choose


def test_undo_and_redo_by_button_and_key_even_in_mid_roll(desk):
    desk.begin("Anna", "Ben")
    assert not desk.button("Undo").isEnabled()
    desk.tap("T6")
    desk.press("Undo")
    assert (desk.moves, desk.prompt, desk.running_timers()) == ([], "Undone: Anna hit treble 6.", [])
    desk.key("Ctrl+Y")
    assert (desk.moves, desk.stage.turn.name) == (["T6"], "Ben")
    assert not desk.button("Redo").isEnabled()


def test_the_result_explains_a_tie_and_the_final_dart_can_be_undone(desk):
    desk.begin("Anna", "Ben", holes=1)
    desk.throw("T6", "T6")
    assert "Ben wins" in desk.words()
    assert "lower on the scorecard" in desk.screen.result.summary.reason
    desk.press("Undo")
    desk.throw("D6", "25")
    assert "Anna wins" in desk.words()


def test_rematch_is_for_those_still_there(desk):
    desk.begin(
        "Anna", "Ben", holes=1, best_of=3, moves=["join Carla", "leave Anna", *["T6"] * 4], confirm=True
    )
    desk.press("Rematch", "Play again")
    match = desk.game.state
    assert (match.names, match.setup.best_of, desk.moves) == (["Ben", "Carla"], 3, [])
    assert desk.button("Confirm").isChecked()


def test_the_result_turns_the_card_back_to_earlier_legs(desk):
    desk.begin("Anna", holes=1, best_of=3, moves=["miss", "T6", "T6"])
    desk.press("Scorecard", "Earlier round")
    assert desk.window.sheet.view.card.rows[0].scores == (2,)


def test_the_menu_adds_and_drops_players_and_finishes_early(desk):
    desk.begin("Anna", "Ben", moves=["S6"])
    desk.press("Menu", "Add a player")
    desk.type("anna\n")
    assert 'There is already a player called "anna".' in desk.words()
    desk.type(" B\n")
    desk.press("Join the game", "Menu", "Drop a player", "Anna")
    assert desk.settle() == ["Ben is up"]
    desk.press("Menu", "Finish after this hole")
    assert desk.moves == ["S6", "join anna B", "leave Anna", "finish"]
    assert "Hole 1 of 1" in desk.words()


def test_a_sheet_keeps_taps_and_keys_from_the_game(desk):
    desk.begin("Anna", moves=["S6"])
    desk.key("F10")
    assert not desk.button("Drop a player").isEnabled()
    desk.type("t20\n")
    desk.key("Ctrl+Z")
    desk.tap("D6")
    assert (desk.moves, desk.window.sheet) == (["S6"], None)


def test_the_rules_lead_back_to_the_game(desk):
    desk.begin("Anna", moves=["S6"])
    desk.key("F1")
    assert "Sand stops you" in desk.words()
    desk.key("Esc")
    assert desk.moves == ["S6"]


def test_the_scorecard_is_a_dock_that_can_be_put_away(desk):
    desk.begin(*"ABCDE")
    assert isinstance(desk.window.dock, QDockWidget)
    assert desk.window.dock.view.blocks == 2
    for shown in (False, True):
        desk.press("Scorecard")
        assert desk.window.dock.isVisible() is shown


def test_names_show_just_as_typed(desk):
    for name in AWKWARD_NAMES:
        desk.begin("Other", name, holes=1, moves=["end"])
        assert (desk.stage.turn.name, desk.card.rows[1].name) == (name, name)
        desk.press("Menu", "Drop a player")
        assert desk.button(name).shortcut().isEmpty()
        desk.press("Close")
        desk.throw("T6", "miss", "miss", "miss")
        assert f"{name} wins" in desk.words()


def test_export_then_open(desk, choose, tmp_path):
    desk.begin(*AWKWARD_NAMES, moves=["S6", "end"])
    match = desk.game.state
    choose(tmp_path / "night")
    desk.press("Menu", "Export this game", "The whole game", "OK")
    assert load_record(tmp_path / "night.golfgame").state == match
    choose(tmp_path / "night.golfgame")
    desk.press("Home", "More", "Open a file")
    desk.think()
    assert desk.game.state == match


def test_opening_a_course_goes_to_setup(desk, choose):
    choose(SAMPLES / "format-1" / "course.toml")
    desk.press("More", "Open a file")
    desk.think()
    desk.press("Start game")
    assert desk.game.state.setup.course.name == "Every Shape"


def test_a_bad_file_is_explained_and_changes_nothing(desk, choose, tmp_path):
    desk.begin("Anna", moves=["S6"])
    (tmp_path / "bad.json").write_text('{"format": 1, "game": "darts", "players": ["A"], "moves": ["X"]}')
    choose(tmp_path / "bad.json")
    desk.key("Ctrl+O")
    desk.think()
    assert any(words.startswith('move 1: "X" is not a move') for words in desk.words())
    assert desk.moves == ["S6"]


def test_the_menu_shows_the_rules_reasons(desk):
    desk.begin("Anna", holes=1)
    desk.press("Menu", "Add a player", "Next", "Join the game")
    desk.settle()
    desk.throw("S6")
    desk.press("Menu")
    assert desk.moves == ["join Player 2", "S6"]
    assert desk.button("Finish after this hole").detail == "This is already the last hole"
    assert desk.button("Skip Anna").detail == "A turn can be skipped only before its first dart"


@pytest.mark.real_time
def test_a_start_straight_into_a_deal_or_the_computers_turn_plays_on(launch, qtbot):
    undealt = new_cards(cards.Setup((cards.Player("A"), cards.Player("B")), Rules()))
    for game in (start(Player("Pro", computer=True), holes=1), undealt):
        desk = launch(None, partial(Desktop, file=ReadFile(SAMPLES / "a.golfgame", game, [])))
        qtbot.waitUntil(lambda game=game: game.cursor > 0, timeout=60_000)
        desk.app.show_home()


def test_a_friendly_game_is_chosen_at_setup_and_not_in_settings(desk):
    desk.press("Card Golf", "More options", "Friendly game")
    desk.key("Ctrl+,")
    assert ("Friendly game" in desk.labels(), desk.app.settings.current.friendly) == (False, False)


def test_a_screen_reader_finds_the_scorecards_cells_and_a_dialog(desk):
    desk.begin(Player("Anna", big_bull=True), "Ben", moves=["T6", "D6", "25"])
    table = QAccessible.queryAccessibleInterface(desk.window.dock.findChild(QTableView))
    children = [table.child(index) for index in range(table.childCount())]

    def said(role):
        return [each.text(QAccessible.Text.Name) for each in children if each.role() == role]

    assert said(QAccessible.Role.ColumnHeader) == ["Hole 1", "Hole 2", "Hole 3", "Total", "To par"]
    assert said(QAccessible.Role.RowHeader) == ["Anna, Big Bull", "Ben"]
    assert said(QAccessible.Role.Cell) == ["1", "", "", "1", "−1", "2", "", "", "2", "0"]
    desk.press("Menu")
    sheet = QAccessible.queryAccessibleInterface(desk.window.sheet)
    assert (sheet.role(), sheet.text(QAccessible.Text.Name)) == (QAccessible.Role.Dialog, "Menu")


def test_the_scorecard_shows_strokes_so_far_until_the_hole_is_scored(desk):
    def cells():
        table = desk.window.dock.findChild(QTableView)
        return [[table.item(row, column).text() for column in (0, 1, 3)] for row in (0, 1)]

    desk.begin("Anna", "Ben")
    blank = desk.window.dock.grab().toImage()
    desk.throw("miss")
    assert desk.window.dock.grab().toImage() != blank
    desk.throw("miss", "miss", "miss")
    assert cells() == [["3 so far", "", ""], ["1 so far", "", ""]]
    desk.throw("T6")
    assert cells() == [["3 so far", "", ""], ["2", "", "2"]]
    desk.throw("T6", "miss")
    assert cells() == [["4", "1 so far", "4"], ["2", "", "2"]]


@pytest.mark.parametrize(
    ("names", "best_of", "moves", "crowned"),
    [
        ("AB", 1, ["end"] * 4, False),
        ("AB", 1, ["end", "end", "end", "miss", "miss", "T6"], True),
        ("AB", 3, ["end", "T6", "end", *["end"] * 4], True),
        ("A", 1, ["end", "end"], False),
        ("A", 1, ["miss", "miss", "T6"], False),
        ("A", 1, ["miss", "T6"], True),
    ],
    ids=["all picked up", "sunk with the sixth", "one bad leg", "alone, worst", "alone, over", "alone, par"],
)
def test_no_gold_for_the_worst_round_or_for_practice_over_par(desk, names, best_of, moves, crowned):
    def has_gold():
        desk.lay_out()
        summary = desk.screen.result.summary
        is_gold = summary.emblem.is_crowned if len(names) > 1 else summary.emblem.metal == 0
        assert any(row.is_lit for row in summary.rows) == is_gold
        return is_gold

    desk.begin(*names, holes=1, best_of=best_of, moves=moves)
    assert has_gold() == crowned
    desk.press("Leaderboard", "Past games")
    desk.press(next(label for label in desk.labels() if " won" in label or " scored " in label))
    assert has_gold() == crowned


def test_the_result_gives_every_reason_for_which_a_round_is_unranked(desk):
    desk.begin("Anna", "Ben", holes=2, moves=["finish", "computer Ben", "miss", "T6", "T6"])
    assert why_unranked(desk.app.session, "") == (
        "No leaderboard for Ben: the computer played a part. "
        "No leaderboard for Anna: only a whole round counts."
    )
