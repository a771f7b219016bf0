"""Sends the real server bad input on loopback. After each, the game must go on."""

import json
import logging
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from golfdesk.phones import limits
from golfdesk.phones.addresses import Address, listen
from golfdesk.phones.game_link import GameLink
from golfdesk.phones.link import new_secret
from golfdesk.phones.server import PhoneServer
from golfdesk.ui.kit.local_language import language_for
from tests.phones.support import Room
from tests.table.test_darts import Table

PHONE = new_secret()


class Served:
    def __init__(self, held):
        self.held, self.table = held, Table("Anna")
        window = self.window = held.enter_context(ThreadPoolExecutor(1))
        self.link = GameLink(new_secret(), {}, window.submit, lambda: None, lambda: None)
        self.link.follow(Room(self.table.model))
        self.path = self.link.path
        self.server = PhoneServer(
            listen(Address("127.0.0.1", 0)),
            {"g": lambda: self.link},
            lambda work: window.submit(work),
            {},
            language_for,
        )
        held.callback(self.server.close)
        self.origin = f"http://{self.server.address.authority}"

    def ask(self, path, body=None, method=None, **headers):
        connection = self.held.enter_context(closing(HTTPConnection(*self.server.address, timeout=60)))
        headers = {"Cookie": f"phone={PHONE}", "Origin": self.origin} | headers
        method = method or ("GET" if body is None else "POST")
        connection.request(method, path, body, {key: value for key, value in headers.items() if value})
        return self.held.enter_context(connection.getresponse())

    def connect(self, sending=b""):
        line = self.held.enter_context(socket.create_connection(self.server.address, timeout=60))
        line.sendall(sending)
        return line

    def dart(self):
        return json.dumps({"state": self.link.page(PHONE).state, "press": "S20"})

    def check_that_the_game_goes_on(self):
        assert self.table.moves == []
        assert (self.ask(f"{self.path}/press", self.dart()).status, self.table.moves) == (200, ["S20"])


@pytest.fixture
def served(caplog):
    caplog.set_level(logging.INFO)
    with ExitStack() as held:
        yield Served(held)
    assert not caplog.get_records("call")


def next_event(stream):
    return dict(line.decode().strip().split(": ", 1) for line in iter(stream.readline, b"\r\n"))


def test_a_phone_gets_a_secret_of_its_own_and_keeps_it(served):
    cookie = served.ask(served.path, Cookie="").headers["Set-Cookie"]
    assert (f"Path={served.path}" in cookie, "HttpOnly" in cookie, PHONE in cookie) == (True, True, False)
    assert PHONE in served.ask(served.path).headers["Set-Cookie"]


@pytest.mark.parametrize("path", ["{link}", "{link}/events", "/phone.js", "/", "/g/old"])
def test_every_answer_has_the_strict_headers(served, path):
    headers = served.ask(path.format(link=served.path)).headers
    assert (headers["Referrer-Policy"], "no-store" in headers["Cache-Control"]) == ("no-referrer", True)
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")


def test_a_press_reaches_the_other_pages_and_counts_once(served, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.05)
    stream, dart = served.ask(f"{served.path}/events", Cookie=f"phone={new_secret()}"), served.dart()
    assert json.loads(next_event(stream)["data"])["state"] == json.loads(dart)["state"]
    assert next_event(stream)["event"] == "beat"
    assert [served.ask(f"{served.path}/press", dart).status for _ in range(2)] == [200, 409]
    while "event" in (event := next_event(stream)):
        pass
    assert (
        "Correct Anna&#39;s dart: single 20" in json.loads(event["data"])["html"],
        served.table.moves,
    ) == (
        True,
        ["S20"],
    )


@pytest.mark.parametrize("token", ["old", new_secret(), "%C3%A9", "..", "%00"], ids=range(5))
def test_a_wrong_link_is_told_so_and_shown_nothing(served, token):
    for path, body in (("", None), ("/events", None), ("/result.png", None), ("/press", served.dart())):
        answer = served.ask(f"/g/{token}{path}", body)
        text = answer.read().decode()
        assert (answer.status, "This link no longer works" in text, "Anna" in text) == (404, True, False)
    served.check_that_the_game_goes_on()


def test_a_link_that_the_window_is_still_bringing_back_is_not_said_to_have_ended(served):
    link, served.link = served.link, None
    hand_over = served.window.submit
    served.window.submit = lambda work: (setattr(served, "link", link), hand_over(work))
    assert served.ask(link.path).status == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "rebound.example"}, 421),
        ({"Host": "127.0.0.1"}, 421),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": ""}, 403),
        ({"Padding": "x" * 8192}, 431),
        ({"Cookie": ""}, 400),
        ({"Cookie": "phone=short"}, 400),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_press_from_elsewhere_is_refused(served, headers, status):
    assert served.ask(f"{served.path}/press", served.dart(), **headers).status == status
    served.check_that_the_game_goes_on()


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff",
        b'{"state": 1, "press": "S20"}',
        b'{"state": "\\ud800", "press": ""}',
        b"[" * 999,
    ],
    ids=range(7),
)
def test_a_malformed_press_is_refused(served, body):
    assert served.ask(f"{served.path}/press", body).status == 400
    served.check_that_the_game_goes_on()


def test_a_huge_body_is_refused_without_waiting_for_it(served):
    assert served.ask(f"{served.path}/press", b"", **{"Content-Length": "1000000000"}).status == 413
    assert served.ask(f"{served.path}/press", iter([b" " * 600] * 2)).status == 413
    served.check_that_the_game_goes_on()


@pytest.mark.parametrize(
    "sent", [b"\x16\x03\x01 hello\r\n\r\n", b"GET /" + b"a" * 9000], ids=["not HTTP", "endless"]
)
def test_what_is_no_request_is_refused(served, sent):
    assert served.connect(sent).recv(12) == b"HTTP/1.1 400"
    served.check_that_the_game_goes_on()


def test_a_flood_is_refused_while_a_phone_that_has_joined_plays_on(served, monkeypatch):
    next_event(served.ask(f"{served.path}/events"))
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 5)
    monkeypatch.setattr(limits, "REQUESTS_EACH_SECOND", 1e-9)
    flooder = f"phone={new_secret()}"
    next_event(served.ask(f"{served.path}/events", Cookie=flooder))
    assert [served.ask(served.path, Cookie=flooder).status for _ in range(7)] == [200] * 5 + [429] * 2
    served.check_that_the_game_goes_on()


def test_stalled_connections_are_dropped_but_an_open_page_is_not(served, monkeypatch):
    stream = served.ask(f"{served.path}/events")
    next_event(stream)
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.1)
    host = served.server.address.authority
    half_a_press = f"POST {served.path}/press HTTP/1.1\r\nHost: {host}\r\nOrigin: {served.origin}\r\n"
    half_a_press += f"Cookie: phone={PHONE}\r\nContent-Length: 50\r\n\r\n{{"
    for line in [served.connect(sent) for sent in (b"", b"GET / HT", half_a_press.encode())]:
        assert line.recv(1) == b""
    monkeypatch.undo()
    served.check_that_the_game_goes_on()
    assert "S20" in next_event(stream)["data"]


def test_too_many_connections_push_out_the_oldest_that_is_idle(served, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 4)
    monkeypatch.setattr(limits, "STALL_SECONDS", 600)
    stream = served.ask(f"{served.path}/events")
    next_event(stream)
    idle = [served.connect() for _ in range(5)]
    assert [line.recv(1) for line in idle[:2]] == [b""] * 2
    served.check_that_the_game_goes_on()
    assert "S20" in next_event(stream)["data"]


def test_a_link_is_told_the_address_that_a_press_came_from(served, monkeypatch):
    hosts = []
    monkeypatch.setattr(served.link, "_take", lambda browser, name, fields: hosts.append(browser.host))
    served.ask(f"{served.path}/press", served.dart(), **{"X-Forwarded-For": "192.168.1.20"})
    assert hosts == ["127.0.0.1"]
