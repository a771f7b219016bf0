"""Brings each translation in resources/languages up to date with the source, and compiles it.

usage: messages [CODE]...

It lists what is still to be translated. A code that has no translation yet, such as fr, starts one.
"""

import sys
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from golfdesk.core.darts.design.new_course import NAME_WORDS, layouts_by_noun
from golfdesk.core.darts.design.set_pieces import IDEAS
from golfdesk.core.darts.solo.tour import TOUR
from golfdesk.store.courses.catalogue import bundled_courses
from golfdesk.wording.names import A_FRIENDS_COURSE, Named

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = ROOT / "resources" / "languages"
# For each function, which of its arguments are templates, and which is a context.
KEYWORDS = {
    "tr": (1,),
    "tr_plural": (1, 2),
    "tr_as": ((1, "c"), 2),
    "message": (1,),
    "plural_message": (1, 2),
}
_SOURCES = [("golfdesk/**.py", "python"), ("resources/phones/*.html", "jinja2")]
_NAMES_ARE_LISTED_UNDER = "golfdesk/wording/names"


class _Translation(Catalog):
    """Babel's own header has dates and stand-in addresses, which would only make noise."""

    @property  # type: ignore[misc]  # nothing sets it
    def mime_headers(self) -> list[tuple[str, str]]:
        wanted = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")
        return [(name, value) for name, value in super().mime_headers if name in wanted]


@cache
def _found() -> list[tuple[str, int, str | tuple[str, ...], list[str], str | None]]:
    return list(extract_from_dir(ROOT, _SOURCES, keywords=KEYWORDS, comment_tags=["Translators:"]))


def given_names() -> dict[Named, list[str]]:
    """Return the names that golfdesk gives, and the words from which it makes more."""
    courses = bundled_courses().values()
    return {
        Named.COURSE: [*(course.name for course in courses), A_FRIENDS_COURSE],
        Named.HOLE: [hole.name for course in courses for hole in course.holes],
        Named.EVENT: [event.name for event in TOUR],
        Named.COURSE_FIRST: [word for firsts, _ in NAME_WORDS.values() for word in firsts],
        Named.COURSE_LAST: [word for _, lasts in NAME_WORDS.values() for word in lasts],
        Named.HOLE_OWNER: [owner for idea in IDEAS for owner in idea.owners],
        Named.HOLE_NOUN: list(layouts_by_noun()),
    }


def collect(code: str = "en") -> Catalog:
    """Return every message in the source, with none translated."""
    catalogue = _Translation(locale=code, fuzzy=False, header_comment=f"# golfdesk in {code}.")
    for file, line, template, comments, context in _found():
        place = Path(file).as_posix(), line
        catalogue.add(template, locations=[place], auto_comments=comments, context=context)
    names = ((context, name) for context, names in given_names().items() for name in names)
    for order, (context, name) in enumerate(names):
        catalogue.add(name, locations=[(_NAMES_ARE_LISTED_UNDER, order)], context=context.value)
    return catalogue


def translation(code: str) -> Catalog:
    """Return every message in the source, with whatever the language's .po file has for it."""
    catalogue, path = collect(code), LANGUAGES / f"{code}.po"
    if path.exists():
        written = read_po(BytesIO(path.read_bytes()), abort_invalid=True)
        catalogue.header_comment = written.header_comment
        for entry in filter(lambda entry: entry.id, catalogue):
            if (old := written.get(entry.id, entry.context)) and old.id == entry.id and not old.fuzzy:
                entry.string, entry.user_comments = old.string, old.user_comments
    return catalogue


def faults(catalogue: Catalog) -> Iterator[str]:
    """Say which messages have no translation, or one whose placeholders are not the English one's."""
    for entry in filter(lambda entry: entry.id, catalogue):
        if fault := _fault_in(entry):
            yield f"{entry.locations[0][0]}: {entry.id!r} {fault}"


def _fault_in(entry: Message) -> str:
    english, translated = _forms(entry.id), _forms(entry.string or "")
    if not all(translated):
        return "is not translated"
    # One thing may be counted by a word, as in "a stroke", so only the last form must have the count.
    optional = {("count", "", None)} if entry.pluralizable else set()
    try:
        wanted, found = _placeholders(english[-1]), [_placeholders(form) for form in translated]
    except ValueError:
        return "has a stray brace"
    if wanted <= found[-1] and all(each | optional == wanted | optional for each in found):
        return ""
    return "has other placeholders in its translation"


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _placeholders(template: str) -> set[tuple[str, str | None, str | None]]:
    return {(name, spec, how) for _, name, spec, how in Formatter().parse(template) if name is not None}


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def main(*codes: str) -> int:
    LANGUAGES.mkdir(exist_ok=True)
    status = 0
    for code in codes or sorted(path.stem for path in LANGUAGES.glob("*.po")):
        catalogue = translation(code)
        with (LANGUAGES / f"{code}.po").open("wb") as file:
            write_po(file, catalogue, width=0, sort_by_file=True, include_lineno=False)
        (LANGUAGES / f"{code}.mo").write_bytes(compiled(catalogue))
        found = list(faults(catalogue))
        print(*found, f"{code}: {len(found):,} of {len(catalogue):,} messages need work", sep="\n")
        status |= bool(found)
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
