import pytest
from hypothesis import given
from hypothesis import strategies as st

from golfdesk.core.darts.moves import parse_move
from golfdesk.core.errors import BadSetup, UnreadableMove
from golfdesk.core.names import check_names, check_new_name, initials, name_key, stand_in_name
from golfdesk.core.words import in_reading_order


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
        (["Anna", "Anne"], ["Aa", "Ae"]),
        (["Dan", "Dave", "Dora"], ["Dn", "Dv", "Do"]),
        (["Dan", "Daniel"], ["Da", "Di"]),
        (["Dan Smith", "Dave Smith"], ["Dn", "Dv"]),
        (["Sue Brown", "Sam"], ["Su", "Sa"]),
        (["Al", "Anna Lee"], ["Al", "An"]),
        (["Player 1", "Player 12", "Robot 1", "Robot 2", "Pete"], ["P1", "P12", "R1", "R2", "Pe"]),
        (["Team 1", "Team 2"], ["#1", "#2"]),
        (["25", "7up"], ["#25", "7u"]),
        (["李娜 🎯", "🎯", '"Doc"'], ["李", "🎯", "D"]),
    ],
)
def test_initials_tell_players_apart(names, marks):
    assert initials(names) == marks


_TRICKY = st.text("DdTSsBbIa125 .🎯ß", min_size=1, max_size=4).filter(str.strip)


@given(st.lists(_TRICKY, min_size=1, max_size=16, unique_by=name_key))
def test_marks_are_always_distinct_and_never_a_dart(names):
    marks = initials(names)
    assert len({mark.casefold() for mark in marks if mark}) == len(names)
    for mark in marks:
        with pytest.raises(UnreadableMove):
            parse_move(mark)


def test_a_stand_in_name_avoids_those_taken():
    assert stand_in_name(1, ["player 2", "Player 3"]) == "Player 4"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Anna\u200b", "invisible"),
        ("\u200b", "invisible"),
        ("\u3164", "invisible"),
        ("\u200d", "invisible"),
        ("\U000e0100", "invisible"),
        ("Anna\u180b", "already a player"),
        ("\u202eAnna", "invisible"),
        ("An\u200dna", "already a player"),
        ("O’Neil", "already a player"),
        ("Ａｎｎａ", "already a player"),
    ],
)
def test_a_twin_or_a_blank_cannot_be_entered_but_still_opens(name, cause):
    check_names(["Anna", "O'Neil", name])
    with pytest.raises(BadSetup, match=cause):
        check_new_name(name, ["Anna", "O'Neil"])


def test_joiners_are_welcome_where_a_script_or_an_emoji_needs_them():
    for name in ("👩\u200d🚀", "❤\ufe0f", "علی\u200cرضا"):
        check_new_name(name, ["Anna"])
        assert name in in_reading_order(name)
