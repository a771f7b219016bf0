"""Presses at random on both of a kiosk's links, as a customer who has a phone but no PIN."""

import random
import time
from collections import Counter
from collections.abc import Callable
from copy import deepcopy

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QApplication

from golfdesk.store.settings.queue_file import Group
from golfdesk.ui.kiosk.shell import Kiosk
from golfdesk.ui.play.look_back import LookBackPage
from scripts.bench.handset import Answer, Handset

HIDDEN_NAME = "Zorblax"
_NAMES = ("Ivy", "Raj", "Mo", "Entrant 1", HIDDEN_NAME, "<b>Zed", "", " ", "x" * 41, "a\nb", "\u202eevil")
_PEOPLE = ("1", "2", "2", "4", "8", "0", "9", "two")
_NEVER_OFFERED = ("staff", "2468", "delete", "leave 1", "move-up", "sell 60", "open", "accept", "sit 9")
_OF_THE_OTHER_LINK = ("join", "leave", "sign-up", "undo", "T20", "end", "sit 0")
_PATHS = ("", "/result.png", "/fixtures-61.pdf", "/fixtures-1.pdf", "/staff", "/golfdesk.db", "/../../pin")
_HANDSETS_KEPT = 8


class PhoneCustomer:
    def __init__(self, kiosk: Kiosk, chance: random.Random, expect: Callable[[bool, str], None]) -> None:
        self._kiosk, self._chance, self._expect = kiosk, chance, expect
        self._handsets: list[Handset] = []
        self.answers: Counter[str] = Counter()  # by the kind of link, and the status

    def use_a_phone(self) -> None:
        phones = self._kiosk.phones
        if self._kiosk.backups.is_busy or not phones.venue_url:
            return
        handset = self._pick_up()
        is_venues, is_live = "/v/" in handset.url, handset.url in (phones.url, phones.venue_url)
        self._let_the_kiosk_finish()
        staffs, others = self._what_needs_staff(), self._places_of_others(handset)
        fixture = self._fixture_under_way()
        with QSignalBlocker(self._kiosk.idle):  # so that no call runs out meanwhile
            answer = self._fiddle(handset)
        self.answers[f"{'venue' if is_venues else 'game'} {answer.status}"] += 1
        self._expect(answer.status < 500, "the server failed")
        self._expect(is_live or answer.status in (404, 429), "a link that had ended still answered")
        self._expect(self._what_needs_staff() == staffs, "a phone changed what only staff may")
        now = self._places_of_others(handset)
        if fixture and not self._fixture_under_way():  # which keeps its competition a place
            now = [each for each in now if each in others or each.competition != fixture]
        self._expect(now == others, f"a phone moved other groups from {others} to {now}")
        if is_venues and answer.status == 200:
            secrets = [group.phone for group in self._kiosk.queue.groups if group.phone]
            secrets += [phones.link.token] if phones.link else []
            secrets += [HIDDEN_NAME] if self._kiosk.offer.is_rude(HIDDEN_NAME) else []
            self._expect(
                not any(each in answer.text for each in secrets), "the venue's link gave a secret away"
            )

    def go_home(self) -> None:
        for handset in self._handsets:
            handset.close()

    def _pick_up(self) -> Handset:
        """Return a phone that has scanned one of the codes, perhaps long ago."""
        phones, chance = self._kiosk.phones, self._chance
        urls = [url for url in (phones.url, phones.venue_url) if url]
        wanted, served = chance.choice(urls), phones.venue_url.partition("/v/")[0] + "/"
        prefix = served if chance.random() < 0.1 else wanted  # a server that has closed is left alone
        if (
            held := [each for each in self._handsets if each.url.startswith(prefix)]
        ) and chance.random() < 0.9:
            return chance.choice(held)
        self._handsets.append(Handset(wanted))
        if len(self._handsets) > _HANDSETS_KEPT:
            self._handsets.pop(0).close()
        return self._handsets[-1]

    def _fiddle(self, handset: Handset) -> Answer:
        chance = self._chance
        if chance.random() < 0.15:
            return handset.ask(chance.choice(_PATHS))
        if chance.random() < 0.8:  # or else it presses on a page that is out of date
            handset.open()
        is_honest = handset.offers and chance.random() < 0.8
        press = chance.choice(handset.offers if is_honest else _NEVER_OFFERED + _OF_THE_OTHER_LINK)
        return handset.press(press, name=chance.choice(_NAMES), people=chance.choice(_PEOPLE))

    def _what_needs_staff(self) -> object:
        kiosk = self._kiosk
        settings = kiosk.offer.venue.current, kiosk.phones.settings.current
        cups = [(each.id, each.facts and each.facts.players) for each in kiosk.saved_games.competitions()]
        return deepcopy(settings), kiosk.phones.venue_url, kiosk.sign_ups.is_open, cups

    def _let_the_kiosk_finish(self) -> None:
        """Wait for background work. A fixture with handicaps joins the queue only once they are known."""
        if isinstance(self._kiosk.window.current, LookBackPage):  # whose long study changes nothing
            return
        while any(worker.jobs for worker in self._kiosk.workers):
            time.sleep(0.005)
            QApplication.processEvents()

    def _fixture_under_way(self) -> int | None:
        """Return the id of the competition whose fixture is being played, if there is one."""
        turns = self._kiosk.turns
        fixture = turns.session.terms.fixture if turns.session and turns.is_under_way else None
        return fixture.competition if fixture else None

    def _places_of_others(self, handset: Handset) -> list[Group]:
        return [each for each in self._kiosk.queue.groups if each.phone != handset.secret]
