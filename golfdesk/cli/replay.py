"""What `golfdesk replay` prints."""

import json
import unicodedata

from golfdesk.core.darts.match import Match
from golfdesk.core.darts.rules import DartsGame
from golfdesk.core.scorecard import Scorecard
from golfdesk.store.course_format import write_point


def as_json(game: DartsGame) -> str:
    match = game.state
    legs = [(leg.scores, match.names[leg.winner]) for leg in match.legs]
    under_way = [] if match.finished else [(tuple(seat.scores for seat in match.seats), None)]
    return json.dumps(
        {
            "finished": match.finished,
            "winners": [] if match.winner is None else [match.names[match.winner]],
            "to_play": None if match.finished else match.up.name,
            "legs": [
                {"scores": dict(zip(match.names, scores, strict=False)), "winner": winner}
                for scores, winner in [*legs, *under_way]
            ],
            "shots": [
                {
                    "player": step.before.up.name,
                    "dart": str(step.move),
                    "ball": write_point(shot.ball.position),
                    "lie": shot.ball.lie,
                }
                for step in game.played
                if (shot := step.outcome.shot)
            ],
        }
    )


def as_text(game: DartsGame) -> str:
    match = game.state
    blocks = [match.setup.course.name]
    for number, card in enumerate(match.leg_cards(), 1):
        heading = f"Leg {number}\n" if match.setup.best_of > 1 else ""
        blocks.append(heading + _table(card))
    return "\n\n".join([*blocks, _standing(match)])


def _standing(match: Match) -> str:
    if match.finished:
        result = match.result()
        return f"{result.headline}. {result.reason}"
    return f"{match.progress()}: {match.up.name} to play."


def _table(card: Scorecard) -> str:
    holes = len(card.pars)
    lines = [
        ["Hole", *map(str, range(1, holes + 1)), "Total", "To par", "Legs"],
        ["Par", *map(str, card.pars), str(sum(card.pars)), "", ""],
    ]
    for row in card.rows:
        name = f"{row.name} (left)" if row.left else row.name
        scores = [*map(str, row.scores), *"-" * (holes - len(row.scores))]
        lines.append([name, *scores, str(row.total), card.to_par(row), str(row.legs_won)])
    if not card.counts_legs:
        lines = [line[:-1] for line in lines]
    name_width, *widths = (max(map(_width, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "  ".join([name + " " * (name_width - _width(name)), *map(str.rjust, cells, widths)]).rstrip()
        for name, *cells in lines
    )


def _width(text: str) -> int:
    """In terminal columns."""
    return sum(
        0 if unicodedata.combining(letter) else 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
    )
