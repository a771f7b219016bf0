"""A daily course is known by its name, so one that has been printed and opened again is still that day's."""

import re
from contextlib import suppress
from datetime import date


def day_of(course_name: str) -> date | None:
    with suppress(ValueError):
        if named := re.fullmatch(r"Daily ([0-9]{4}-[0-9]{2}-[0-9]{2})", course_name):
            return date.fromisoformat(named[1])
    return None
