import pytest

from golfdesk.core.word_filter import word_filter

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
