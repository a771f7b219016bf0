"""Joins phones to the real window. Its server listens on loopback, and the phones use its link directly."""

import socket
import sys

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from golfdesk.phones.addresses import Network
from golfdesk.phones.link import new_secret
from golfdesk.store.settings.phones import LinkFile, stored_phone_settings
from golfdesk.ui.desktop.shell import Desktop
from golfdesk.ui.kit.widgets.qr_code import QrCode
from tests.card_support import four_card, start
from tests.phones.support import Phone

needs_more_loopback = pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has only 127.0.0.1")


def join(desk, key=None):
    return Phone(desk.app.phones.link, key or new_secret(), QApplication.processEvents)


def codes(desk):
    desk.lay_out()
    return [each.text for each in desk.window.findChildren(QrCode) if each.isVisible()]


def use_phones(desk):
    desk.app.phones.settings.update(has_listened=True)  # so that no system's firewall is explained first
    desk.press("Use phones")


def at_darts(desk, *names, **options):
    desk.begin(*names, **options)
    use_phones(desk)
    return join(desk)


def test_nothing_listens_until_someone_asks_or_after_they_switch_off(desk):
    desk.begin("Anna")
    assert desk.app.phones.server is None
    use_phones(desk)
    address = desk.app.phones.server.address
    socket.create_connection(address).close()
    desk.press("Switch phones off")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address)


def test_a_group_joins_at_setup_and_keeps_the_link_through_a_rematch(desk):
    desk.app.settings.update(players=["Anna"], holes=3, course="Half Pint")
    desk.app.show_setup("darts")
    use_phones(desk)
    [code], phone = codes(desk), join(desk)
    assert ("1 phone has joined." in desk.words(), phone.soup.h1.text) == (True, "You have joined")
    desk.press("Start game")
    while not desk.game.state.finished:
        phone.press("end")
        desk.settle()
    assert QImage.fromData(desk.app.phones.link.file("result.png")).width() == 1200
    desk.press("Another round", "Play again")
    desk.think()
    phone.press("S20")
    assert (desk.moves, desk.app.phones.url) == (["S20"], code)


@pytest.mark.parametrize(
    "leave",
    [
        lambda desk: desk.app.show_home(),
        lambda desk: desk.app.show_setup("darts"),
        lambda desk: desk.app.begin(four_card(), confirm=False, from_file=True),
        lambda desk: desk.app.resume(desk.app.saved_games.unfinished()[0]),
        lambda desk: desk.press("New code: every phone must join again"),
    ],
    ids=["home", "setup", "a file", "a saved game", "a new code"],
)
def test_a_link_reaches_no_other_game(desk, leave):
    phone = at_darts(desk, "Anna")
    token, late = phone.link.token, phone.request("S20")
    leave(desk)
    assert (phone.page, bool(late().refusal), desk.app.phones.joined) == (None, True, 0)
    assert token not in f"{desk.app.phones.url} {LinkFile(desk.app.data_folder).saved}"


@pytest.mark.parametrize(
    "leave",
    [
        lambda desk: desk.press("Home"),
        lambda desk: desk.press("Menu", "Put this game aside"),
        *(lambda desk, key=key: desk.key(f"Ctrl+{key}") for key in "WNRE"),
    ],
    ids=["home", "put aside", *"WNRE"],
)
def test_leaving_a_game_that_phones_are_in_asks_first(desk, leave):
    phone = at_darts(desk, "Anna")
    phone.press("S20")
    desk.settle()
    desk.press("Show the board")
    leave(desk)
    desk.press("Keep playing")
    phone.press("S3")
    assert desk.moves == ["S20", "S3"]
    desk.settle()
    leave(desk)
    desk.press("Leave the game")
    assert (phone.page, len(desk.app.saved_games.unfinished())) == (None, 1)


def test_leaving_asks_nothing_once_the_game_is_over(desk):
    at_darts(desk, "Anna", holes=1).press("T6")
    desk.settle()
    desk.key("Ctrl+R")
    assert "Past games" in desk.labels()


def test_the_first_dart_closes_the_code_and_the_computer_still_takes_darts(desk):
    phone = at_darts(desk, "Anna")
    phone.press("S20")
    desk.settle()
    desk.type("3\n")
    assert (desk.window.sheet, desk.moves, "S3" in phone.words) == (None, ["S20", "S3"], True)


def test_play_waits_under_the_rules_and_a_look_outlasts_them(desk):
    desk.app.begin(four_card(), confirm=False)
    use_phones(desk)
    phone = join(desk)
    phone.press("sit 0", "LOOK")
    desk.app.show_rules()
    assert phone.soup.h1.text == "The game is waiting"
    desk.press("Back")
    assert "Queen of spades" in phone.page.html
    desk.press("Use phones", "Take Anna's cards off the phone", "Done")
    desk.settle()
    assert (phone.soup.h1.text, desk.view.panel.prompt.headline) == ("Who are you?", "Pass the screen to Ben")


def test_the_code_makes_way_once_everyone_is_seated_and_the_screen_stays_awake(desk):
    desk.app.begin(start(3, 4, computers=[2]), confirm=False)
    use_phones(desk)
    anna, ben = join(desk), join(desk)
    anna.press("sit 0")
    assert ("Close the box that is open" in anna.words, desk.app.awake.is_keeping) == (True, True)
    ben.press("sit 1")
    while desk.table.playback.running:
        desk.table.playback.next_beat()
    assert (desk.window.sheet, "LOOK" in anna.offers) == (None, True)


def test_setup_says_why_a_game_on_screen_takes_no_phones(desk):
    desk.app.settings.update(on_screen=True)
    desk.app.show_setup("darts")
    desk.press("Use phones")
    assert (desk.app.phones.is_on, any("a real board" in each for each in desk.words())) == (False, True)


def test_windows_question_is_explained_before_anything_listens(desk, monkeypatch):
    desk.begin("Anna")
    with monkeypatch.context() as patched:
        patched.setattr("golfdesk.ui.play.phones_sheet.sys", type("sys", (), {"platform": "win32"}))
        desk.press("Use phones")
        assert (desk.app.phones.server, any("Windows will" in each for each in desk.words())) == (None, True)
        desk.press("Show the code")
        desk.window.sheet.offer_help()
        assert any("Allow an app through firewall" in each for each in desk.words())


class TestAfterACrash:
    @pytest.fixture
    def crashed(self, desk):
        desk.app.begin(four_card(), confirm=False)
        use_phones(desk)
        desk.phone, desk.url = join(desk), desk.app.phones.url
        desk.phone.press("sit 1")
        desk.app.phones.shut_down()
        return desk

    def test_the_game_comes_back_with_its_link_and_seats(self, crashed, launch):
        again = launch(None)
        assert (again.app.phones.url, again.game.state) == (crashed.url, crashed.game.state)
        phone = join(again, crashed.phone.key)
        assert (phone.soup.h1.text, phone.page.state != crashed.phone.page.state) == ("Anna to play", True)

    def test_on_another_network_nothing_listens(self, crashed, launch, networks):
        networks[:] = [Network("Hotel", "127.0.0.2")]
        app = launch(None).app
        assert (app.phones.server, LinkFile(app.data_folder).saved) == (None, None)

    def test_a_second_copy_leaves_the_first_ones_game_alone(self, desk, launch):
        at_darts(desk, "Anna")
        second = launch(None).app
        assert (second.session, second.phones.server) == (None, None)

    def test_a_game_that_keeps_crashing_is_left_alone(self, crashed, launch):
        came_back = []
        for _ in range(4):
            phones = launch(None).app.phones
            came_back.append(phones.link is not None)
            phones.shut_down()
        assert came_back == [True, True, True, False]

    def test_closing_the_window_is_no_crash(self, qtbot, data_folder, launch):
        first = Desktop(data_folder)
        first.phones.switch_on()
        first.begin(four_card(), confirm=False)
        assert LinkFile(data_folder).saved
        first.shut_down()
        first.window.deleteLater()
        assert launch(None).app.phones.server is None


class TestNetworks:
    def test_with_no_real_one_the_code_waits(self, desk, networks):
        wifi, networks[0] = networks[0], Network("docker0", "127.0.0.2")
        desk.begin("Anna")
        use_phones(desk)
        assert (codes(desk), any("not on a home or pub network" in each for each in desk.words())) == (
            [],
            True,
        )
        networks.append(wifi)
        desk.app.phones.look_at_networks()
        assert codes(desk) == [desk.app.phones.url]

    @needs_more_loopback
    def test_a_short_break_drops_no_phone_but_a_change_is_followed(self, desk, networks):
        phone, phones = at_darts(desk, "Anna"), desk.app.phones
        networks[:] = [Network("Ethernet", "127.0.0.2")]
        for _ in range(3):
            phones.look_at_networks()
        assert (phones.server.address.host, phones.joined) == ("127.0.0.1", 1)
        phones.look_at_networks()
        assert (codes(desk)[0].startswith("http://127.0.0.2:"), phone.page) == (True, None)

    @needs_more_loopback
    def test_the_others_are_offered_if_no_phone_arrives(self, desk, networks):
        networks.append(Network("Ethernet", "127.0.0.2"))
        desk.begin("Anna")
        use_phones(desk)
        desk.window.sheet.offer_help()
        desk.press("Try the network Ethernet (127.0.0.2)")
        desk.app.phones.look_at_networks()
        assert codes(desk)[0].startswith("http://127.0.0.2:")


class TestAtAKiosk:
    def test_customers_are_offered_phones_once_staff_have_switched_them_on(self, switch_on):
        pub = switch_on()
        pub.app.show_setup("darts")
        assert ("Use phones" in pub.labels(), pub.app.phones.server) == (False, None)
        pub.unlock()
        for label in ("Phones", "Customers may use their phones"):
            pub.button(label).click()
        pub.app.phones.settings.update(wifi_name="The Crown", wifi_password="a;b")
        pub.app.phones.shut_down()
        pub = switch_on()
        pub.app.show_setup("darts")
        use_phones(pub)
        assert codes(pub) == [r"WIFI:T:WPA;S:The Crown;P:a\;b;;", pub.app.phones.url]
        assert "Switch phones off" not in pub.labels()

    def test_a_phone_that_joins_at_setup_is_a_sign_of_life(self, pub):
        pub.app.phones.switch_on()
        pub.app.show_setup("darts")
        use_phones(pub)
        pub.leave_alone(115)
        phone = join(pub)
        pub.leave_alone(115)
        assert phone.soup.h1.text == "You have joined"

    def test_restoring_a_backup_does_not_switch_phones_back_on(self, pub):
        pub.app.phones.settings.update(at_kiosk=True)
        pub.think()
        pub.unlock()
        pub.button("Backups").click()
        pub.press("Back up now")
        pub.think()
        pub.press("OK")
        pub.app.phones.settings.update(at_kiosk=False)
        next(each for each in pub.buttons() if each.detail == "Made by staff").click()
        pub.press("Restore")
        pub.think()
        assert ("Restored" in pub.words(), stored_phone_settings(pub.app.database).current.at_kiosk) == (
            True,
            False,
        )

    def test_a_phones_dart_is_a_sign_of_life_and_its_undo_stops_where_the_screens_does(self, pub):
        pub.app.phones.switch_on()
        pub.begin("Anna", "Ben", moves=["S3"])
        phone = join(pub)
        pub.leave_alone(300)
        assert (pub.window.sheet is not None, "undo" in phone.offers) == (True, False)
        phone.press("S20")
        assert (pub.window.sheet, "undo" in phone.offers) == (None, True)
        assert phone.request("correct 0")().refusal == ""
        assert (pub.table.showing.correcting, "It is too late to change that dart" in phone.words) == (
            None,
            True,
        )


def test_the_pictures_of_a_game_say_that_it_was_cut_short_only_once_it_is_over(desk, monkeypatch):
    captions = []
    monkeypatch.setattr("golfdesk.ui.play.screen.offer_exports", lambda *given: captions.append(given[5]))
    monkeypatch.setattr(
        "golfdesk.ui.play.result.picture.result_png", lambda *given: captions.append(given[2]) or b"png"
    )
    desk.app.phones.switch_on()
    desk.begin("Anna", "Ben", holes=9, moves=["T6", "finish"])
    desk.press("Menu", "Export this game")
    join(desk).press("T6")
    desk.settle()
    desk.press("Menu", "Export this game")
    desk.app.phones.link.file("result.png")
    assert ["9 holes · stopped after hole 1" in each for each in captions] == [False, True, True]
