import shutil

from golfdesk.ui.widgets.inputs import NameEdit
from tests.support import AWKWARD_NAMES, SAMPLES


def name_players(desk, *names):
    desk.lay_out()
    for edit, name in zip(desk.screen.findChildren(NameEdit), names, strict=False):
        edit.selectAll()
        edit.insert(name)


def test_two_taps_start_a_game(desk):
    desk.press("Golf Darts", "Start game")
    setup = desk.game.state.setup
    assert (desk.game.state.names, setup.holes, setup.best_of) == (["Player 1", "Player 2"], 9, 1)


def test_every_choice_reaches_the_game_and_is_there_next_time(launch):
    desk = launch()
    desk.press(
        "Golf Darts", "Add a player", "6 holes", "More legs", "More legs", "Fewer legs", "Confirmation Mode"
    )
    name_players(desk, *AWKWARD_NAMES[:3])
    desk.press("Move player 3 up", "Move player 1 down", "Start game")
    later = launch()
    later.press("Golf Darts", "Start game")
    for each in (desk, later):
        setup = each.game.state.setup
        assert each.game.state.names == [AWKWARD_NAMES[n] for n in (2, 0, 1)]
        assert (setup.holes, setup.best_of, each.screen.sitting.confirm) == (6, 3, True)


def test_recent_names_are_a_tap_away(desk):
    desk.app.settings.remember_names(["Anna", "Al & Bo", "Carla"])
    desk.press("Golf Darts", "Carla", "Al & Bo", "Anna", "Start game")
    assert desk.game.state.names == ["Carla", "Al & Bo", "Anna"]


def test_one_to_eight_players(desk):
    desk.press("Golf Darts", "Remove player 1")
    assert not desk.button("Remove player 1").isEnabled()
    desk.press(*["Add a player"] * 8, "Start game")
    assert len(desk.game.state.names) == 8


def test_shuffle_changes_the_order_and_nothing_else(desk):
    desk.app.settings.update(players=list("ABCDEFGH"))
    desk.press("Golf Darts")
    orders = set()
    for _ in range(5):
        desk.press("Shuffle")
        orders.add("".join(desk.screen.players.names))
    assert len(orders) > 1
    assert {"".join(sorted(order)) for order in orders} == {"ABCDEFGH"}


def test_a_bad_name_holds_up_the_start_and_says_why(desk):
    desk.press("Golf Darts")
    for names, why in ((["Anna", "ANNA"], "already a player"), (["Anna", "x" * 41], "longer than 40")):
        name_players(desk, *names)
        assert (why in desk.screen.advice.text(), desk.button("Start game").isEnabled()) == (True, False)
    name_players(desk, "Anna", "Ben")
    assert desk.button("Start game").isEnabled()


def test_the_users_courses_are_offered_and_a_bad_one_is_explained(desk, data_folder):
    (data_folder / "courses").mkdir()
    shutil.copy(SAMPLES / "format-1" / "course.toml", data_folder / "courses")
    (data_folder / "courses" / "bad.toml").write_text("format = 1\nname = 3\nholes = []")
    desk.press("Golf Darts", "1 course file could not be read: see why")
    assert any("bad.toml: name must be text" in words for words in desk.words())
    desk.press("OK", "Previous course", "Start game")
    assert (desk.game.state.setup.course.name, desk.game.state.setup.holes) == ("Every Shape", 3)
