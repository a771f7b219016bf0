"""Each phone follows its browser, whatever the window and the other phones speak."""

from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from PySide6.QtWidgets import QApplication

from golfdesk.phones.link import new_secret
from golfdesk.ui.kit.local_language import language_for
from golfdesk.wording.language import say_why, set_language, speaking, tr
from tests.card_support import four_card
from tests.phones.support import Phone
from tests.support import competition

CODES = ("en", "de", "nl")


def in_each(word):
    def said(code):
        with speaking(language_for(code)):
            return word()

    sayings = list(map(said, CODES))
    assert len(set(sayings)) == len(CODES)
    return sayings


def join_in_each(link):
    return [
        Phone(link, new_secret(), QApplication.processEvents, language=language_for(code)) for code in CODES
    ]


def languages_of(phones, word):
    """Returns, for each phone, the languages in which it shows these words."""
    sayings = dict(zip(CODES, in_each(word), strict=True))
    return [[code for code in CODES if sayings[code] in phone.words] for phone in phones]


def test_three_languages_play_one_game_and_the_window_keeps_its_own(desk):
    desk.app.phones.switch_on()
    desk.begin("Anna", "Ben", holes=1)
    phones = join_in_each(desk.app.phones.link)
    assert languages_of(phones, lambda: tr("End turn")) == [["en"], ["de"], ["nl"]]
    late = [phone.request("miss") for phone in phones]
    phones[1].press("miss", "undo")
    assert desk.table.showing.prompt.text.startswith("Undone: Anna")
    too_late = in_each(lambda: say_why(tr("that did not count, because the game had moved on")))
    assert [request().refusal for request in late] == too_late


def test_a_phone_names_the_computers_button_as_the_computer_does(desk):
    desk.app.phones.switch_on()
    desk.app.begin(four_card(), confirm=False)
    english, german, dutch = join_in_each(desk.app.phones.link)
    for seat, phone in enumerate((english, german, dutch)):
        phone.press(f"sit {seat}")
    assert "Tipp am Computer auf „Use phones“" in german.words
    assert "Tik op de computer op Use phones" in dutch.words
    desk.app.languages.choose("de")
    desk.app.show_afresh()
    assert "Tap Handys on the computer" in english.words


def test_each_language_has_its_own_picture_of_the_result_and_message_for_a_friend(desk):
    desk.app.phones.switch_on()
    desk.begin("Anna", holes=1)
    phones = join_in_each(link := desk.app.phones.link)
    phones[0].press("T6")
    desk.settle()
    desk.think()
    assert all(in_each(lambda: link.file("result.png")))
    assert len({phone.soup.textarea.text for phone in phones}) == len(CODES)


def test_the_venues_page_has_the_queue_and_the_competition_in_each_language(pub):
    pub.app.phones.switch_on()
    pub.app.begin(competition(["Anna", "Ben", "Carla", "Dev"], name="The Cup"), confirm=False)
    pub.begin("Mo")
    pub.app.offer.venue.update(hidden_words=["Zorblax"])
    phones = join_in_each(pub.app.phones.venue)
    assert [phone.send("join", name="Ivy", people="0") for phone in phones] == in_each(
        lambda: say_why(tr("a group is 1 to {most} people", most=8))
    )
    phones[1].send("join", name="Zorblax", people="2")
    for word in (lambda: tr("Group {number}", number=1), lambda: tr("Semi-finals")):
        assert languages_of(phones, word) == [["en"], ["de"], ["nl"]]
    assert "Group 1" in pub.app.usher.strip.words.text()


@pytest.mark.parametrize(
    ("browser", "code"), [("nl-BE,nl;q=0.9,en;q=0.8", "nl"), ("fr, en-GB;q=0.5", "en"), ("fr,*;q=x", "de")]
)
def test_a_page_is_served_in_the_browsers_language_or_else_the_owners(desk, qtbot, browser, code):
    set_language(language_for("de"))
    desk.app.phones.switch_on()
    desk.begin("Anna")

    def fetch():
        request = Request(desk.app.phones.url, headers={"Accept-Language": browser})
        with build_opener(ProxyHandler({})).open(request) as answer:
            return answer.read().decode()

    with ThreadPoolExecutor(1) as phone:
        qtbot.waitUntil((fetching := phone.submit(fetch)).done, timeout=60_000)
    page = fetching.result()
    assert f'<html lang="{code}">' in page
    for word in (lambda: tr("This link no longer works"), lambda: tr("End turn")):
        assert [each in page for each in in_each(word)] == [each == code for each in CODES]


def test_each_phones_badges_tell_apart_the_names_that_it_shows(desk):
    desk.app.phones.switch_on()
    desk.begin("Player 1", "Sam")
    phones = join_in_each(desk.app.phones.link)
    badges = [{badge.text for badge in phone.soup.select(".badge")} for phone in phones]
    assert badges == [{"P", "S"}, {"#1", "Sa"}, {"#1", "Sa"}]
