"""Setup, the calculator and the scorepad."""

import json

import pytest

from golfdesk.store.database.tables import SETTINGS, SettingRow
from golfdesk.ui.kit.local_language import language_for
from golfdesk.wording.language import speaking
from tests.support import AWKWARD_NAMES


def choose(desk, subject, label):
    [button] = [
        each for each in desk.buttons() if (each.accessibleDescription(), each.label) == (subject, label)
    ]
    button.click()


def subjects(desk):
    return {each.accessibleDescription() for each in desk.buttons()} | {each.label for each in desk.buttons()}


def test_plain_six_card_golf_is_one_tap_away(table):
    table.press("Card Golf", "Start game")
    table.settle()
    setup = table.game.state.setup
    assert [(player.name, player.computer) for player in setup.players] == [
        ("Player 1", None),
        ("Player 2", None),
    ]
    assert (setup.rules.size, setup.rules.changes, setup.holes) == (6, {}, 9)
    assert table.prompt.headline == "Player 1, turn up 2"


def test_each_deal_is_a_new_shuffle(table):
    deals = set()
    for _ in range(2):
        table.app.show_setup("cards")
        table.use("Start game")
        deals.add(table.moves[0])
    assert len(deals) == 2


def test_the_setup_and_each_games_house_rules_are_remembered(launch):
    desk = launch()
    desk.press("Card Golf")
    desk.press_options(1)
    desk.press("Hard", "Done", "Done", "18 holes", "More options", "House rules", "Squares")
    choose(desk, "Jokers", "−5")
    desk.press("Done", "Done", "9 cards", "More options", "House rules", "Rows and diagonals", "Done")
    desk.press("Done", "6 cards", "Start game")
    later = launch()
    later.press("Card Golf", "Start game")
    assert later.game.state.setup == desk.game.state.setup
    assert later.game.state.rules.changes == {"jokers": -5, "block": True}
    assert (later.game.state.players[1].computer, later.card.holes) == ("hard", 18)
    later.press("Home", "Card Golf", "9 cards", "Start game")
    assert later.game.state.rules.changes == {"lines": True}


def test_only_the_rules_that_apply_are_offered(desk):
    twos, joker_pair = "A column of two 2s scores", "Matching jokers"
    desk.press("Card Golf", "More options", "House rules")
    assert {twos, joker_pair, "Two alike score 0", "Rows and diagonals"} & subjects(desk) == {twos}
    choose(desk, twos, "−4")
    choose(desk, "Jokers", "−2, and a 2 scores +2")
    assert {twos, joker_pair} & subjects(desk) == {joker_pair}
    choose(desk, "Jokers", "−5")
    desk.press("Done", "Start game")
    assert desk.game.state.rules.changes == {"jokers": -5, "twos_pair": -4}  # as its buttons show


def test_four_card_golf_fills_the_third_seat_and_says_when_there_are_too_many(desk):
    desk.press("Card Golf", "4 cards")
    assert desk.screen.players.names == ["Player 1", "Player 2", "Dot Dimmock"]
    desk.press(*["Add a player"] * 5)
    assert desk.screen.advice.text() == "4-card golf takes 3 to 7 players, not 8."
    assert not desk.button("Start game").isEnabled()


def test_the_calculator(desk):
    desk.press("Card Golf", "Real cards", "Score calculator", "A", "K", "3", "4", "K", "4")
    assert (desk.screen.total.text(), desk.screen.working.text()) == ("12", "The columns score 5, 0, 7")
    desk.press("Card 3, 3", "Q", "House rules")
    desk.press("Worth of Queen", "Raise its worth", "Raise its worth", "Done")
    assert desk.screen.total.text() == "21"
    desk.press("4 cards")
    desk.type("2 2 10 j")
    assert desk.screen.total.text() == "24"


def test_the_scorepad(desk):
    anna, ben = AWKWARD_NAMES[:2]
    desk.app.settings.update(card_players=[anna, ben], house_rules={"6": "penalty=10"})
    desk.press("Card Golf", "Real cards", "3 holes", "Start game")
    assert not desk.button("Save").isEnabled()
    desk.press(
        "A", "K", "3", "4", "K", "4", "Ended the hole", "Save 12", "Just the total", "−", "3", "Save −3"
    )
    assert [row.scores for row in desk.card.rows] == [(22,), (-3,)]
    desk.press(f"Change {ben}'s −3")
    desk.type("30\n")
    desk.press("Home", "Continue", "Menu", "Finish after hole 1")
    assert desk.screen.result.summary.reason == f"{anna} scored 18 points less than {ben}."
    desk.press("Menu", "Change a score", f"{ben}: 30")
    desk.type("12\n")
    assert desk.screen.result.summary.headline == f"{anna} and {ben} share the win"


def test_the_rules_open_on_the_game_being_played(desk):
    desk.press("Card Golf", "Start game", "Menu", "How to play")
    assert "May I peek?" in desk.words()
    desk.press("Golf Darts")
    assert "Sand stops you" in desk.words()
    desk.press("Back")
    assert desk.game.state.kind == "cards"


def open_scorepad(desk, *labels):
    desk.press("Card Golf", "Real cards", "Start game", *labels)


@pytest.mark.parametrize(
    ("typed", "why"), [("5+3", "not a total"), ("12-2", "not a total"), ("250", "not 250")]
)
def test_a_total_is_shown_as_typed_and_refused_whole(desk, typed, why):
    open_scorepad(desk, "Just the total")
    desk.type(f"{typed}\n")
    assert (desk.moves, typed.replace("-", "−") in desk.words(), why in str(desk.words())) == ([], True, True)


@pytest.mark.parametrize(
    ("typed", "total", "working"),
    [
        ("JK k 3 / 4 k 4", "6", "The columns score −1, 0, 7"),
        ("* king three, 4, k, 10 of hearts", "12", "The columns score −1, 0, 13"),
        ("a k 3 4 k 4\n2 2 2 3 3 3", "3", "The columns score 1, 1, 1"),
        ("a k 1", "?", '"1" is not a card'),
        ("a k / 3 4 k 4", "?", "A row has 3 cards"),
        ("a k 3 4 k 4 5", "?", "That is 7 cards, and there is room for 6"),
    ],
)
def test_the_calculator_reads_all_that_is_typed_or_says_why_not(desk, typed, total, working):
    desk.app.settings.update(house_rules={"6": "jokers=-5"})
    desk.press("Card Golf", "Real cards", "Score calculator")
    desk.button("Back").setFocus()
    desk.type(typed)
    assert (desk.screen.total.text(), typed.split("\n")[-1] in desk.words()) == (total, True)
    assert desk.screen.working.text().startswith(working)


def test_the_calculator_reads_the_letters_that_are_on_a_german_pack(desk):
    desk.press("Card Golf", "Real cards", "Score calculator")
    desk.button("Back").setFocus()
    with speaking(language_for("de")):
        desk.type("b D 3 / j k 4d")
    assert desk.screen.total.text() == "17"


def test_a_typed_grid_with_a_fault_is_not_saved_and_can_be_put_right(desk):
    open_scorepad(desk)
    desk.type("a k 3 4 k 4x\n")
    assert desk.moves == []
    desk.key("Backspace")
    desk.type("\n")
    assert desk.moves == ["score 1 Player 1 = A K 3 / 4 K 4"]


def test_real_cards_and_the_calculator_keep_the_names_holes_and_rules_just_entered(launch):
    desk = launch()
    desk.press(
        "Card Golf", "Add a player", "3 holes", "More options", "House rules", "Squares", "Done", "Done"
    )
    desk.name_players("Anna", "Ben", "Carla")
    desk.press("Real cards", "Score calculator")
    assert desk.button("House rules").detail == "Four alike in a square score −20."
    desk.press("House rules", "−5", "Done", "Keep score for a whole game", "Start game")
    later = launch()
    later.press("Card Golf", "Start game")
    assert later.game.state.kind == desk.game.state.kind == "scorepad"
    later.press("Home", "Card Golf", "Cards on screen", "Start game")
    assert later.game.state.kind == "cards"
    for each in (desk, later):
        setup = each.game.state.setup
        assert [row.name for row in each.card.rows] == ["Anna", "Ben", "Carla"]
        assert (setup.holes, setup.rules.changes) == (3, {"block": True, "jokers": -5})


def test_real_cards_say_plainly_whom_they_cannot_take(desk):
    desk.press("Card Golf", "Add a computer", "Real cards")
    assert "cannot hold real cards; remove Dot Dimmock" in desk.screen.advice.text()
    assert (desk.button("Start game").isEnabled(), "Add a computer" in desk.labels()) == (False, False)
    desk.press("Remove player 3")
    assert desk.button("Start game").isEnabled()
    desk.press("Remove player 2")
    assert desk.screen.advice.text() == "Real cards are for 2 to 8 people; add a player."


def test_the_choices_that_the_scorepad_once_had_for_itself_still_open(launch):
    old = {
        "pad_players": ["Anna", "Ben"],
        "pad_cards": 8,
        "pad_holes": 3,
        "pad_house_rules": {"8": "jokers=-5"},
    }
    rows = [SettingRow(key, json.dumps(value)) for key, value in old.items()]
    launch().app.database.write(lambda sql: SETTINGS.put(sql, *rows))
    later = launch()
    later.press("Card Golf", "Real cards", "Start game")
    setup = later.game.state.setup
    assert (setup.names, setup.holes, setup.rules.size, setup.rules.changes) == (
        ("Anna", "Ben"),
        3,
        8,
        {"jokers": -5},
    )


def test_a_deleted_name_leaves_the_choices_that_the_scorepad_once_had(launch):
    launch().app.database.write(lambda sql: SETTINGS.put(sql, SettingRow("pad_players", '["Anna", "Ben"]')))
    app = launch().app
    app.amendments().delete_player("Anna")
    stored = str(app.database.read(lambda sql: list(SETTINGS.select(sql))))
    assert ("Anna" in stored, launch().app.settings.current.card_players) == (False, ["", "Ben"])


def test_the_joker_stays_in_the_row_of_cards_on_a_small_screen(launch):
    desk = launch((1024, 600))
    desk.press("Card Golf", "More options", "House rules")
    heights = [each.y() for each in desk.buttons() if each.label.startswith("Worth of")]
    assert (len(heights), len(set(heights))) == (14, 1)
