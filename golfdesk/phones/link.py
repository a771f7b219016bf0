"""A link keeps phones' pages up to date, and takes their presses. It runs on the window's thread."""

import secrets
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import ClassVar, NamedTuple

import msgspec

from golfdesk.core.errors import Refusal
from golfdesk.phones import limits
from golfdesk.wording.language import Language, current_language, owners_language, say_why, speaking

HandOver = Callable[[Callable[[], object]], object]  # runs work on the window's thread, after what is there
Fields = Mapping[str, str]  # what was filled in on a form
NO_FIELDS: Fields = MappingProxyType({})


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class Page(NamedTuple):
    """This is the whole of what a phone shows."""

    serial: int  # a later page has a higher one
    state: str  # which a press must name, so that a late or repeated one is refused
    html: str
    refusal: str = ""  # why the press that this answers did not count

    @property
    def json(self) -> str:
        return msgspec.json.encode(self._asdict()).decode()


@dataclass(frozen=True)
class Browser:
    """This is what a request tells of the phone that made it."""

    phone: str  # its secret
    host: str = ""
    language: Language = field(default_factory=owners_language)


@dataclass(eq=False)
class Reader:
    """This is a page that is open on a phone."""

    browser: Browser
    send: Callable[[Page | None], object]  # None closes it
    last: Page | None = None


class Link(ABC):
    KIND: ClassVar[str]  # the first part of its path
    MOST_PAGES: ClassVar[int]

    def __init__(self, token: str, hand_over: HandOver, tell: Callable[[], object] = lambda: None) -> None:
        """Make a link. `tell` is called when its phones or its pages may have changed."""
        self.token, self.path = token, f"/{self.KIND}/{token}"
        self.phones: dict[str, None] = {}  # all that have joined, the longest unheard of first
        self._hand_over, self._tell = hand_over, tell
        self._readers: list[Reader] = []
        self._run = secrets.token_hex(4)  # so that no state has the name of one from before a restart
        self._serial = 0
        self._pages: dict[Hashable, Page] = {}
        self._is_sending = self._has_ended = False

    @property
    def has_readers(self) -> bool:
        return bool(self._readers)

    def end(self) -> None:
        self._has_ended = True
        for reader in self._readers:
            reader.send(None)
        self._readers = []

    # What the server asks

    def page(self, phone: str) -> Page:
        """Return what a phone shows, in the language in use."""
        state = self._state_for(phone)
        key = state, self._audience(phone), current_language()
        if key not in self._pages:
            self._pages[key] = Page(self._serial, state, self._html(phone, state))
        return self._pages[key]

    def add_reader(self, reader: Reader) -> bool:
        """Send a reader each page from now on. Return False if the link has no room for it."""
        if displaced := self._displaced_by(reader.browser):
            self.drop_reader(displaced)
            displaced.send(None)
        if self._has_ended or len(self._readers) >= self.MOST_PAGES:
            return False
        self._readers.append(reader)
        self._count_in(reader.browser.phone)
        self._note_who_is_awake()
        self._send(reader)
        return True

    def drop_reader(self, reader: Reader) -> None:
        self._readers = [each for each in self._readers if each is not reader]
        self._note_who_is_awake()

    def press(self, browser: Browser, state: str, name: str, fields: Fields = NO_FIELDS) -> Page:
        """Do what a phone's button asks, unless the state that it showed has gone by.

        Only the answer is in the phone's language, since the window follows the press in its own.
        """
        refused: Refusal | str = ""
        try:
            if self._has_ended or state != self._state_for(browser.phone):
                raise self._too_late()
            self._take(browser, name, fields)
        except Refusal as refusal:
            refused = refusal
        with speaking(browser.language):
            return self.page(browser.phone)._replace(refusal=say_why(refused))

    @abstractmethod
    def file(self, name: str) -> bytes | None:
        """Return a file that the page offers, if it offers one of that name."""

    # What each kind of link supplies

    @abstractmethod
    def _count_for(self, phone: str) -> int:
        """Return a number that rises whenever this phone's earlier presses must be refused."""

    @abstractmethod
    def _audience(self, phone: str) -> Hashable:
        """Return a value that is the same for all the phones that are shown the same page."""

    @abstractmethod
    def _html(self, phone: str, state: str) -> str: ...

    @abstractmethod
    def _take(self, browser: Browser, name: str, fields: Fields) -> None:
        """Do what a press asks, or raise a Refusal."""

    @abstractmethod
    def _too_late(self) -> Refusal: ...

    def _note_who_is_awake(self) -> None:  # noqa: B027
        """Respond to a change in which phones have a page open."""

    # Keeping the phones up to date

    def _state_for(self, phone: str) -> str:
        return f"{self._run}.{self._count_for(phone)}"

    def _refresh(self) -> None:
        """Have the pages made again. One move tells of several changes, so they are sent a moment later."""
        self._serial += 1
        self._pages.clear()
        self._tell()
        if self._readers and not self._is_sending:
            self._is_sending = True
            self._hand_over(self._send_to_all)

    def _send_to_all(self) -> None:
        self._is_sending = False
        for reader in self._readers:
            self._send(reader)

    def _send(self, reader: Reader) -> None:
        with speaking(reader.browser.language):
            page, last = self.page(reader.browser.phone), reader.last
        if last is None or (page.state, page.html) != (last.state, last.html):
            reader.last = page
            reader.send(page)

    def _displaced_by(self, newcomer: Browser) -> Reader | None:
        """Return the page that must make way, so that no one phone or address can take all the room."""
        own = [each for each in self._readers if each.browser.phone == newcomer.phone]
        if len(own) >= limits.PAGES_EACH_PHONE:
            return own[0]
        if len(self._readers) < self.MOST_PAGES:
            return None
        crowd = Counter(each.browser.host for each in self._readers)
        greediest = max(self._readers, key=lambda each: crowd[each.browser.host])
        return greediest if crowd[greediest.browser.host] > crowd[newcomer.host] + 1 else None

    def _count_in(self, phone: str) -> None:
        self.phones.pop(phone, None)
        self.phones[phone] = None
        if len(self.phones) > self.MOST_PAGES:
            del self.phones[next(iter(self.phones))]
        self._tell()
