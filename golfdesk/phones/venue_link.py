"""The venue's link shows the queue, competitions and leaderboards. It is never given a game."""

from collections.abc import Callable, Hashable
from ipaddress import ip_address
from typing import NamedTuple

from golfdesk.core.errors import Refusal
from golfdesk.core.messages import message
from golfdesk.core.names import MAX_NAME_LENGTH
from golfdesk.phones import limits
from golfdesk.phones.link import Browser, Fields, HandOver, Link, Page, Reader
from golfdesk.phones.noticeboard import Noticeboard
from golfdesk.phones.pages import render
from golfdesk.session.queue import MOST_PEOPLE, Queue
from golfdesk.session.queue_shown import QueueShown
from golfdesk.session.sign_ups import SignUps
from golfdesk.wording.fixture_sheet import table_headings
from golfdesk.wording.language import Language, current_language, speaking

_SIZES = {str(people): people for people in range(1, MOST_PEOPLE + 1)}
_PHONES_REMEMBERED = 1000


class _Tabs(NamedTuple):
    notices: Noticeboard
    cups: str  # HTML
    best: str


class VenueLink(Link):
    KIND, MOST_PAGES = "v", limits.VENUE_PAGES

    def __init__(
        self,
        token: str,
        hand_over: HandOver,
        queue: Queue,
        sign_ups: SignUps,
        noticeboard: Callable[[], Noticeboard],
    ) -> None:
        """Make a link. `noticeboard` is asked often, and gives each language one until there is news."""
        super().__init__(token, hand_over)
        self._queue, self._sign_ups, self._noticeboard = queue, sign_ups, noticeboard
        # These are made once for all the phones that have the same language.
        self._tabs: dict[Language, _Tabs] = {}
        self._shown: dict[Language, QueueShown] = {}
        self._presses: dict[str, int] = {}  # how many each phone has had taken, the latest last
        queue.subscribe(self._refresh)
        sign_ups.subscribe(self._refresh)

    def look_again(self) -> None:
        """Bring the phones up to date with the noticeboard."""
        for language in {reader.browser.language for reader in self._readers}:
            with speaking(language):
                self._fresh_tabs()

    def end(self) -> None:
        self._queue.unsubscribe(self._refresh)
        self._sign_ups.unsubscribe(self._refresh)
        super().end()

    def page(self, phone: str) -> Page:
        self._fresh_tabs()
        return super().page(phone)

    def file(self, name: str) -> bytes | None:
        return next((cup.pdf() for cup in self._fresh_tabs().notices.cups if cup.file_name == name), None)

    def _fresh_tabs(self) -> _Tabs:
        """Return the tabs in the language in use. If there is news, the phones are told."""
        notices, tabs = self._noticeboard(), self._tabs.get(current_language())
        if not tabs or tabs.notices is not notices:
            cups = render("cups.html", cups=notices.cups, path=self.path, headings=table_headings())
            best = render("best.html", prize=notices.prize, boards=notices.boards)
            tabs = self._tabs[current_language()] = _Tabs(notices, cups.strip(), best)
            self._refresh()
        return tabs

    def _count_for(self, phone: str) -> int:
        """Only a phone's own presses outdate its others, so a join is never refused for what others did."""
        return self._presses.get(phone, 0)

    def _audience(self, phone: str) -> Hashable:
        sign_ups = self._sign_ups
        return self._queue.group_of(phone), sign_ups.names_from(phone), sign_ups.not_taken_from(phone)

    def _html(self, phone: str, state: str) -> str:
        tabs, language = self._fresh_tabs(), current_language()
        shown = self._shown[language] = self._shown.get(language) or self._queue.shown()
        return render(
            "venue.html",
            venue=tabs.notices.venue,
            queue=shown,
            own=shown.place_of(self._queue.group_of(phone)),
            sizes=_SIZES,
            longest_name=MAX_NAME_LENGTH,
            takes_names=self._sign_ups.is_open,
            sent=self._sign_ups.names_from(phone),
            not_taken=self._sign_ups.not_taken_from(phone),
            cups=tabs.cups,
            best=tabs.best,
        )

    def _take(self, browser: Browser, name: str, fields: Fields) -> None:
        phone, host = browser.phone, browser.host
        address = "" if host and ip_address(host).is_loopback else host  # this computer may be many phones
        if name == "join":
            self._queue.join(fields.get("name", ""), _SIZES.get(fields.get("people", ""), 0), phone, address)
        elif name == "sign-up":
            self._sign_ups.add(fields.get("name", ""), phone, address)
        elif name == "leave" and (group := self._queue.group_of(phone)):
            self._queue.leave(group.id)
        else:
            raise Refusal(message("that cannot be done now"))
        self._presses[phone] = self._presses.pop(phone, 0) + 1
        if len(self._presses) > _PHONES_REMEMBERED:
            del self._presses[next(iter(self._presses))]
        self._refresh()

    def _too_late(self) -> Refusal:
        return Refusal(message("that was sent already, or from an old page"))

    def _refresh(self) -> None:
        self._shown = {}
        super()._refresh()

    def _displaced_by(self, newcomer: Browser) -> Reader | None:
        """A phone that is in the queue must hear its call, so one that only watches makes way for it."""
        displaced = super()._displaced_by(newcomer)
        if len(self._readers) < self.MOST_PAGES or (displaced and displaced.browser.phone == newcomer.phone):
            return displaced
        watching = [each for each in self._readers if not self._queue.group_of(each.browser.phone)]
        if displaced in watching:
            return displaced
        return watching[0] if watching and self._queue.group_of(newcomer.phone) else None
