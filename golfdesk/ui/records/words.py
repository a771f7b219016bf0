"""What the records say."""

import json
from datetime import datetime
from typing import Any

from golfdesk.core.cards.house import read_rules
from golfdesk.core.game import AnyGame
from golfdesk.core.words import DOT, counted
from golfdesk.store.archive import Board
from golfdesk.store.records import terms_text
from golfdesk.ui.cards.rule_words import changes_in_words


def game_of(board: Board) -> str:
    return "darts" if board.terms["game"] == "darts" else "cards"


def title(board: Board) -> str:
    terms = board.terms
    what = terms["course"] if game_of(board) == "darts" else f"{terms['cards']}-card golf"
    return f"{what}, {counted(terms['holes'], 'hole')}"


def conditions(board: Board) -> str:
    return DOT.join(
        [*_way_of_playing(board.terms), *[f"course version {board.version}"] * bool(board.version)]
    )


def describe(board: Board) -> str:
    return f"{title(board)}{DOT}{conditions(board)}"


def describe_game(game: AnyGame) -> str:
    return describe(Board(0, json.loads(terms_text(game))))


def against_par(strokes: float, places: int = 0) -> str:
    return f"{strokes:+.{places}f}".replace("-", "−") if round(strokes, places) else "E"


def day(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    return f"{moment.day} {moment:%b %Y}"


def hour(timestamp: float) -> str:
    return f"{datetime.fromtimestamp(timestamp):%H:%M}"


def moment(timestamp: float) -> str:
    return f"{day(timestamp)}, {hour(timestamp)}"


def _way_of_playing(terms: dict[str, Any]) -> list[str]:
    if terms["game"] == "darts":
        return [f"On screen, {terms['on_screen']}" if terms["on_screen"] else "Real dartboard"]
    pack = "Real cards" if terms["game"] == "scorepad" else "On screen"
    return [pack, changes_in_words(read_rules(terms["cards"], terms["rules"])) or "no house rules"]
