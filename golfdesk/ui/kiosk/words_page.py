"""The words that keep a name off the boards."""

from functools import partial
from typing import TYPE_CHECKING

from golfdesk.core.word_filter import word_filter
from golfdesk.core.words import counted
from golfdesk.store.archive import Archive
from golfdesk.ui import theme
from golfdesk.ui.ask import ask_text
from golfdesk.ui.widgets.boxes import Column
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.pager import Bookmark, Pager, slices_of
from golfdesk.ui.widgets.screen import Page
from golfdesk.ui.widgets.text import Paragraph

if TYPE_CHECKING:
    from golfdesk.ui.kiosk.app import Kiosk

_ABOUT = (
    "Anyone can play under any name, but one that holds any of these words is kept off the boards. A word of "
    "four letters or more is found even inside another, and a shorter one only on its own. "
    "Tap one to remove it."
)


class WordsPage(Page):
    def __init__(self, kiosk: "Kiosk", bookmark: Bookmark | None = None) -> None:
        add = Button(
            "Add a word",
            partial(ask_text, kiosk, "Add a word", self._add, button="Add"),
            icon="plus",
            primary=True,
        )
        super().__init__("Hidden words", kiosk.show_staff, add)
        self._kiosk, self._bookmark = kiosk, bookmark or Bookmark()
        self._words = kiosk.venue.current.hidden_words
        self._names = [person.name for person in Archive(kiosk.database).people()]
        pager = Pager(
            slices_of(self._words),
            self._button,
            self._bookmark,
            empty="There are none yet.",
            column_width=320,
        )
        self.add((Column(Paragraph(_ABOUT, colour=theme.QUIET), (pager, 1), gap=14, padding=14), 1))

    def _button(self, word: str) -> Button:
        hidden = list(filter(word_filter([word]), self._names))
        detail = f"Hides {counted(len(hidden), 'name')}" + f": {', '.join(hidden[:5])}" * bool(hidden)
        return Button(word, partial(self._keep, set(self._words) - {word}), detail=detail, height=60)

    def _add(self, word: str) -> None:
        self._keep({*self._words, word.lower()} - {""})

    def _keep(self, words: set[str]) -> None:
        self._kiosk.venue.update(hidden_words=sorted(words))
        self._kiosk.window.show_screen(WordsPage(self._kiosk, self._bookmark))
