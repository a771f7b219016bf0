"""A competition can be set up and run by touch."""

import re

import pytest
from PySide6.QtWidgets import QLineEdit, QWidget

from golfdesk.core.darts.moves import parse_move
from golfdesk.ui.darts.table import DartsTable
from tests.support import competition

TWELVE = ["Anna", "Ben", "Carla", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kim", "Lee"]


def play_next(desk):
    """Play the next fixture, which whoever throws second wins, and go back to the competition."""
    desk.click_at(desk.place_of("Play"))
    desk.think()
    assert isinstance(desk.table, DartsTable)
    while not (match := desk.game.state).finished:
        is_better = match.up.name == match.names[1] and match.hole_index == 0
        desk.screen.session.submit(parse_move("T6" if is_better else "end"))
    while desk.table.playback.running:  # without painting, which other tests cover
        desk.table.playback.next_beat()
    desk.click_at(desk.place_of(next(each for each in desk.labels() if each.startswith("Back to"))))


def manage(desk, stage, *labels):
    """Tap a fixture in the bracket, and then press some buttons."""
    desk.press(next(label for label in desk.labels() if label.startswith(stage)), *labels)


def test_staff_draw_a_knockout_of_twelve_and_it_runs_to_a_winner(pub, switch_on):
    pub.unlock()
    pub.press("Competitions", "New competition")
    assert "First add the names of everyone who is playing." in pub.words()
    pub.press("Add names")
    pub.type("\n".join([*TWELVE, "", ""]))
    assert "11 games in 4 rounds. It takes about 55 minutes." in pub.words()
    pub.press("Make the draw")
    assert "Manage" not in pub.labels()
    name = pub.screen.title.text()
    play_next(pub)
    pub.press("Back", "Golf Darts", "Start game", "Miss", "Home", "Leave the game")
    again = switch_on()
    again.press("Tap to play", name)
    for _ in range(10):
        play_next(again)
    assert [line for line in again.words() if line.removesuffix(" wins!") in TWELVE]
    assert len(again.app.results().games(0, 99)) == 11


def test_a_fixture_goes_on_after_a_restart_and_still_enters_its_result(pub, switch_on):
    pub.app.begin(competition(TWELVE[:2]), confirm=False)
    pub.press("Play")
    pub.think()
    pub.throw("T6")
    again = switch_on()
    again.press("Home", "Leave the game", "Cup", "Carry on")
    again.throw("miss", "miss", "miss", "miss", "miss", "miss")
    again.press("Back to Cup")
    assert "Anna wins!" in again.words()


def test_handicaps_and_teams_reach_the_fixture(desk):
    desk.press("More", "Competitions", "New competition", "Add names")
    desk.type("Anna\nBen\nCarla\n\n")
    for label in ("2s", "Handicaps", "Random draw"):
        desk.button(label).click()
    assert "Teams of 2 need 1 more name." in desk.words()
    desk.press("Add names")
    desk.type("Dev\n\n")
    desk.press("Make the draw", "Play")
    desk.think()
    assert desk.game.state.names == ["Anna & Ben", "Carla & Dev"]
    assert desk.game.state.setup.handicap


def test_a_walkover_a_result_put_right_a_replacement_and_a_withdrawal(desk):
    desk.app.begin(competition(TWELVE[:4]), confirm=False)
    manage(desk, "Semi-final 1", "Walkover for Dev")
    manage(desk, "Semi-final 2", "Enter the result")
    desk.type("11\n9x\n")
    assert "Dev v Carla" in desk.words()
    manage(desk, "Semi-final 1", "Change the result", "Anna", "Save the result")
    desk.press("Manage", "Replace someone", "Carla")
    desk.type("Eve\n")
    assert "Anna v Eve" in desk.words()
    desk.press("Manage", "Withdraw someone", "Anna")
    assert "Eve wins!" in desk.words()
    desk.press("Undo")
    assert "Anna v Eve" in desk.words()


def test_once_staff_have_ended_it_a_sheet_still_closes_and_tab_works(desk):
    desk.app.begin(competition(TWELVE[:2]), confirm=False)
    desk.press("Manage", "Withdraw someone", "Anna", "Manage", "Close")
    desk.key("Tab")
    assert "Ben wins!" in desk.words()
    assert desk.window.focusWidget() in desk.buttons()


@pytest.mark.parametrize(
    ("label", "start"),
    [("A picture", b"\x89PNG"), ("A spreadsheet", b"PK"), ("A fixture sheet to print", b"%PDF")],
)
def test_staff_export_to_a_stick(pub, monkeypatch, tmp_path, label, start):
    (stick := tmp_path / "stick").mkdir()
    monkeypatch.setattr("golfdesk.ui.kiosk.staff.drives.drives", lambda: {stick: "STICK"})
    pub.app.begin(competition(TWELVE, name="../Cup"), confirm=False)
    pub.unlock()
    pub.press("Competitions", "../Cup", "Manage", "Export", label)
    [file] = stick.iterdir()
    assert file.read_bytes().startswith(start)


def test_an_early_result_is_put_right_by_clearing_only_what_followed_from_it(desk):
    moves = [{"fixture": 1, "order": ["Anna", "Dev"]}, {"fixture": 2, "order": ["Ben", "Carla"]}]
    desk.app.begin(
        competition(TWELVE[:4], moves=[*moves, {"fixture": 3, "order": ["Anna", "Ben"]}]), confirm=False
    )
    manage(desk, "Semi-final 1", "Change the result", "Dev", "Save the result")
    assert "First clear the result of Final: Anna v Ben." in desk.words()
    desk.press("OK")
    manage(desk, "Final", "Clear the result")
    manage(desk, "Semi-final 1", "Change the result", "Dev", "Save the result")
    assert "Dev v Ben" in desk.words()


def test_any_two_in_a_big_league_can_play(desk):
    desk.app.begin(competition(TWELVE, kind="league"), confirm=False)
    desk.press("Another fixture", "Anna")
    [last] = [each for each in desk.buttons() if each.detail.startswith("Round 11,")]
    last.click()
    desk.think()
    assert set(desk.game.state.names) == {"Anna", "Ben"}


def test_a_fixture_that_is_undone_left_and_won_by_the_other_sends_the_other_through(desk):
    desk.app.begin(competition(TWELVE[:3]), confirm=False)
    desk.press("Play")
    desk.think()
    desk.throw(*["miss"] * 3, "T6", *["miss"] * 3)
    desk.press("Undo", "Home", "More", "Competitions", "Cup")
    assert "Ben v Carla" in desk.words()
    desk.press("Back", "Back", "Continue", *["Undo"] * 6)
    desk.throw("T6", *["miss"] * 6)
    desk.press("Back to Cup")
    assert "Anna v Ben" in desk.words()
    manage(desk, "Final", "Walkover for Anna", "Back", "Last result", "Undo")
    assert "That result cannot be undone" in desk.words()


def read_out(chart):
    return [entry.accessibleName() for entry in chart.findChildren(QWidget)]


def test_a_screen_reader_finds_each_fixture_of_a_bracket(desk):
    desk.app.begin(competition(TWELVE[:3]), confirm=False)
    assert read_out(desk.screen.chart) == [
        "Semi-final 1, up next: Ben and Carla.",
        "Final, still to play: Anna and the winner of Semi-final 1.",
    ]
    play_next(desk)
    played, final = read_out(desk.screen.chart)
    assert re.fullmatch(r"Semi-final 1: Carla beat Ben\. They scored \d+ and \d+\.", played)
    assert final == "Final, up next: Anna and Carla."


def test_a_screen_reader_finds_each_row_of_a_league_table(desk):
    desk.app.begin(competition(TWELVE[:3], kind="league"), confirm=False)
    play_next(desk)
    leader, *others = read_out(desk.screen.chart)
    assert re.fullmatch(r"Place 1: \w+, \d points\. Played 1, won 1, lead \d+\.", leader)
    assert len(others) == 2


def test_the_number_pad_replaces_the_score_that_was_tapped(desk):
    desk.app.begin(competition(TWELVE[:2]), confirm=False)
    manage(desk, "Final", "Enter the result")
    desk.type("6\n5\n")
    manage(desk, "Final", "Change the result")
    desk.lay_out()
    first, second = desk.window.sheet.findChildren(QLineEdit)
    desk.click_at(desk.place_of("8"))
    desk.click_at(second.mapTo(desk.window, second.rect().center()))
    for key in "12":
        desk.click_at(desk.place_of(key))
    assert (first.text(), second.text(), second.hasFocus()) == ("8", "12", True)
