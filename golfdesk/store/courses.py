"""Course files: the bundled ones, and those in the user's folder."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from golfdesk.core.darts.course import Course
from golfdesk.core.names import name_key
from golfdesk.store.course_format import read_course
from golfdesk.store.files import BadFile, read_text, syntax_hint
from golfdesk.store.paths import bundled

STANDARD = "standard"
BUNDLED = (STANDARD, "half-pint", "ricochet")
MAX_MEGABYTES = 1


@dataclass(frozen=True)
class Catalogue:
    courses: list[Course]
    rejects: list[BadFile]
    files: dict[Path, Course] = field(default_factory=dict)  # the user's own


def load_course(path: Path) -> Course:
    return parse_course(read_text(path, MAX_MEGABYTES), path)


def parse_course(text: str, path: Path | str) -> Course:
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(path, [_syntax_fault(str(error), text.split("\n"))]) from None
    except (RecursionError, ValueError):
        raise BadFile(path, ["not valid TOML: brackets nest too deep, or a number is too long"]) from None
    faults: list[str] = []
    if (course := read_course(table, faults)) is None:
        raise BadFile(path, faults)
    return course


def _syntax_fault(message: str, lines: list[str]) -> str:
    # Before Python 3.14, tomllib gives the place only as part of its message.
    place = re.search(r"line (\d+), column \d+(?=\)$)", message)
    number = int(place[1]) if place else len(lines)
    cause = message.rpartition(" (at ")[0]
    where = place[0] if place else f"line {number}, at the end"
    return f"{where}: not valid TOML: {cause}{syntax_hint(lines[number - 1])}"


@cache
def bundled_courses() -> dict[str, Course]:
    """By file name."""
    return {stem: load_course(bundled_file(stem)) for stem in BUNDLED}


def bundled_file(stem: str) -> Path:
    return bundled("courses", f"{stem}.toml")


def find_bundled(name: str) -> Course | None:
    for stem, course in bundled_courses().items():
        if name_key(name) in (stem, f"{stem}.toml", name_key(course.name)):
            return course
    return None


def is_bundled(path: Path) -> bool:
    """As it would be if the data folder were a checkout."""
    return path.stem in BUNDLED and path.resolve() == bundled_file(path.stem).resolve()


def user_courses_folder(data_folder: Path) -> Path:
    return data_folder / "courses"


def catalogue(data_folder: Path) -> Catalogue:
    found = Catalogue(list(bundled_courses().values()), [])
    folder = user_courses_folder(data_folder)
    try:
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        found.rejects.append(BadFile(folder, [f"cannot be read: {error.strerror}"]))
        return found
    for path in paths:
        # macOS leaves a hidden ._name.toml beside each file that it copies to a stick.
        if path.suffix.lower() == ".toml" and not path.name.startswith(".") and not is_bundled(path):
            try:
                found.files[path] = load_course(path)
                found.courses.append(found.files[path])
            except BadFile as reject:
                found.rejects.append(reject)
    return found
