"""What `golfdesk replay` prints."""

import json
from typing import Any

from golfdesk.cli.columns import in_columns
from golfdesk.core.darts.match import Match
from golfdesk.core.darts.rules import DartsGame
from golfdesk.core.game import AnyGame, GameState
from golfdesk.core.scorecard import Scorecard
from golfdesk.core.words import against_par, in_reading_order
from golfdesk.store.courses.format import write_point
from golfdesk.store.formats.records import FORMATS


def as_json(game: AnyGame) -> str:
    state, card = game.state, game.state.scorecard()
    report = {
        "finished": state.finished,
        "winners": [card.rows[seat].name for seat in state.result().winners] if state.finished else [],
        "to_play": None if card.to_play is None else card.rows[card.to_play].name,
    }
    if isinstance(state, Match):
        return json.dumps(report | _legs_and_shots(game))
    return json.dumps(report | {"scores": {row.name: row.scores for row in card.rows}})


def as_text(game: AnyGame) -> str:
    state = game.state
    blocks = [state.setup.course.name] if isinstance(state, Match) else []
    for number, card in enumerate(state.leg_cards(), 1):
        blocks.append(
            (f"Leg {number}\n" if card.counts_legs else "") + _table(card, FORMATS[state.kind].handicap)
        )
    return in_reading_order("\n\n".join([*blocks, _standing(state)]))


def _legs_and_shots(game: DartsGame) -> dict[str, Any]:
    match = game.state
    legs = [(leg.scores, match.names[leg.winner]) for leg in match.legs]
    under_way = [] if match.finished else [(tuple(seat.scores for seat in match.seats), None)]
    return {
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


def _standing(state: GameState) -> str:
    if state.finished:
        result = state.result()
        return f"{result.headline}. {result.reason}"
    card = state.scorecard()
    due = (
        "the cards are to be shuffled" if card.to_play is None else f"{card.rows[card.to_play].name} to play"
    )
    return f"{state.progress()}: {due}."


def _table(card: Scorecard, handicap: str) -> str:
    lines = [["Hole", *map(str, range(1, card.holes + 1)), "Total", "To par", "Legs"]]
    if card.pars:
        lines.append(["Par", *map(str, card.pars), str(sum(card.pars)), "", ""])
    for row in card.rows:
        name = " ".join([row.name, *(f"({note})" for note in row.notes(handicap))])
        scores = ["-" if score is None else str(score) for score in row.scores]
        scores += "-" * (card.holes - len(scores))
        lines.append(
            [name, *scores, str(row.total), against_par(card.to_par(row), minus="-"), str(row.legs_won)]
        )
    lines = [line[: card.holes + 2 + bool(card.pars) + card.counts_legs] for line in lines]
    return in_columns(lines)
