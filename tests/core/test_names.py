import pytest

from golfdesk.core.errors import BadSetup
from golfdesk.core.names import check_names, initials, stand_in_name


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Anna", "ANNA"], "already a player"),
        (["Zo\u00eb", "Zoe\u0308"], "already a player"),
        (["Al  Bo", "al bo"], "already a player"),
        ([" "], "empty"),
        (["x" * 41], "longer than 40"),
        (["two\nlines"], "line break"),
        (["\ud83c"], "control character"),
    ],
)
def test_names_that_are_refused(names, cause):
    with pytest.raises(BadSetup, match=cause):
        check_names(names)


@pytest.mark.parametrize(
    ("names", "marks"),
    [
        (["anna", "Ben"], ["A", "B"]),
        (["Anna", "Al", "Ben"], ["An", "Al", "B"]),
        (["Player 1", "Player 2"], ["P1", "P2"]),
        (["Anna", "Anne"], ["A1", "A2"]),
        (["李娜 🎯", "🎯", '"Doc"'], ["李", "🎯", "D"]),
    ],
)
def test_initials_tell_players_apart(names, marks):
    assert initials(names) == marks


def test_a_stand_in_name_avoids_those_taken():
    assert stand_in_name(1, ["player 2", "Player 3"]) == "Player 4"
