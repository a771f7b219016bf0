import csv
import io

import pytest

from golfdesk.core.darts.player import Player
from golfdesk.store.formats.scorecard_csv import scorecard_csv
from tests.support import AWKWARD_NAMES, play, start


def table(game, delimiter=","):
    text = scorecard_csv(game.state.leg_cards(), "Big Bull").decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=delimiter))


def test_every_leg_is_a_run_of_rows():
    game = start("Anna", Player("Ben", big_bull=True), holes=2, best_of=3)
    play(game, "25", "miss", "25", "25", "25", "25", "25", "leave Ben")
    assert table(game) == [
        ["Leg", "Player", "1", "2", "Total", "To par", "Note"],
        ["", "Par", "3", "3", "6", "", ""],
        ["1", "Anna", "1", "1", "2", "-4", ""],
        ["1", "Ben", "2", "1", "3", "-3", "Big Bull"],
        ["2", "Anna", "1", "", "1", "-2", ""],
        ["2", "Ben", "1", "", "1", "-2", "Big Bull, left"],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1+1", "@SUM(A1)", "＝1+1"])
def test_a_name_that_would_be_a_formula_stays_text(name):
    assert table(start(name))[2][1] == f"'{name}"
    assert table(start(f"x;{name};"), delimiter=";")[2][1] == f"'{name}"


@pytest.mark.parametrize("name", [*AWKWARD_NAMES[:2], 'Al "the Bull", Jr', "Jean-Luc"])
def test_other_names_are_as_typed(name):
    assert table(start(name))[2][1] == name
