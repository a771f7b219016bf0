"""Lets a test use a link as phones do, with no window, server or browser."""

import re
from dataclasses import replace
from functools import partial

from bs4 import BeautifulSoup

from golfdesk.core.progress import Progress
from golfdesk.phones.game_link import GameLink
from golfdesk.phones.link import Browser, Reader, new_secret
from golfdesk.phones.noticeboard import Cup, Noticeboard
from golfdesk.phones.venue_link import VenueLink
from golfdesk.session.queue import AtBoard, Queue, QueueRules
from golfdesk.session.sign_ups import SignUps
from golfdesk.store.formats.records import read_record
from golfdesk.store.settings.queue_file import QueueFile
from golfdesk.store.settings.sign_up_file import SignUpFile
from golfdesk.wording.fixture_sheet import fixture_sheet
from golfdesk.wording.language import owners_language


class Phone:
    def __init__(self, link, key, catch_up, host="", language=None):
        self.link, self.key, self._catch_up = link, key, catch_up
        self.received = []
        self.reader = Reader(Browser(key, host, language or owners_language()), self.received.append)
        self.has_room = link.add_reader(self.reader)

    @property
    def page(self):
        self._catch_up()
        return self.received[-1]

    soup = property(lambda self: BeautifulSoup(self.page.html, "html.parser"))
    words = property(lambda self: " ".join(self.soup.stripped_strings))

    @property
    def offers(self):
        """These are the presses of the buttons that are not greyed out."""
        buttons = (each for each in re.findall(r"<button[^>]*>", self.page.html) if "disabled" not in each)
        return re.findall(r'data-press="([^"]*)"', "".join(buttons))

    def request(self, press, **fields):
        """Return a request that is made now, and that can be delivered at any time or many times."""
        return partial(self.link.press, self.reader.browser, self.page.state, press, fields)

    def send(self, form, **fields):
        """Return the refusal, if there is one."""
        assert self.soup.find("form", id=form)
        return self.request(form, **fields)().refusal

    def press(self, *presses):
        for press in presses:
            assert not (refusal := self.request(press)().refusal), refusal


class Room:
    """This stands in for the window and its table."""

    is_on_show = is_at_rest = True
    is_under_a_sheet = False
    cost_of_hint = None

    def __init__(self, model):
        self.model, self._handed_over = model, []
        self.link = GameLink(new_secret(), {}, self._handed_over.append, lambda: None, lambda: None)
        self.link.follow(self)

    def result_picture(self):
        return b"picture"

    def catch_up(self):
        while self._handed_over:
            self._handed_over.pop(0)()

    def join(self, key=None, host=""):
        return Phone(self.link, key or new_secret(), self.catch_up, host)


class Venue(Room):
    """This stands in for a kiosk, at which "Rude" is a hidden name."""

    def __init__(self, folder):
        self._handed_over, self.notices = [], Noticeboard("The Crown")
        self.rules = QueueRules(hides="Rude".__eq__)
        self.queue = Queue(QueueFile(folder), lambda: self.rules)
        self.sign_ups = SignUps(SignUpFile(folder), "Rude".__eq__)
        self.link = VenueLink(
            new_secret(), self._handed_over.append, self.queue, self.sign_ups, lambda: self.notices
        )

    def start_a_game(self, *names):
        self.queue.begin_game(AtBoard(Progress("darts", names, 2, 3), len(names), 1, 2))

    def pin_up(self, form, names, **notices):
        """Show a competition whose first fixture is being played."""
        dates = {"starts": "2027-01-07"} if form == "league" else {}
        setup = {"name": names[0], "kind": form, "players": names, "play": {"game": "darts"}, **dates}
        competition = read_record({"format": 1, "game": "competition", **setup}, "").state
        playing, up_next = (each.number for each in competition.ready[:2])
        cup = Cup(7, fixture_sheet(competition), playing, up_next, lambda: b"sheet")
        self.notices = replace(self.notices, cups=(cup,), **notices)
        self.link.look_again()
