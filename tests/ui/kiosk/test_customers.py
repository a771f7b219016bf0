"""Walking up and playing, and walking away."""

import string

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from golfdesk.ui.kiosk.attract import AttractScreen
from golfdesk.ui.kiosk.slides import HoleSlide
from golfdesk.ui.results.slides import LeaderboardSlide
from tests import card_support
from tests.ui.driver import bed_on


def tap_name(pub, seat):
    field = pub.screen.players.rows[seat].name
    pub.click_on(field, field.rect().center())


def test_four_are_playing_darts_in_five_taps(pub):
    pub.press("Tap to play", "Golf Darts", "Add a player", "Add a player", "Start game")
    assert pub.game.state.names == ["Player 1", "Player 2", "Player 3", "Player 4"]


def test_four_are_playing_cards_in_five_taps(pub):
    pub.press("Tap to play", "Card Golf", "Add a player", "Add a player", "Start game")
    assert [player.computer for player in pub.game.state.players] == [None] * 4


def test_names_are_typed_on_the_screen_with_accents(pub):
    pub.press("Tap to play", "Golf Darts")
    tap_name(pub, 0)
    pub.press("Z", "o", "x", "Erase", "áéö", "ë", "Space", "čłő", "Ł", "Shift", "A", "123", "2", "Done")
    tap_name(pub, 1)
    pub.type("zo")
    pub.press("áéö", "ë", "Space", "čłő", "Ł", "a", "123", "2", "Done")
    assert 'There is already a player called "zoë Ła2".' in pub.words()
    pub.press("Close", "Start game")
    assert pub.game.state.names == ["Zoë ŁA2", "Player 2"]


def test_regulars_pick_their_names_and_the_next_group_starts_afresh(pub):
    pub.show_ranked_result("Éilís", "Ben", moves=["T6", "T6"])
    pub.press("Home", "Golf Darts", "Ben", "3 holes", "Throw on screen")
    tap_name(pub, 1)
    pub.press("E", "i", "Éilís", "Start game", "Skip the lesson")
    assert pub.game.state.names == ["Ben", "Éilís"]
    pub.press("Home", "Leave the game", "Golf Darts", "Start game")
    setup = pub.game.state.setup
    assert (pub.game.state.names, setup.holes, setup.on_screen) == (["Player 1", "Player 2"], 9, None)
    stored = pub.app.database.read(lambda sql: sql.execute("SELECT key FROM settings").fetchall())
    assert [key for (key,) in stored] == ["visit.by_game"]


@pytest.mark.parametrize(
    ("held", "gap", "apart", "darts"),
    [(30, 30, 0, 1), (30, 90, 4, 1), (400, 20, 2, 1), (70, 130, 0, 2), (60, 400, 0, 2), (30, 30, 90, 2)],
)
def test_a_bounce_counts_once_and_two_taps_twice(pub, held, gap, apart, darts):
    pub.begin("Anna")
    place = pub.view.mapTo(pub.window, bed_on(pub.stage.board.face, "S20"))
    for delay, shift in ((1000, 0), (gap, apart)):
        point, handle = place + QPoint(0, shift), pub.window.windowHandle()
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=point, delay=delay)
        QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=point, delay=held)
    assert len(pub.moves) == darts


def test_real_touches_tap_and_scroll_without_pressing_what_they_drag(switch_on, qtbot):
    pub, device = switch_on((1024, 600)), QTest.createTouchDevice()
    handle = pub.window.windowHandle()

    def touch(label, drag=0):
        start = pub.button(label).mapTo(pub.window, QPoint(20, 20))
        QTest.touchEvent(handle, device).press(0, start, handle).commit()
        for step in range(0, drag + 1, 10):
            QTest.touchEvent(handle, device).move(0, start - QPoint(0, step), handle).commit()
        if drag:  # how far a flick runs on goes by the clock, so wait while the finger is still down
            bar = pub.window.sheet.findChild(QScrollArea).verticalScrollBar()
            qtbot.waitUntil(lambda: bar.value() >= drag / 2)
        QTest.touchEvent(handle, device).release(0, start - QPoint(0, drag), handle).commit()

    touch("Card Golf")
    touch("More options")
    touch("House rules")
    touch("−4", drag=80)
    assert (pub.app.settings.current.house_rules, pub.button("−4").isDown()) == ({}, False)


@pytest.mark.parametrize(
    ("taps", "move"),
    [
        (["Add a player", "J", "o", "Next", "Join the game"], "join Jo"),
        (["Drop a player", "Ben", "Drop"], "leave Ben"),
        (["Let the computer play for someone", "Ben", "Hand it over"], "computer Ben"),
        (["Finish after this hole", "Finish early"], "finish"),
    ],
)
def test_changes_to_a_match_are_agreed_made_and_undone_by_touch(pub, taps, move):
    pub.begin("Anna", "Ben")
    pub.press("Menu", *taps[:-1])
    assert pub.moves == []
    pub.press(taps[-1])
    assert pub.moves == [move]
    pub.press("Undo")
    assert pub.moves == []


def test_at_cards_a_slip_stands_but_a_seat_can_be_had_back(pub):
    card_support.play(game := card_support.six_card(), f"{card_support.OPENED}, draw")
    pub.app.begin(game, confirm=False)
    assert not pub.button("Undo").isEnabled()
    pub.press("Menu", "Let the computer play for someone", "Anna", "Hand it over")
    while pub.table.playback.running:
        pub.table.playback.next_beat()
    assert pub.game.state.turn == 1
    pub.press("Undo", "Undo anyway")
    assert (pub.moves[-1], pub.game.state.players[0].computer) == ("draw", None)


def test_a_game_left_alone_asks_then_is_put_aside_and_can_be_resumed(pub):
    pub.app.offer.venue.update(idle_minutes=2)
    pub.begin("Anna", "Ben")
    pub.leave_alone(119)
    pub.throw("S20")
    pub.leave_alone(119)
    assert not pub.window.sheet
    pub.leave_alone(60)
    pub.press("Yes, play on")
    pub.leave_alone(120 + 59)
    assert "Still playing?" in pub.words()
    pub.leave_alone(1)
    pub.press("Tap to play", "More", "Saved games", "Anna, Ben")
    assert pub.moves == ["S20"]


def test_it_does_not_invite_a_correction_that_it_would_refuse(pub, switch_on):
    pub.begin("Anna", "Ben", moves=["S20"])
    again = switch_on()
    assert again.prompt == "Throw, then tap where the dart landed."


def test_it_comes_back_to_the_game_in_progress_and_to_no_other(pub, switch_on):
    pub.begin("Anna", "Ben")
    pub.throw("S20")
    again = switch_on()
    assert again.moves == ["S20"]
    again.press("Home", "Leave the game")
    assert isinstance(switch_on().screen, AttractScreen)


def test_the_attract_screen_alternates_holes_with_leaders_and_keeps_moving(pub):
    pub.show_ranked_result("Anna", "Ben", moves=["T6", "T6"])
    pub.leave_alone(120)
    attract, slides, places = pub.screen, [], set()
    for _ in range(6):
        attract.next_slide()
        slides.append(type(attract.slide))
        for _ in range(20):
            attract.glide()
        places.add(attract.banner.pos().toTuple())
        while isinstance(attract.slide, HoleSlide) and not attract.slide.table.game.state.finished:
            pub.think()
            attract.slide.table.playback.next_beat()
    assert slides == [HoleSlide, LeaderboardSlide] * 3
    assert (len(places), len({y for _, y in places})) == (6, 2)
    assert {"All time: Golf Darts"} <= set(pub.words())
    assert len(pub.app.results().games(0, 9)) == 1
    pub.click_on(attract, attract.rect().center())
    assert "Golf Darts" in pub.labels()


def test_reading_the_rules_in_a_game_gets_the_games_idle_time(pub):
    pub.begin("Anna")
    pub.press("Menu", "How to play")
    pub.leave_alone(300)
    pub.press("Yes, play on", "Back")
    assert pub.game.state.names == ["Anna"]


def test_the_keyboard_has_every_character_of_a_password_and_the_currencies(pub):
    pub.unlock()
    pub.press("Venue name")
    keys = set()
    for label in ("abc", "Shift", "123", "[;~"):
        pub.press(label)
        keys.update(pub.labels())
    assert keys >= set(string.ascii_letters + string.digits + string.punctuation + "£€")
    pub.press("\\", "~", "123", "5", "%", "$", "Done")
    assert pub.app.offer.venue.current.name == "\\~5%$"


@pytest.mark.parametrize("size", [(1024, 600), (600, 1024)], ids=str)
@pytest.mark.parametrize("text_size", [100, 200])
def test_a_long_venue_name_leaves_the_idle_screens_button_its_width(switch_on, size, text_size):
    pub = switch_on(size, text_size=text_size)
    pub.app.offer.venue.update(name="W" * 40)
    pub.app.show_attract()
    button = pub.button("Tap to play")
    assert button.width() == button.sizeHint().width()
    assert pub.window.rect().contains(button.mapTo(pub.window, button.rect().bottomRight()))
