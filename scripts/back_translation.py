"""Remembers the English of what is translated, so that a simulated user finds buttons in any language."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations
from itertools import product
from typing import Any
from unittest.mock import patch

from golfdesk.store.languages import translations_into
from golfdesk.ui.kit.local_language import language_for

_english: defaultdict[str, set[str]] = defaultdict(set)


def readings(text: str) -> set[str]:
    """Return some text, with all the English that has been translated to it or to its caption's parts."""
    parts = ({part, *_english.get(part, ())} for part in text.split(" · "))
    return {text, *_english.get(text, ()), *map(" · ".join, product(*parts))}


def originals(text: str) -> set[str]:
    """Return all the English that has been translated to some text, or else the text itself."""
    return _english.get(text) or {text}


@contextmanager
def remembering_english() -> Iterator[None]:
    """Have every language that is chosen from now on remember its English."""
    language_for.cache_clear()
    try:
        with patch("golfdesk.ui.kit.local_language.translations_into", _Remembering):
            yield
    finally:
        language_for.cache_clear()
        _english.clear()


class _Template(str):
    english: str

    def format_map(self, facts: Any) -> str:
        text = super().format_map(facts)
        in_english = {
            key: min(_english[fact]) if isinstance(fact, str) and fact in _english else fact
            for key, fact in facts.items()
        }
        _english[text] |= {self.english.format_map(facts), self.english.format_map(in_english)}
        return text


class _Remembering(NullTranslations):
    def __init__(self, code: str) -> None:
        super().__init__()
        self._real = translations_into(code)

    def gettext(self, message: str) -> str:
        return _noted(self._real.gettext(message), message.rpartition("\x04")[2])  # which may have a context

    def pgettext(self, context: str, message: str) -> str:
        return _noted(self._real.pgettext(context, message), message)

    def ngettext(self, singular: str, plural: str, count: int) -> str:
        return _noted(self._real.ngettext(singular, plural, count), singular if count == 1 else plural)


def _noted(translated: str, english: str) -> str:
    if "{" not in english:
        _english[translated].add(english)
        return translated
    template = _Template(translated)
    template.english = english
    return template
