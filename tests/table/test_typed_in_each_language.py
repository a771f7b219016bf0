"""What the screen calls a dart or a card can be typed, and so can a record's notation."""

import re

import pytest

from golfdesk.core.cards.deck import RANKS
from golfdesk.core.darts.board import BULLSEYE, MISS, OUTER_BULL, Dart, Ring
from golfdesk.core.darts.moves import Throw
from golfdesk.core.errors import UnreadableMove
from golfdesk.store.languages import language_codes
from golfdesk.table.cards.typed import read_rows
from golfdesk.table.darts.typed import read_typed
from golfdesk.table.darts.words import bed_name, shot_label
from golfdesk.ui.kit.local_language import language_for
from golfdesk.wording.card_names import rank_letter, rank_name
from golfdesk.wording.language import current_language, speaking
from scripts.messages import collect


@pytest.fixture(params=language_codes())
def _each_language(request):
    with speaking(language_for(request.param)):
        yield


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("de", "Doppel 6, triple6, single innen 6, daneben, Fehlwurf, ÄUSSERES BULL, abgeben, später"),
        ("nl", "Dubbel 6, triple6, binnenste single 6, mis, misser, groene bull, einde beurt, sla over"),
        ("de", "d6, treble 6, i6, miss, 0, 25, end, skip"),
    ],
)
def test_darts_in_the_players_words(code, typed):
    with speaking(language_for(code)):
        moves = [str(read_typed(each)) for each in typed.split(", ")]
    assert moves == ["D6", "T6", "I6", "miss", "miss", "25", "end", "skip"]


@pytest.mark.parametrize(
    ("code", "typed"),
    [("de", "a d B / König 10D joker"), ("nl", "a v B / h 10H joker"), ("nl", "A Q J / K 10 JK")],
)
def test_cards_by_their_letters(code, typed):
    with speaking(language_for(code)):
        assert read_rows(typed) == [["A", "Q", "J"], ["K", "10", "JK"]]


@pytest.mark.usefixtures("_each_language")
def test_whatever_the_screen_shows_can_be_typed():
    for dart in (Dart(Ring.SINGLE, 1), Dart(Ring.DOUBLE, 12), Dart(Ring.TREBLE, 20), OUTER_BULL, BULLSEYE):
        assert read_typed(bed_name(dart)) == read_typed(shot_label(dart)) == Throw(dart)
    assert read_typed(shot_label(MISS)) == Throw(MISS)
    for called in (rank_letter, rank_name):
        assert read_rows(" ".join(map(called, RANKS))) == [list(RANKS)]


@pytest.mark.usefixtures("_each_language")
def test_no_darts_name_is_whole_before_its_last_word_since_a_space_then_takes_up_the_dart():
    for dart in (Dart(Ring.INNER_SINGLE, 6), Dart(Ring.SINGLE, 6), Dart(Ring.DOUBLE, 6), OUTER_BULL):
        words = bed_name(dart).split()
        for count in range(1, len(words)):
            with pytest.raises(UnreadableMove):
                read_typed(" ".join(words[:count]))


def hint_from(read):
    with pytest.raises(UnreadableMove, match="zzz") as refusal:
        read("zzz")
    return str(refusal.value)


@pytest.mark.usefixtures("_each_language")
def test_the_hints_suggest_what_works():
    miss, end = re.search(r"50, (\w+) \w+ (.+)", hint_from(read_typed)).groups()
    assert (str(read_typed(miss)), str(read_typed(end))) == ("miss", "end")
    letters = re.findall(r"\b[A-Z]\b", hint_from(read_rows))
    assert letters == [rank_letter(rank) for rank in "AJQK"]


@pytest.mark.usefixtures("_each_language")
def test_the_rules_suggest_what_works():
    [english] = [entry.id for entry in collect() if str(entry.id).startswith("Type a dart and press Enter")]
    rules = current_language().translations.gettext(english)
    suggested = re.search(r"25, (.+), (.+), (.+) (?:or|oder|of) (.+)\.\n", rules).groups()
    assert [str(read_typed(each)) for each in suggested] == ["50", "miss", "end", "skip"]
