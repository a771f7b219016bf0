import pytest

from golfdesk.store.archive import Archive
from golfdesk.store.database import Database
from golfdesk.store.library import Library
from golfdesk.store.sitting import Sitting
from tests.support import start


class Copy:
    """One running golfdesk."""

    def __init__(self, folder):
        self.notices = []
        self.database = Database(folder, self.notices.append)
        self.library = Library(self.database)
        self.archive = Archive(self.database)

    def begin(self, *names, **options):
        return self.store(start(*names, **options))

    def store(self, game, **options):
        return Sitting.begin(self.library, game, confirm=False, **options)

    def resume(self, place=0):
        return Sitting.resume(self.library, self.library.unfinished()[place])

    def titles(self):
        return [game.title for game in self.library.unfinished()]


@pytest.fixture
def launch(data_folder):
    copies = []

    def launch(folder=data_folder):
        copies.append(Copy(folder))
        return copies[-1]

    yield launch
    for copy in copies:
        copy.database.close()


@pytest.fixture
def desk(launch):
    return launch()
