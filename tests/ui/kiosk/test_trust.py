"""What one customer cannot do to another."""

from datetime import datetime, timedelta
from unittest.mock import Mock, patch

import pytest

from golfdesk.core.cards.house import Rules
from golfdesk.core.cards.scorepad import Entry, Setup, new_pad
from golfdesk.core.errors import IllegalMove
from golfdesk.store.database.saved_games import SavedGame
from golfdesk.store.database.tables import SETTINGS
from golfdesk.store.settings.preferences import Settings
from golfdesk.table.darts.actions import ChooseDart
from golfdesk.ui.results.words import headline
from scripts.bench.promises import Promises
from tests.support import competition

BEN_WINS = ("miss", "miss", "T6", "miss", "T6")


def results(pub):
    return [headline(game.outcome) for game in pub.app.results().games(0, 9)]


def leaders(pub):
    pub.app.show_results()
    return [label for label in pub.labels() if label[0].isdigit()]


def seen(pub):
    return str([pub.words(), [(each.label, each.detail) for each in pub.buttons()]])


@pytest.fixture
def won(pub):
    pub.begin("Anna", "Ben", holes=1)
    pub.throw(*BEN_WINS)
    return pub


def test_a_result_that_is_reopened_and_abandoned_stands(won, switch_on):
    won.press("Undo", "Menu")
    assert {"Drop a player", "Finish after this hole", "Change a name"}.isdisjoint(won.labels())
    won.press("Close", "Undo")
    assert not won.button("Undo").isEnabled()
    assert "Ben wins" in switch_on().words()
    won.press("Home")
    assert "Continue" not in won.labels()
    won.press("More")
    assert "Saved games" not in won.labels()
    won.press("Close")
    assert (results(won), leaders(won)) == (["Ben won"], ["1. Ben, 2", "2. Anna, 3"])


def test_a_last_dart_that_was_tapped_wrongly_can_be_put_right(won):
    won.press("Undo")
    won.throw("miss", "miss", "T6")
    assert results(won) == ["Anna won"]


def test_on_a_full_scorepad_only_the_last_score_can_change(pub):
    pub.app.begin(new_pad(Setup(("Anna", "Ben"), Rules(6), 1)), confirm=False)
    session = pub.screen.session
    for name, total in (("Anna", 5), ("Ben", 9)):
        session.submit(Entry(0, name, total))
    for _ in range(2):
        with pytest.raises(IllegalMove, match="has been won"):
            session.submit(Entry(0, "Anna", 50))
        if session.can_undo:
            session.undo()
    session.submit(Entry(0, "Ben", 4))
    assert results(pub) == ["Ben won"]


def test_undo_and_correcting_stop_where_a_game_was_put_aside(pub):
    pub.begin("Anna", "Ben")
    pub.throw("S20", "S3")
    pub.press("Home", "Leave the game", "Continue")
    assert not pub.button("Undo").isEnabled()
    pub.table.act(ChooseDart(0))
    pub.throw("miss")
    assert pub.moves == ["S20", "S3", "miss"]
    pub.key("Ctrl+Z")
    pub.key("Ctrl+Z")
    assert (pub.moves, pub.screen.session.may_rename()) == (["S20", "S3"], [])


def test_the_random_input_run_would_notice_a_broken_promise(won):
    promises, finished = Promises(won.app.database), won.app.session.saved_as
    won.begin("Carla", "Dev", moves=["S20", "S3"])
    assert promises.broken(None) == []
    won.app.session._floor = 0
    won.app.session.undo()
    assert promises.broken(won.app.session.saved_as) == ["a game that was put aside lost a move"]
    won.app.saved_games.delete(SavedGame(finished))
    assert {"a result changed", "a game vanished"} <= set(promises.broken(None))


def test_a_round_alone_is_practice(pub):
    pub.begin("Anna", holes=1)
    pub.throw("miss", "T6")
    assert any("is practice" in line for line in pub.words())
    assert leaders(pub) == []


def test_a_round_under_par_is_shown_at_once_and_staff_are_asked_only_about_the_leader(pub):
    pub.begin("Anna", "Ben", holes=1)
    pub.throw("T6", "miss", "T6")
    assert any("marked as unconfirmed" in line for line in pub.words())
    pub.begin("Carla", "Dev", holes=1, moves=["T6", "miss", "miss", "T6"])
    assert leaders(pub) == ["1. Anna, 1, unconfirmed", "1. Carla, 1, unconfirmed", "3. Ben, 2", "4. Dev, 3"]
    pub.app.show_home()
    pub.press("More (1 for staff)")
    assert pub.button("Staff").detail == "1 round to check"
    pub.press("Staff", *"2468", "OK", "Rounds to check", "Refuse", "Confirm")
    assert "None is waiting." in pub.words()
    assert leaders(pub) == ["1. Carla, 1", "2. Ben, 2", "3. Dev, 3"]
    pub.press("Back", "More", "Staff", *"2468", "OK", "Rounds to check", "Refused", "Take back")
    assert leaders(pub)[:2] == ["1. Anna, 1, unconfirmed", "1. Carla, 1"]


@pytest.mark.parametrize(("name", "is_marked"), [("Anna", True), ("Ben", False)])
def test_a_players_page_marks_a_best_round_that_is_unconfirmed(pub, name, is_marked):
    pub.begin("Anna", "Ben", holes=1, moves=["T6", "miss", "T6"])
    pub.press("Leaderboard", "Players", name)
    [best] = (each for each in pub.buttons() if each.detail.endswith("1 round"))
    assert ("unconfirmed" in best.detail) == is_marked


def test_staff_are_asked_about_the_leader_whom_customers_see(pub):
    for name in ("Shitpub", "Anna"):
        pub.begin(name, "Ben", holes=1, moves=["T6", "miss", "T6"])
    assert [each.round.name for each in pub.app.rounds_to_check()] == ["Anna"]


def test_a_rude_name_is_hidden_from_the_start_and_staff_can_delete_it_and_its_game(pub):
    pub.begin("Big W4nker", "Anna", moves=["S20"])
    for labels in (["Home", "Leave the game"], ["More", "Saved games"], ["Close", "Golf Darts"]):
        pub.press(*labels)
        assert "W4nker" not in seen(pub)
    pub.unlock()
    pub.press("Players and scores", "Delete Big W4nker", "Delete", "Saved games")
    assert "Player 1, Anna" in pub.words()
    pub.press("Delete Player 1, Anna", "Delete")
    assert pub.app.saved_games.unfinished() == []


def test_new_names_can_be_made_to_wait_for_approval(won):
    won.unlock()
    won.press("Players and scores", "New names wait for approval")
    won.begin("Carla", "Ben", holes=1, moves=BEN_WINS)
    assert leaders(won) == ["1. Ben, 2", "2. Anna, 3"]
    won.unlock()
    won.press("Players and scores", "Approve Carla")
    assert "2. Carla, 3" in leaders(won)


def test_an_approval_follows_a_rename_and_a_deleted_name_stays_in_no_setting(won):
    Settings(won.app.database).remember_names(["Anna", "Ben"])  # as the desktop would
    won.unlock()
    won.press("Players and scores", "New names wait for approval", "Delete Anna", "Delete")
    won.app.amendments().rename_player("Ben", "Carla")
    assert leaders(won) == ["1. Carla, 2"]
    stored = str(won.app.database.read(lambda sql: list(SETTINGS.select(sql)))).lower()
    assert [name for name in ("anna", "ben", "carla") if f'"{name}"' in stored] == ["carla"]


@pytest.mark.parametrize("play", [{"game": "darts"}, {"game": "cards"}])
def test_a_fixture_is_played_out_by_those_who_were_drawn(pub, play):
    pub.app.begin(competition(["Anna", "Ben"], play=play), confirm=False)
    pub.press("Play")
    pub.think()
    pub.press("Menu")
    offered = [each.label for each in pub.buttons() if each.isEnabled()]
    assert "How to play" in offered
    assert not [
        each for each in offered if each.startswith(("Add a", "Drop", "Finish", "Hand", "Put a name"))
    ]


def test_dropping_the_other_player_leaves_a_round_alone(pub):
    pub.begin("Anna", "Ben", holes=1, moves=["leave Ben"])
    pub.throw("miss", "T6")
    assert (results(pub) != [], leaders(pub)) == (True, [])


def test_home_looks_for_rounds_to_check_only_when_the_database_or_the_day_has_changed(pub, monkeypatch):
    def searches():
        with patch.object(pub.app, "rounds_to_check", wraps=pub.app.rounds_to_check) as search:
            pub.app.show_home()
        return search.call_count

    pub.begin("Anna", "Ben", holes=1, moves=["T6", "miss", "T6"])
    assert (searches(), searches(), pub.more_label()) == (1, 0, "More (1 for staff)")
    tomorrow = datetime.now() + timedelta(days=1)
    monkeypatch.setattr("golfdesk.ui.kiosk.shell.datetime", Mock(now=lambda: tomorrow))
    assert (searches(), searches()) == (1, 0)
