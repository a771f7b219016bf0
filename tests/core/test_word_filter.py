import pytest

from golfdesk.core.word_filter import whole_word_filter, word_filter
from golfdesk.store.rude_words import rude_words

hides = word_filter(["bum", "Plónker", "old git", "💩", " "])


@pytest.mark.parametrize(
    "name",
    [
        "BUM",
        "Big Bum",
        "b u m",
        "B.U.M!",
        "bum69",
        "büm",
        "xPlonkerx",
        "PL0NK3R",
        "p-l-o-n-k-e-r",
        "OldGit",
        "Mr 💩",
    ],
)
def test_hidden(name):
    assert hides(name)


@pytest.mark.parametrize("name", ["Bumble", "Album", "Anna", "Old Tom", "Harold Gitlin", "李娜 🎯", "..."])
def test_shown(name):
    assert not hides(name)


RUDE = whole_word_filter(rude_words())


@pytest.mark.parametrize(
    "name",
    ["Wanker", "big TITS", "5h1t", "Shit69", "xXfuckXx", "c.u.n.t", "Twats", "Dickhead", "Bellend", "MrTwat"],
)
def test_the_usual_list_catches(name):
    assert RUDE(name)


@pytest.mark.parametrize(
    "name",
    [
        "Shitpub",
        "pubshit",
        "5h1tpub",
        "Dipshit",
        "shitass",
        "Megacunt",
        "Wankstain",
        "twatface",
        "Pisspot",
        "sonofabitch",
        "Slutbag",
        "Scunthorpecunt",
    ],
)
def test_the_worst_words_are_caught_inside_others(name):
    assert RUDE(name)


@pytest.mark.parametrize(
    "name",
    [
        "Yamashita",
        "Kshitij",
        "Harshit",
        "Dikshit",
        "Lipshitz",
        "Nwankwo",
        "Swanky",
        "Atwater",
        "Pissarro",
        "Slutsky",
        "Penistone",
    ],
)
def test_real_names_that_hold_them_are_spared(name):
    assert not RUDE(name)


@pytest.mark.parametrize(
    "name",
    [
        "Dick",
        "Hancock",
        "Cocker",
        "Spicer",
        "Scunthorpe",
        "Essex Girls",
        "Cassandra",
        "Analise",
        "Matsushita",
        "S M",
    ],
)
def test_the_usual_list_spares(name):
    assert not RUDE(name)


GERMAN_AND_DUTCH = """
    Arschloch Fettarsch ARSCHGEIGE Fickfehler Dartfotze Oberwichser Hurenkind Scheißverein Sche1sse Möse
    Moese Schlampe Kut Kutwijf Kankerjoch Tyfushoer Klootzak Pannenlul Mierenneuker Godverdomme
"""
HARMLESS = """
    Marschall Barsch Starschütze Fickett Sandwichs Thure Mose Dart-Ass Pik-Ass Nicht-Werfer Schwank Anita
    Griet Kutscher Hoermann Hoera Eylül Neukölln Verhuren Schatje Laatste-Slag Slagers De-Ballen Del-Boy
    Pot-Luck PikAss7 Pik_Ass Minigolf-Ass Vrije-slag Eén-slag Van-Slag
"""


@pytest.mark.parametrize("name", GERMAN_AND_DUTCH.split())
def test_german_and_dutch_words_are_caught_even_in_compounds(name):
    assert RUDE(name)


@pytest.mark.parametrize(
    "name",
    [
        *HARMLESS.split(),
        "Piet De Cock",
        "Aan de slag",
        "Ass im Ärmel",
        "HerzAss",
        "Pik-Ass Hole in One",
        "Dart-Ass 18 Holes",
        "Eerste Slag Hole",
        "De Cock Headbangers",
    ],
)
def test_what_is_harmless_in_one_of_the_languages_is_spared(name):
    assert not RUDE(name)


@pytest.mark.parametrize(
    "name",
    [
        "Ass",
        "Slag",
        "Fat Ass",
        "Kiss my a55",
        "OldSlag",
        "Pik-Ass Slag",
        "My golf ass",
        "White Van Slag",
        "Pik-Ass_hole",
        "Pik-Ass hole",
        "Das Ass-holes!",
        "Dart-Ass _wipe",
        "Das Ass7hole",
    ],
)
def test_a_word_that_is_rude_in_english_is_spared_only_in_a_german_or_dutch_phrase(name):
    assert RUDE(name)
