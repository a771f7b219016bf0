import pytest

from golfdesk.core.darts.board import BEDS
from golfdesk.core.darts.moves import Throw, parse_move
from golfdesk.core.errors import UnreadableMove


def test_each_of_the_82_beds_reads_back_as_written():
    assert len(set(BEDS)) == 82
    assert [parse_move(str(bed)) for bed in BEDS] == [Throw(bed) for bed in BEDS]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("t20", "T20"),
        (" d 5 ", "D5"),
        ("20", "S20"),
        ("i3", "I3"),
        ("SB", "25"),
        ("db", "50"),
        ("Bull", "50"),
        ("T 20", "T20"),
        ("t 2 0", "T20"),
        ("Triple 6", "T6"),
        ("treble 6", "T6"),
        ("Double 16", "D16"),
        ("single 5", "S5"),
        ("big 13", "S13"),
        ("small 13", "I13"),
        ("Outer Bull", "25"),
        ("S25", "25"),
        ("D25", "50"),
        ("bullseye", "50"),
        ("Bull’s-eye", "50"),
        ("end turn", "end"),
        ("0", "miss"),
        ("MISS", "miss"),
        ("End ", "end"),
        ("FINISH", "finish"),
        (" Join  李娜 🎯 ", "join 李娜 🎯"),
        ("LEAVE Al & Bo", "leave Al & Bo"),
        ("computer end", "computer end"),
    ],
)
def test_moves_as_people_type_them(typed, meant):
    assert str(parse_move(typed)) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "T21",
        "T25",
        "D50",
        "20-",
        "20*",
        "1,5",
        "/5",
        "T0",
        "21",
        "X5",
        "T",
        "20.5",
        "-1",
        "join",
        "T²",
        "9" * 5000,
    ],
)
def test_text_that_is_no_move(typed):
    with pytest.raises(UnreadableMove):
        parse_move(typed)


@pytest.mark.parametrize("typed", ["5 0", "2 5", "1 5", "T1 5", "T20 T20", "bull miss"])
def test_two_darts_are_not_run_together(typed):
    with pytest.raises(UnreadableMove, match="one dart a move"):
        parse_move(typed)
