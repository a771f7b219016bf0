import random
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from golfdesk.core.cards.view import view_of
from golfdesk.session.session import Session
from golfdesk.store.database.database import Database
from golfdesk.store.database.saved_games import SavedGames
from golfdesk.store.settings.preferences import Speed
from golfdesk.table.cards.places import Pile, cards_of
from golfdesk.table.cards.shown import Ring
from golfdesk.ui.cards.scene.flights import motion_of
from tests.card_support import ANNA_OUT, OPENED, deal, four_card, play_out, random_game, six_card, start


def scores(table):
    return [row.scores for row in table.card.rows]


def test_a_hole_of_six_card_golf_by_clicks(table):
    table.sit(six_card(holes=1))
    table.touch(1, 2, 1, 4)
    for place in (4, 5, 6):
        table.touch("stock", place, "stock", "discard")
    assert [seat.picture.points for seat in table.stage.seats] == ["9", "0"]
    assert table.stage.seats[0].picture.score.cancelled == ((1, 4),)
    assert (table.stage.piles.labels[Pile.STOCK], str(table.stage.piles.recent[0])) == ("Draw pile: 33", "9D")
    assert not table.stage.felt.last_turns
    table.touch("stock", 3)
    assert (table.stage.felt.last_turns, table.stage.piles.banner) == (True, "LAST TURNS")
    assert table.prompt.headline == "Ben, last turn"
    table.touch("stock")
    table.use("Throw away")
    assert (scores(table), table.screen.result) == ([(12,), (26,)], None)
    table.press("See the result")
    assert table.screen.result.summary.headline == "Anna wins"
    table.press("Rematch", "Play again")
    table.settle()
    assert table.prompt.headline == "Anna, turn up 2"


def test_a_hole_of_four_card_golf_by_clicks(table):
    table.sit(four_card())
    table.use(*["Show my cards", "Hide them"] * 3)
    table.touch("stock")
    table.use("Show my card")
    table.touch(4)
    table.use("Knock")
    table.touch("discard", 1, "stock")
    table.use("Show my card", "Throw away")
    assert scores(table) == [(13,), (34,), (15,)]
    table.use("Next hole")
    assert (table.prompt.headline, table.screen.bar.title.text()) == ("Pass the screen to Ben", "Hole 2 of 9")


def test_the_count_goes_column_by_column_and_the_scorecard_waits_for_it(table):
    table.sit(six_card(), f"{ANNA_OUT}, draw")
    table.press("Throw away")
    running, playback = [], table.table.playback
    while scores(table) == [(), ()]:
        assert playback.running
        running.append(table.stage.seats[1].picture.points)
        playback.next_beat()
    assert (list(dict.fromkeys(running[-4:])), scores(table)) == (["0", "12", "26"], [(12,), (26,)])


@pytest.mark.real_time
def test_the_computer_answers_in_real_time_and_then_nothing_runs(table, qtbot):
    table.app.settings.update(card_speed=Speed.QUICK)
    table.sit(six_card(computers=[1]), f"{OPENED}, draw")
    table.press("Throw away")
    qtbot.waitUntil(lambda: table.prompt.headline == "Anna, take a card", timeout=30_000)
    assert (len(table.played), table.running_timers()) == (3, [])


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_table_of_computers_plays_a_hole_from_the_shuffle(table, reduced_motion):
    table.app.settings.update(reduced_motion=reduced_motion)
    table.sit(start(3, computers=[0, 1, 2]))
    assert any(headline.endswith("has finished") for headline in table.settle())
    assert (table.prompt.headline, table.button("Undo").isEnabled()) == ("End of hole 1", False)


def test_an_open_menu_holds_the_computer_up(table):
    table.sit(six_card(computers=[1]), f"{OPENED}, draw, discard")
    table.press("Menu")
    table.settle()
    assert len(table.played) <= 1
    table.use("Close")
    assert len(table.played) == 2


def test_a_move_is_on_disk_before_it_is_shown(table, data_folder):
    table.sit(six_card(), OPENED)
    table.click_on(table.view, table.point_at("stock"))
    saved_games = SavedGames(database := Database(data_folder, pytest.fail))
    stored = Session.resume(saved_games, saved_games.unfinished()[0]).game
    database.close()
    assert (str(stored.steps[-1].move), table.faces() & {"4S"}) == ("draw", set())


def test_a_tap_during_an_animation_counts_only_within_the_turn(table):
    table.sit(six_card(), OPENED)
    for where in ("stock", 3, "stock"):
        table.click_on(table.view, table.point_at(where))
    assert table.played == ["draw", "swap 3"]


def test_spare_taps_on_the_discards_do_not_play_the_next_persons_turn(table):
    table.sit(six_card(), f"{OPENED}, draw")
    for _ in range(12):
        table.click_on(table.view, table.point_at("discard"))
    assert (table.played, table.prompt.headline) == (["discard"], "Ben, take a card")


def test_taps_that_hurry_the_computer_never_land_on_a_button(table):
    table.sit(four_card(computers=[1, 2]), "look, look, look")
    knock = table.button("Knock")
    spot = knock.mapTo(table.view, knock.rect().center())
    table.touch("stock")
    table.press("Throw away")
    for _ in range(60):
        table.click_on(table.view, spot)
        table.lay_out()
    assert (table.prompt.headline.startswith("Anna"), table.prompt.buttons) == (True, ())
    assert [str(step.move) for step in table.game.steps[4:] if step.before.to_play == 0] == [
        "draw",
        "discard",
    ]


@pytest.mark.parametrize(
    ("source", "target", "moves"),
    [
        ("stock", 3, ["draw", "swap 3"]),
        ("stock", "discard", ["draw", "discard"]),
        ("discard", "stock", ["take"]),
    ],
)
def test_dragging(table, source, target, moves):
    table.sit(six_card(), OPENED)
    start_at, end_at = (table.view.mapTo(table.window, table.point_at(where)) for where in (source, target))
    QTest.mousePress(table.window.windowHandle(), Qt.MouseButton.LeftButton, pos=start_at)
    for point in ((start_at + end_at) / 2, end_at):
        QTest.mouseMove(table.window.windowHandle(), point)
    held = table.stage.card_items[Pile.HAND]
    assert held.sceneBoundingRect().contains(table.point_at(target))
    QTest.mouseRelease(table.window.windowHandle(), Qt.MouseButton.LeftButton, pos=end_at)
    table.settle()
    assert (table.played, held.pos().isNull()) == (moves, True)


def test_by_keys(table):
    table.sit(four_card())
    for key in "\n\n\n\n\n\nt2d\nxk":
        table.type(key)
        table.settle()
    assert table.played == ["look"] * 3 + ["take", "swap 2", "draw", "discard", "knock"]


def test_with_confirm_on_the_first_tap_marks_and_the_second_moves(table):
    table.sit(six_card(), "flip 1 2", confirm=True)
    table.touch(1, 4)
    assert table.played == []
    table.touch(4, "discard", "stock")
    assert (table.played, table.stage.rings[Pile.STOCK]) == (["flip 1 4"], Ring.MARKED)
    table.touch("stock", 3)
    table.key("Esc")
    table.touch(3)
    table.use("Throw away")
    assert table.played == ["flip 1 4", "draw"]
    table.use("Throw away")
    assert table.played == ["flip 1 4", "draw", "discard"]


@pytest.mark.parametrize("seed", range(10))
def test_every_move_has_a_motion_that_ends_where_the_cards_are(seed):
    game = random_game(chance := random.Random(seed), players=3)
    list(play_out(game, chance))
    for step in game.steps:
        before, after = (
            cards_of(view_of(each, None, remembers=False)) for each in (step.before, step.outcome.settled)
        )
        motion = motion_of(step.move, step.before.turn, before, after)
        assert motion.at(motion.seconds) == (after, [])


def test_the_menu_and_the_rules_in_force(table):
    table.sit(six_card(queen=12, penalty=10), OPENED)
    table.press("6-card golf, 2 house rules")
    assert all(fact in " ".join(table.words()) for fact in ("each Queen scores 12", "adds 10", "One deck"))
    table.press("Close", "Menu", "Finish after hole 1", "Menu", "Let the computer play for someone", "Anna")
    table.settle()
    assert (table.played[:2], table.game.state.to_play, table.card.holes) == (
        ["finish", "computer Anna"],
        1,
        1,
    )


@pytest.mark.parametrize("computers", [(), range(1, 8)])
def test_eight_nine_card_grids_keep_cards_big_enough_to_tap(table, computers):
    table.sit(deal(start(8, 9, computers=computers)))
    assert min(seat.cards[0].width() for seat in table.stage.layout.seats) >= 44


def test_asking_twice_in_one_place_is_two_hints(table):
    table.sit(four_card(computers=[1, 2]), "look, look, look")
    table.screen.session.leave_the_record()
    hint = table.place_of("Hint")
    table.click_at(hint)
    table.touch("stock")
    table.click_at(hint)
    assert (table.played, table.prompt.detail.startswith("Swap it")) == (["draw"], True)


@pytest.mark.parametrize(
    ("game", "moves", "label", "made"),
    [
        (four_card, "", "Show my cards", ["look"]),
        (four_card, "look, look, look, draw", "Show my card", []),
        (four_card, "look, look, look", "Knock", ["knock"]),
        (partial(six_card, turn_up=True), f"{OPENED}, draw", "Throw away", []),
    ],
)
def test_tapping_a_button_again_at_leisure_costs_nothing(table, game, moves, label, made):
    table.sit(game(), moves)
    place = table.place_of(label)
    for _ in range(3):
        table.click_at(place)
        table.settle()
    assert table.played == made
