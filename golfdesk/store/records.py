"""Game records: a setup and its moves, as JSON. The database holds the same text."""

import json
from collections import Counter
from pathlib import Path
from typing import Any, Literal

from golfdesk.core.darts.course import Course
from golfdesk.core.darts.moves import Move
from golfdesk.core.darts.rules import DartsGame, new_game
from golfdesk.core.errors import IllegalMove, UnreadableMove
from golfdesk.core.words import quoted
from golfdesk.store import darts_format
from golfdesk.store.courses import load_course
from golfdesk.store.fields import FORMAT_VERSION, open_document
from golfdesk.store.files import BadFile, read_text, syntax_hint, write_text

MAX_MEGABYTES = 5
MAX_MOVES = 50_000


def load_record(path: Path) -> DartsGame:
    return read_record(parse_json(read_text(path, MAX_MEGABYTES), path), path, folder=path.parent)


def load_document(path: Path) -> DartsGame | Course:
    """A record or a course. Where the file's name does not say which, only a record opens with a brace."""
    suffix = path.suffix.lower()
    if suffix == ".json" or (suffix != ".toml" and read_text(path, MAX_MEGABYTES).lstrip().startswith("{")):
        return load_record(path)
    return load_course(path)


def parse_json(text: str, source: Path | str) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        table = dict(pairs)
        if len(table) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise BadFile(source, [f"the key {quoted(key)} is given twice"])
        return table

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        hint = syntax_hint(text.split("\n")[error.lineno - 1])
        fault = f"line {error.lineno}, column {error.colno}: not valid JSON: {error.msg}{hint}"
    except (RecursionError, ValueError):
        fault = "not valid JSON: brackets nest too deep, or a number is too long"
    raise BadFile(source, [fault])


def read_record(table: object, source: Path | str, folder: Path | None = None) -> DartsGame:
    """Play a record through. `folder` is where a course that it names is looked for."""
    faults: list[str] = []
    if isinstance(table, dict) and isinstance(kind := table.get("game"), str) and kind != "darts":
        raise BadFile(source, [f'game must be "darts", not {quoted(kind)}'])
    fields = open_document(table, ("format", "game", *darts_format.SETUP_KEYS, "moves"), faults)
    if fields is None:
        raise BadFile(source, faults)
    fields.take("game", Literal["darts"], '"darts"')
    moves = fields.take("moves", list, 'a list, like ["T6", "25"]', [])
    if len(moves) > MAX_MOVES:
        raise BadFile(source, [f"{len(moves):,} moves is over the limit of {MAX_MOVES:,}"])
    setup = darts_format.read_setup(fields, faults, folder)
    if setup is None:
        raise BadFile(source, faults)

    game = new_game(setup)
    for number, entry in enumerate(moves, 1):
        try:
            game.play(darts_format.read_move(entry))
        except (UnreadableMove, IllegalMove) as error:
            raise BadFile(source, [f"move {number}: {error}"]) from None
    return game


def setup_text(game: DartsGame) -> str:
    """A record with no moves."""
    return _dumps(_setup_table(game))


def move_text(move: Move) -> str:
    return _dumps(darts_format.write_move(move))


def record_text(game: DartsGame) -> str:
    """With a line to each key and each move, for people to read and edit."""
    keys = "".join(f'  "{key}": {_dumps(value)},\n' for key, value in _setup_table(game).items())
    moves = ",".join(f"\n    {move_text(step.move)}" for step in game.played)
    return f'{{\n{keys}  "moves": [{moves}\n  ]\n}}\n'


def save_record(game: DartsGame, path: Path) -> None:
    write_text(path, record_text(game))


def _setup_table(game: DartsGame) -> dict[str, Any]:
    return {"format": FORMAT_VERSION, "game": "darts", **darts_format.write_setup(game.start.setup)}


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
