"""Whole games, played on several phones with the real program."""

import re

from PIL import Image
from playwright.sync_api import expect

from golfdesk.store.formats.challenges import read_challenge
from golfdesk.store.formats.codes import find_code
from tests import card_support
from tests.support import AWKWARD_NAMES

MARKUP, CHINESE, SQL, _ = AWKWARD_NAMES
FACE_UP = re.compile(r"^(top|bottom) \w+: (?!face down)")


def saved_picture(phone):
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Save the picture").tap()
    assert download.value.suggested_filename == "golfdesk.png"
    with Image.open(download.value.path(), formats=["PNG"]) as picture:
        return picture.convert("RGB")


def test_a_game_of_darts_with_every_button(computer, scan):
    computer.open(game="darts", players=[MARKUP, {"name": CHINESE, "big_bull": True}, SQL], holes=1)
    first, second = scan(), scan()

    first.shows_up(MARKUP)
    first.says("The cup is towards the 6")
    first.tap("20", "Double", "3")
    second.tap(f"Correct {MARKUP}'s dart: double 3")
    first.says(f"Tap where {MARKUP}'s dart really landed.")
    second.tap("Treble", "Double", "10", "Miss")
    second.page.reload()

    second.shows_up(CHINESE)
    second.tap("Inner single", "6", "Treble", "Treble", "8", "Undo", "End turn")
    first.shows_up(SQL)
    first.tap("Skip")
    first.shows_up(MARKUP)
    assert computer.moves == ["S20", "D10", "miss", "I6", "end", "skip"]

    second.tap("Scores")
    expect(second.page.get_by_role("listitem")).to_contain_text([MARKUP, CHINESE, SQL])
    first.tap("Bullseye")
    second.shows_up(CHINESE)  # behind the scores, which stay open
    second.tap("Close", "Bullseye")
    first.shows_up(SQL)
    first.tap("Treble", "6")

    for phone in (first, second):
        expect(phone.page.get_by_role("heading", level=1)).to_have_text(f"{SQL} wins")
    assert computer.moves[6:] == ["50", "50", "T6"]
    picture = saved_picture(second)
    assert picture.width >= 1000
    assert len(set(picture.resize((50, 50)).tobytes())) > 100


def test_confirm_holds_each_dart_until_a_phone_agrees(computer, scan):
    computer.open(game="darts", players=["Anna", "Ben"], holes=1, confirm=True)
    phone = scan()
    phone.tap("Treble", "1")
    phone.says("Was it treble 1?")
    assert computer.moves == []
    phone.tap("Cancel", "Outer bull")
    phone.page.reload()
    phone.is_in_touch()
    phone.says("Was it the outer bull?")
    phone.tap("Confirm")
    assert computer.moves == ["25"]


def test_four_card_golf_with_a_phone_each_goes_on_after_a_kill(computer, scan):
    deal = str(card_support.four_card().steps[0].move)
    players = [MARKUP, CHINESE, {"name": "Cy", "computer": "easy"}]
    computer.open(game="cards", players=players, cards=4, holes=1, moves=[deal])
    first, second = scan(), scan()

    def faces(phone):
        return phone.page.get_by_role("button", name=FACE_UP)

    first.tap(MARKUP)
    expect(second.button(MARKUP)).to_be_disabled()
    second.tap(CHINESE)
    first.tap("Show my cards")
    first.page.reload()  # the look is not lost
    expect(faces(first)).to_contain_text(["A", "Q"])
    second.says("looks at the nearest row")
    expect(faces(second)).to_have_count(0)
    first.tap("Hide them")
    second.tap("Show my cards")
    expect(faces(second)).to_contain_text(["9", "10"])
    second.tap("Hide them")
    first.tap("Draw pile")
    drawn = "In your hand: Ace of hearts"
    expect(first.button(drawn)).to_be_visible()
    second.says("draws a card")
    assert "hearts" not in second.page.content()

    link = computer.link
    computer.kill()
    second.says("Cannot reach the computer")
    computer.start()
    assert computer.link == link
    for phone in (first, second):
        phone.is_in_touch()
        expect(faces(phone)).to_have_count(0)  # there is no second look
    expect(first.button(drawn)).to_be_visible()
    first.tap("bottom right: face down")
    second.offers("Discards: Queen of spades")
    second.tap("Knock")
    first.tap("Draw pile", "Throw away", "See the result")

    for phone in (first, second):
        expect(phone.page.get_by_role("listitem")).to_have_count(3)
    moves = computer.moves
    assert moves[1:7] == ["look", "look", "look", "draw", "swap 4", "knock"]
    assert (len(moves), moves[-2:]) == (11, ["draw", "discard"])  # the computer's turn lies between
    assert saved_picture(first).width >= 1000


def test_a_result_offers_a_challenge_that_can_be_copied(computer, scan):
    computer.open(game="darts", players=[MARKUP], holes=1, moves=["T6"])
    phone = scan()
    phone.tap(f"Copy the message from {MARKUP}")
    phone.says("Copied. Paste it into a chat with your friend.")
    phone.context.grant_permissions(["clipboard-read"])
    copied = read_challenge(find_code(phone.page.evaluate("navigator.clipboard.readText()")))
    assert (copied.round.name, copied.round.scores) == (MARKUP, (1,))
