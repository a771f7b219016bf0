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
    "typed", ["", "T21", "D25", "T0", "21", "X5", "T", "20.5", "-1", "join", "T²", "9" * 5000]
)
def test_text_that_is_no_move(typed):
    with pytest.raises(UnreadableMove):
        parse_move(typed)
