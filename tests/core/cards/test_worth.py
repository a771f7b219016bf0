"""Ranks with values of a family's own, any penalty, and 8 cards."""

import json
import random

import pytest

from golfdesk.cli.score import report
from golfdesk.core.cards.house import Rules, parse_rules, read_rules
from golfdesk.core.errors import BadSetup
from golfdesk.store.formats.records import read_record, record_text, terms_of
from tests.card_support import play_out, start


def total(grid, *settings):
    return json.loads(report(grid, settings, as_json=True))["total"]


@pytest.mark.parametrize(
    ("grid", "settings", "points"),
    [
        ("J 2 A / K 3 Q", ["worth=J:11,2:2"], 27),
        ("J 2 A / K 3 Q", ["worth=jack:−2", "worth= k : +2 , A:-1", "queen=12"], 12),
        ("J J A / J 3 Q", ["worth=J:50,Q:-25", "queen=12"], 29),
        ("JK 2 A / K 3 4", ["jokers=-3", "worth=2:2"], 7),
        ("JK 2 A / K 3 4", ["jokers=-2", "worth=*:-9,2:-2"], -3),
        ("7 K 2 7 / 7 3 2 7", [], 3),
        ("7 K 2 7 / 7 3 2 7", ["matching_columns=true", "twos_pair=-4"], -11),
        ("A K 9 9 / 4 3 9 9", ["block=true"], -12),
    ],
)
def test_scores(grid, settings, points):
    assert total(grid, *settings) == points


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"worth": {"J": 51}}, "J must be a whole number from -25 to 50"),
        ({"worth": {"J": 1.5}}, "J must be a whole number"),
        ({"worth": {"J": True}}, "J must be a whole number"),
        ({"worth": {"X": 1}}, '"X" is not a rank'),
        ({"worth": {"JH": 1}}, '"JH" is not a rank'),
        ({"worth": {"J Q": 1}}, '"J Q" is not a rank'),
        ({"worth": {"J": 1, "jack": 2}}, "gives J two values"),
        ({"worth": {"JK": 1}}, "the rule jokers is none"),
        ({"worth": "J:11,Q"}, "like J:11,2:2"),
        ({"worth": ["J:11"]}, "like J:11,2:2"),
        ({"worth": {"2": 2}, "twos_pair": -4}, "contradicts worth"),
        ({"penalty": 51}, "from 0 to 50"),
    ],
)
def test_what_is_refused(rules, cause):
    with pytest.raises(BadSetup, match=cause):
        read_rules(6, rules)


def test_the_same_game_in_other_words_has_the_same_leaderboard():
    assert terms_of(start(worth={"Q": 12, "J": 10})) == terms_of(start(queen=12))
    assert read_rules(6, {"worth": {"Q": 10}, "queen": 12}) == Rules()


def test_a_game_of_8_goes_through_a_record_and_its_rules_through_settings():
    game = start(8, 8, holes=1, worth={"K": 2, "A": -1}, penalty=25)
    list(play_out(game, random.Random(1)))
    record, rules = json.loads(record_text(game)), game.state.rules
    assert (record["rules"], len(game.steps[0].move.pack)) == (
        {"worth": {"A": -1, "K": 2}, "penalty": 25},
        104,
    )
    assert (read_record(record, "").steps, parse_rules(8, rules.settings)) == (game.steps, rules)
