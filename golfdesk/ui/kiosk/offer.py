"""What staff have chosen to offer customers."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from golfdesk.core.word_filter import word_filter
from golfdesk.store.database.database import Database
from golfdesk.store.settings.venue import stored_venue

if TYPE_CHECKING:
    from golfdesk.store.courses.catalogue import Catalogue


class Offer:
    def __init__(self, database: Database, data_folder: Path) -> None:
        self._database, self._data_folder = database, data_folder
        self.read_again()

    def read_again(self) -> None:
        self.venue = stored_venue(self._database)

    def includes(self, kind: str) -> bool:
        return kind not in self.venue.current.games_withheld

    def hides(self) -> Callable[[str], bool]:
        return word_filter(self.venue.current.hidden_words)

    def all_courses(self, *, wait: bool = True) -> "Catalogue":
        from golfdesk.store.courses.catalogue import catalogue

        return catalogue(self._data_folder, wait=wait)

    def courses(self) -> "Catalogue":
        """It waits for files to be checked only if it has nothing else to offer."""
        withheld = self.venue.current.courses_withheld
        for wait in (False, True):
            found = self.all_courses(wait=wait)
            if offered := [course for course in found.courses if course.name not in withheld]:
                break
        return replace(found, courses=offered or found.courses[:1], rejects=[])
