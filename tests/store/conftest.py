import pytest

from golfdesk.session.session import Session
from golfdesk.store.database.database import Database
from golfdesk.store.database.saved_games import SavedGames
from golfdesk.store.results.queries import Results
from tests.support import start


class Copy:
    """One running golfdesk."""

    def __init__(self, folder):
        self.notices = []
        self.database = Database(folder, self.notices.append)
        self.saved_games = SavedGames(self.database)
        self.results = Results(self.database)

    def begin(self, *names, **options):
        return self.store(start(*names, **options))

    def store(self, game, **options):
        return Session.begin(self.saved_games, game, confirm=False, **options)

    def resume(self, place=0):
        return Session.resume(self.saved_games, self.saved_games.unfinished()[place])

    def titles(self):
        return [game.title for game in self.saved_games.unfinished()]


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
