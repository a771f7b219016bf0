"""A dart is recorded once, and for the right player, whatever the network and people's fingers do."""

import signal

import pytest
from playwright.sync_api import expect

from tests.phones.browser.phone import OUT_OF_TOUCH, TOO_LATE

UNSURE = "That may not have counted."


@pytest.fixture(autouse=True)
def _game(browser, computer):
    computer.open(game="darts", players=["Anna", "Ben"], holes=1)


def tap_and_hold_up(phone, name):
    """Returns the tap's request, which goes nowhere until it is told to."""
    held = []
    phone.page.route("**/press", lambda route: held.append(route), times=1)
    phone.button(name).tap()
    while not held:
        phone.page.evaluate("0")  # which lets Playwright deliver it
    return held[0]


def test_two_phones_that_enter_a_dart_at_once_record_it_once(computer, scan):
    quick, slow = scan(), scan(stops_time=True)
    press = tap_and_hold_up(slow, "20")
    quick.tap("20")
    press.continue_()
    slow.says(TOO_LATE)
    slow.wait(5)
    expect(slow.page.get_by_role("alert")).to_have_count(0)

    # The slow phone has heard of the treble by the time of its second tap, which must not be a single.
    slow.tap("Treble")
    quick.tap("Treble", "3")
    slow.offers("Correct Anna's dart: treble 3")
    slow.tap("3")
    slow.says(TOO_LATE)
    assert computer.moves == ["S20", "T3"]

    # A Treble that is left over is put away, and does not change the next dart.
    slow.tap("Double")
    expect(slow.button("Double")).to_have_attribute("aria-pressed", "true")
    quick.tap("Undo")
    expect(slow.button("Correct Anna's dart: treble 3")).to_have_count(0)
    slow.wait(2)
    expect(slow.button("Double")).to_have_attribute("aria-pressed", "false")
    slow.tap("11")
    assert computer.moves == ["S20", "S11"]


def test_a_treble_that_is_chosen_between_turns_never_lets_its_number_count_as_a_single(computer, scan):
    phone = scan(stops_time=True)
    treble = phone.middle_of("Treble")
    phone.tap("End turn")
    phone.page.touchscreen.tap(*treble)
    phone.shows_up("Ben")
    phone.tap("20")
    assert computer.moves in (["end"], ["end", "T20"])  # the second if the turn had already opened


def test_a_double_tap_or_a_repeated_request_counts_once_and_a_late_one_never(computer, scan):
    phone = scan(stops_time=True)
    place = phone.middle_of("20")
    phone.page.touchscreen.tap(*place)
    phone.offers("Correct Anna's dart: single 20")
    phone.wait(0.2)
    phone.page.touchscreen.tap(*place)
    phone.wait(1)
    assert len(phone.presses) == 1

    # The computer gets the press twice, and the phone gets neither answer.
    press = tap_and_hold_up(phone, "20")
    assert [press.fetch().status for _ in range(2)] == [200, 409]
    phone.wait(4)
    phone.says(UNSURE)
    phone.is_in_touch()
    expect(phone.button("Correct Anna's dart: single 20")).to_have_count(2)
    assert computer.moves == ["S20", "S20"]

    # A press that arrives after the turn has ended never lands on the next player.
    phone.wait(5)
    press = tap_and_hold_up(phone, "5")
    other = scan()
    other.tap("End turn")
    other.shows_up("Ben")
    press.continue_()
    phone.says(TOO_LATE)
    phone.shows_up("Ben")
    assert computer.moves == ["S20", "S20", "end"]


def test_a_phone_that_is_out_of_touch_says_so_takes_no_taps_and_catches_up(computer, scan):
    phone, other = scan(stops_time=True), scan()
    place = phone.middle_of("5")

    def takes_no_taps():
        phone.says(OUT_OF_TOUCH)
        phone.page.touchscreen.tap(*place)
        assert phone.presses == []

    phone.context.set_offline(True)
    takes_no_taps()
    other.tap("20")
    phone.context.set_offline(False)
    phone.wait(1)
    phone.is_in_touch()
    phone.offers("Correct Anna's dart: single 20")

    phone.tap("Treble")
    phone.set_hidden(True)
    takes_no_taps()
    other.tap("End turn")
    other.shows_up("Ben")
    phone.set_hidden(False)
    phone.shows_up("Ben")

    computer.process.send_signal(signal.SIGSTOP)  # which leaves the connection open, but silent
    phone.wait(13)
    takes_no_taps()
    computer.process.send_signal(signal.SIGCONT)
    phone.is_in_touch()

    full = {"content_type": "text/event-stream", "body": "event: full\ndata: full\n\n"}
    phone.page.route("**/events", lambda route: route.fulfill(**full), times=1)
    phone.set_hidden(False)
    phone.says("Too many phones have joined")
    phone.wait(13)
    phone.tap("5")
    assert computer.moves == ["S20", "end", "S5"]


def test_a_link_outlasts_a_kill_but_not_its_game(computer, scan):
    phone = scan()
    phone.tap("20")
    computer.kill()
    phone.says(OUT_OF_TOUCH)
    computer.start()
    phone.is_in_touch()
    phone.tap("1")
    assert computer.moves == ["S20", "S1"]

    computer.kill()
    computer.open(game="darts", players=["Carla"])
    for _ in ("the open page", "and a fresh one"):
        phone.says("This link no longer works")
        expect(phone.page.get_by_role("button")).to_have_count(0)
        phone.page.reload()
