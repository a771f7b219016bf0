"""A game being played, kept in step with its row in the library."""

import time
from typing import Self

from golfdesk.core.game import AnyGame
from golfdesk.store import records
from golfdesk.store.files import BadFile
from golfdesk.store.final_scores import FinalScores
from golfdesk.store.library import Library, SavedGame

_SOURCE = "The saved game"


class Sitting:
    def __init__(self, library: Library, game: AnyGame, saved: SavedGame) -> None:
        self.game = game
        self._library = library
        self._saved = saved
        self._written_steps = game.steps[: len(saved.moves)]
        self._written_state = game.state if saved.id else None

    @classmethod
    def begin(cls, library: Library, game: AnyGame, *, confirm: bool, off_record: bool = False) -> Self:
        sitting = cls(
            library, game, SavedGame(setup=records.setup_text(game), confirm=confirm, off_record=off_record)
        )
        sitting.commit()
        return sitting

    @classmethod
    def resume(cls, library: Library, saved: SavedGame) -> Self:
        if not library.load(saved):
            raise BadFile(_SOURCE, ["it is no longer there"])
        table = records.parse_json(saved.setup, _SOURCE)
        moves = [records.parse_json(move, _SOURCE) for move in saved.moves]
        if not isinstance(table, dict) or not 0 <= saved.cursor <= len(moves):
            raise BadFile(_SOURCE, ["it is damaged"])
        game = records.read_record(table | {"moves": moves}, _SOURCE)
        game.cursor = saved.cursor
        return cls(library, game, saved)

    @property
    def confirm(self) -> bool:
        """Whether Confirmation Mode is on."""
        return self._saved.confirm

    def set_confirm(self, on: bool) -> None:
        self._saved.confirm = on
        self.commit()

    @property
    def off_record(self) -> bool:
        """Whether it has had help: a second try at a dart, a use of hidden cards, or moves from a file."""
        return self._saved.off_record

    def take_off_record(self) -> None:
        self._saved.off_record = True
        self.commit()

    def keep_at_table(self) -> None:
        if not self._saved.at_table:
            self._saved.at_table = True
            self.commit()

    def wind_to(self, cursor: int) -> None:
        self.game.cursor = cursor
        self.commit()

    def commit(self) -> None:
        """Store the game as it now stands. Call this before showing a change."""
        game, saved = self.game, self._saved
        same = min(len(game.steps), len(self._written_steps))
        while same and game.steps[same - 1] is not self._written_steps[same - 1]:
            same -= 1
        saved.moves[same:] = [records.move_text(game, step.move) for step in game.steps[same:]]
        saved.moves_on_disk = min(saved.moves_on_disk, same)
        self._written_steps = game.steps.copy()

        saved.cursor = game.cursor
        saved.title = ", ".join(row.name for row in game.state.scorecard().rows if not row.left)
        saved.progress = game.state.progress()
        saved.finished = game.state.finished
        if not saved.finished:
            saved.write_scores = None
        elif game.state is not self._written_state:
            saved.write_scores = FinalScores.of(game, time.time(), off_record=saved.off_record).write
        self._written_state = game.state
        self._library.save(saved)
