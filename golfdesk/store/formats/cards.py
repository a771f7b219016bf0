"""The keys and moves of a Card Golf record, and of a scorepad's."""

from pathlib import Path
from typing import Any

from golfdesk.core.cards import scorepad
from golfdesk.core.cards.history import finished_holes
from golfdesk.core.cards.house import Rules, read_rules
from golfdesk.core.cards.match import Level, Player, Setup
from golfdesk.core.cards.moves import parse_move
from golfdesk.core.cards.rules import CardsGame, new_game
from golfdesk.core.cards.standings import USUAL_HOLES
from golfdesk.core.errors import UnreadableMove
from golfdesk.store.fields import Fields
from golfdesk.store.formats.game_format import GameFormat, read_players

_SETUP_KEYS = ("players", "cards", "holes", "rules")


def _begin_cards(fields: Fields, _folder: Path | None) -> CardsGame | None:
    players = tuple(
        Player(name, options.choose("computer", Level, None))
        for name, options in read_players(fields, ("computer",))
    )
    rules, holes = _read_game(fields)
    return new_game(Setup(players, rules, holes)) if fields.sound else None


def _begin_pad(fields: Fields, _folder: Path | None) -> scorepad.PadGame | None:
    names = tuple(name for name, _ in read_players(fields))
    rules, holes = _read_game(fields)
    return scorepad.new_pad(scorepad.Setup(names, rules, holes)) if fields.sound else None


def _read_game(fields: Fields) -> tuple[Rules, int]:
    size = fields.take("cards", int, "4, 6 or 9", Rules.size)
    holes = fields.take("holes", int, "a whole number", USUAL_HOLES)
    given = fields.take("rules", dict, 'keys and values, like {"block": true}', {})
    return read_rules(size, given if fields.sound else {}), holes


def _text(entry: object) -> str:
    if not isinstance(entry, str):
        raise UnreadableMove("a move must be text in quotes")
    return entry


def _write_cards(setup: Setup) -> dict[str, Any]:
    players = [{"name": p.name, "computer": p.computer} if p.computer else p.name for p in setup.players]
    return {"players": players, **_write_game(setup)}


def _write_game(setup: Setup | scorepad.Setup) -> dict[str, Any]:
    return {"cards": setup.rules.size, "holes": setup.holes, "rules": setup.rules.changes}


def _terms(setup: Setup | scorepad.Setup) -> dict[str, Any]:
    terms = _write_game(setup)
    if setup.rules.has_last_turns == Rules(setup.rules.size).has_last_turns:
        terms["rules"].pop("ending", None)  # the usual one, spelt out
    return terms


def _whole_rounds(game: CardsGame) -> set[tuple[int, int]]:
    match = game.state
    people = {(0, seat) for seat, player in enumerate(match.players) if player.computer is None}
    return people if match.holes == match.setup.holes else set()


def _whole_pad_rounds(game: scorepad.PadGame) -> set[tuple[int, int]]:
    pad = game.state
    return (
        {(0, seat) for seat in range(len(pad.setup.names))} if len(pad.entries) == pad.setup.holes else set()
    )


CARDS = GameFormat(
    _SETUP_KEYS,
    _begin_cards,
    lambda entry: parse_move(_text(entry)),
    _write_cards,
    _terms,
    _whole_rounds,
    exported_steps=finished_holes,
)
SCOREPAD = GameFormat(
    _SETUP_KEYS,
    _begin_pad,
    lambda entry: scorepad.parse_move(_text(entry)),
    lambda setup: {"players": setup.names, **_write_game(setup)},
    _terms,
    _whole_pad_rounds,
)
