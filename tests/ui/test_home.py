def test_a_first_start_has_nothing_to_continue(desk):
    assert sorted(desk.labels()) == [
        "Card Golf",
        "Golf Darts",
        "How to play",
        "Open a file",
        "Records",
        "Score calculator",
        "Settings",
    ]


def test_continue_is_the_game_just_as_it_stood(launch):
    first = launch()
    first.begin("Anna", "Ben")
    first.throw("S6", "D13", "S3")
    first.press("Undo", "Confirm")
    again = launch()
    again.press("Continue")
    assert again.game.state == first.game.state
    assert (again.button("Redo").isEnabled(), again.button("Confirm").isChecked()) == (True, True)


def test_an_older_game_can_be_taken_up_or_deleted(desk):
    for name in ("Anna", "Ben", "Carla"):
        desk.begin(name)
    desk.press("Home", "Saved games", "Delete Ben", "Keep it", "Delete Carla", "Delete", "Saved games")
    assert [label for label in desk.labels() if not label.startswith(("Delete", "Close"))] == ["Ben", "Anna"]
    desk.press("Anna")
    assert desk.game.state.names == ["Anna"]


def test_a_match_that_has_just_ended_is_still_on_offer(launch):
    launch().begin("Anna", holes=1, moves=["T6"])
    again = launch()
    again.press("Last result", "Undo last move")
    assert not again.game.state.finished
