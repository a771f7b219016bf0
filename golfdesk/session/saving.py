"""Keeps a game's row in step with it."""

import time

from golfdesk.core.game import AnyGame
from golfdesk.store.database.saved_games import SavedGame, SavedGames, progress_columns
from golfdesk.store.formats import records
from golfdesk.store.results.final_scores import FinalScores


class Saving:
    def __init__(self, saved_games: SavedGames, row: SavedGame, game: AnyGame) -> None:
        self._saved_games, self._row, self._game = saved_games, row, game
        self.is_public = False  # so that its rounds are vetted
        self._written_steps = game.steps[: len(row.moves)]
        self._written_state = game.state if row.id else None

    def rewrite(self, setup: str) -> None:
        """The next save writes the whole game again."""
        self._row.setup, self._written_steps = setup, []

    def save(self) -> None:
        game, row = self._game, self._row
        same = min(len(game.steps), len(self._written_steps))
        while same and game.steps[same - 1] is not self._written_steps[same - 1]:
            same -= 1
        row.moves[same:] = [records.move_text(game, step.move) for step in game.steps[same:]]
        row.moves_on_disk = min(row.moves_on_disk, same)
        self._written_steps = game.steps.copy()
        row.cursor = game.cursor
        row.finished = game.state.finished and records.FORMATS[game.start.kind].has_scores
        row.title, row.progress = progress_columns(game.state.progress())
        if not row.finished:
            row.write_scores = None
        elif game.state is not self._written_state:
            final = FinalScores.of(game, time.time(), off_record=row.off_record)
            row.write_scores = (final.vetted(game) if self.is_public else final).write
        self._written_state = game.state
        self._saved_games.save(row)
