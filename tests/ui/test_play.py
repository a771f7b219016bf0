"""The top bar, the menu, the scorecard and the result."""

import pytest
from PySide6.QtWidgets import QDockWidget, QFileDialog

from golfdesk.store.records import load_record
from tests.support import AWKWARD_NAMES, SAMPLES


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
    assert (desk.moves, desk.prompt, desk.running_timers()) == ([], "Undone: Anna's T6.", [])
    desk.key("Ctrl+Y")
    assert (desk.moves, desk.stage.turn.name) == (["T6"], "Ben")
    assert not desk.button("Redo").isEnabled()


def test_the_result_explains_a_tie_and_the_final_dart_can_be_undone(desk):
    desk.begin("Anna", "Ben", holes=1)
    desk.throw("T6", "T6")
    assert "Ben wins" in desk.words()
    assert "further down the list" in desk.screen.result.reason.text()
    desk.press("Undo last move")
    desk.throw("D6", "25")
    assert "Anna wins" in desk.words()


def test_rematch_is_for_those_still_there(desk):
    desk.begin(
        "Anna", "Ben", holes=1, best_of=3, moves=["join Carla", "leave Anna", *["T6"] * 4], confirm=True
    )
    desk.press("Rematch")
    match = desk.game.state
    assert (match.names, match.setup.best_of, desk.moves) == (["Ben", "Carla"], 3, [])
    assert desk.button("Confirm").isChecked()


def test_the_result_turns_the_card_back_to_earlier_legs(desk):
    desk.begin("Anna", holes=1, best_of=3, moves=["miss", "T6", "T6"])
    desk.press("Earlier leg")
    assert desk.card.rows[0].scores == (2,)


def test_the_menu_adds_and_drops_players_and_finishes_early(desk):
    desk.begin("Anna", "Ben", moves=["S6"])
    desk.press("Menu", "Add a player")
    desk.type("anna\n")
    assert 'There is already a player called "anna".' in desk.words()
    desk.type(" B\n")
    desk.press("Menu", "Drop a player", "Anna")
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
    assert load_record(tmp_path / "night.json").state == match
    choose(tmp_path / "night.json")
    desk.press("Home", "Open a file")
    assert desk.game.state == match


def test_opening_a_course_goes_to_setup(desk, choose):
    choose(SAMPLES / "format-1" / "course.toml")
    desk.press("Open a file", "Start game")
    assert desk.game.state.setup.course.name == "Every Shape"


def test_a_bad_file_is_explained_and_changes_nothing(desk, choose, tmp_path):
    desk.begin("Anna", moves=["S6"])
    (tmp_path / "bad.json").write_text('{"format": 1, "game": "darts", "players": ["A"], "moves": ["X"]}')
    choose(tmp_path / "bad.json")
    desk.key("Ctrl+O")
    assert any(words.startswith('move 1: "X" is not a move') for words in desk.words())
    assert desk.moves == ["S6"]
