"""The language in use, and the functions through which all text for people passes.

Call them when the text is wanted, and never as a module is loaded, since the language can change.
Commands never choose one, so they speak English.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from enum import Enum, auto
from functools import lru_cache, wraps
from gettext import NullTranslations
from typing import Any, ParamSpec, TypeVar

from golfdesk.core.errors import Refusal
from golfdesk.core.messages import Message, Several

ENGLISH = "en"
_P = ParamSpec("_P")
_T = TypeVar("_T")


class DateStyle(Enum):
    """These are the ways in which a date or time is written. `_IN_ENGLISH` shows what each holds."""

    DAY = auto()
    DAY_OF_MONTH = auto()
    WEEKDAY_AND_DAY = auto()
    DAY_IN_FULL = auto()
    WEEKDAY = auto()
    SHORT_WEEKDAY = auto()
    MONTH = auto()
    TIME = auto()
    DAY_AND_TIME = auto()


_IN_ENGLISH = {
    DateStyle.DAY: "{0.day} {0:%b %Y}",
    DateStyle.DAY_OF_MONTH: "{0.day} {0:%b}",
    DateStyle.WEEKDAY_AND_DAY: "{0:%a} {0.day} {0:%b %Y}",
    DateStyle.DAY_IN_FULL: "{0:%A} {0.day} {0:%B}",
    DateStyle.WEEKDAY: "{0:%A}",
    DateStyle.SHORT_WEEKDAY: "{0:%a}",
    DateStyle.MONTH: "{0:%B %Y}",
    DateStyle.TIME: "{0:%H:%M}",
    DateStyle.DAY_AND_TIME: "{0.day} {0:%b %Y, %H:%M}",
}


class Language:
    """This is English. The window's subclass has Qt write the lists, dates and numbers of any other."""

    def __init__(self, code: str = ENGLISH, translations: NullTranslations | None = None) -> None:
        self.code = code
        self.translations = translations or NullTranslations()

    @property
    def name(self) -> str:
        """Return what the language calls itself."""
        with speaking(self):
            # Translators: Write the name of your own language, such as Deutsch.
            return tr_as("the name of this language", "English")

    def write_list(self, things: list[str]) -> str:
        return str(Several(tuple(things)))

    def write_date(self, when: date, style: DateStyle) -> str:
        return _IN_ENGLISH[style].format(when)

    def write_decimal(self, number: float, places: int) -> str:
        return f"{number:,.{places}f}"


_owners = Language()
_visitors: Language | None = None
_for_now: ContextVar[Language | None] = ContextVar("language", default=None)


def set_language(language: Language) -> None:
    """Choose the language of the whole program."""
    global _owners
    _owners = language


def set_visitors_language(language: Language | None) -> None:
    """Lay a kiosk group's language over the owner's, or with None take it away."""
    global _visitors
    _visitors = language


def current_language() -> Language:
    return _for_now.get() or shared_language()


def shared_language() -> Language:
    """Return the language of the window, even while a phone's page is being worded in another."""
    return _visitors or _owners


def owners_language() -> Language:
    return _owners


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Use another language on this thread alone, as for one viewer of a table."""
    token = _for_now.set(language)
    try:
        yield
    finally:
        _for_now.reset(token)


@contextmanager
def for_the_owner() -> Iterator[None]:
    """Word a notice in the owner's language, whoever is playing. This may also decorate a function."""
    with speaking(_owners):
        yield


def cached_in_each_language(most: int) -> Callable[[Callable[_P, _T]], Callable[_P, _T]]:
    """Make a decorator that is like `lru_cache`, for a function whose result holds words."""

    def decorate(function: Callable[_P, _T]) -> Callable[_P, _T]:
        @lru_cache(most)
        def remembered(language: Language, /, *arguments: Any, **options: Any) -> _T:
            with speaking(language):  # since the window may change its own while another thread is here
                return function(*arguments, **options)

        @wraps(function)
        def in_the_language(*arguments: Any, **options: Any) -> _T:
            return remembered(current_language(), *arguments, **options)

        vars(in_the_language)["cache_clear"] = remembered.cache_clear
        return in_the_language

    return decorate


def tr(template: str, /, **facts: object) -> str:
    """Translate a whole sentence or label, and fill in its named placeholders."""
    return _filled(current_language().translations.gettext(template), facts)


def tr_plural(singular: str, plural: str, count: int, /, **facts: object) -> str:
    """Translate a sentence that depends on a number, which its templates call `count`."""
    template = current_language().translations.ngettext(singular, plural, count)
    return _filled(template, facts | {"count": str(count).replace("-", "−")})


def tr_as(context: str, template: str, /, **facts: object) -> str:
    """Translate a word that has two meanings, such as Draw or Hole. The context says which is meant."""
    return _filled(current_language().translations.pgettext(context, template), facts)


def translation_of(context: str, text: str) -> str | None:
    """Return the language's words for text that comes from data, or None if it has none."""
    key = f"{context}\x04{text}"  # this is how a catalogue holds a context
    found = current_language().translations.gettext(key)
    return None if found == key else found


def say(words: Message | Several | Refusal | str) -> str:
    """Put what the core has said into the language in use. Text is returned as it is."""
    match words:
        case Refusal(args=(Message() as reason,)):
            return say(reason)
        case Message(template, facts, ""):
            return _filled(current_language().translations.gettext(template), dict(facts))
        case Message(singular, {"count": int(count)}, plural):
            return _filled(
                current_language().translations.ngettext(singular, plural, count), dict(words.facts)
            )
        case Several(things, are_alternatives):
            return either(things) if are_alternatives else listed(things)
    return str(words)


def say_why(refusal: Message | Refusal | str) -> str:
    """Write a refusal's reason as a sentence of its own.

    Reasons are written as clauses, since a command prints them after the place of the fault.
    """
    clause = say(refusal)
    return clause[:1].upper() + clause[1:] + ("" if not clause or clause[-1] in ".?!" else ".")


def listed(things: Iterable[object]) -> str:
    """Write a list such as "Anna, Ben and Carla"."""
    return current_language().write_list([str(_said(each)) for each in things])


def either(things: Iterable[object]) -> str:
    """Write a list such as "4, 6 or 9"."""
    *most, last = (str(_said(each)) for each in things)
    return tr("{others} or {last}", others=", ".join(most), last=last) if most else last


def date_text(when: date, style: DateStyle) -> str:
    return current_language().write_date(when, style)


def decimal(number: float, places: int = 1) -> str:
    """Write a number to so many places, with its thousands marked and a real minus sign."""
    return current_language().write_decimal(number, places).replace("-", "−")


def _filled(template: str, facts: dict[str, object]) -> str:
    return template.format_map({key: _said(fact) for key, fact in facts.items()}) if facts else template


def _said(fact: object) -> object:
    return say(fact) if isinstance(fact, Message | Several | Refusal) else fact
