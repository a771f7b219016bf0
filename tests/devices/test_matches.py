"""Whole matches at stand-in boards that repeat themselves, reset and drop the link."""

import random
from queue import SimpleQueue

import pytest

from golfdesk.core.darts.board import BEDS, MISS, OUTER_BULL
from golfdesk.core.darts.moves import Throw
from golfdesk.core.darts.skill import middle_of
from golfdesk.devices.events import Clear, Hit, State, Status
from golfdesk.devices.link import Link, Maker
from golfdesk.devices.scorer import Scorer
from golfdesk.session.session import Session
from scripts.stand_ins.autodarts import StandInAutodarts
from tests.support import start


class Night:
    """The players keep their own card, by the rules alone, to set beside the session's."""

    def __init__(self, seed):
        self.chance, self.events = random.Random(seed), SimpleQueue()
        self.session, self.card = Session(start("Anna", "Ben", holes=9)), start("Anna", "Ben", holes=9)
        self.scorer = Scorer(self.session)

    def wait_for(self, wanted):
        while True:
            self.scorer.hear(event := self.events.get(timeout=60))
            if event == wanted or type(event) is wanted:
                return

    def happens(self, odds):
        return self.chance.random() < odds

    def next_dart(self):
        return OUTER_BULL if self.happens(0.3) else self.chance.choice(BEDS)

    def miss_the_board(self):
        self.session.submit(Throw(MISS))
        return self.card.play(Throw(MISS)).outcome.ends_turn

    def assert_all_is_recorded(self):
        thrown, recorded = (
            [(step.before.up.name, step.move.dart) for step in game.played]
            for game in (self.card, self.session.game)
        )
        assert (recorded, self.session.game.state.finished) == (thrown, True)


@pytest.mark.parametrize("seed", range(6))
def test_at_an_autodarts_board(seed, monkeypatch):
    monkeypatch.setattr("golfdesk.devices.runner.FIRST_WAIT", 0.01)
    night, in_board = Night(seed), 0

    def throw(dart):
        nonlocal in_board
        in_board += 1
        is_down = night.happens(0.08)
        if is_down:
            board.is_reachable = False
            board.drop_link()
        board.throw(dart, middle_of(dart))
        board.is_reachable = True
        night.wait_for(Hit)

    def pull():
        nonlocal in_board
        if in_board and night.happens(0.15):
            board.reset()
            night.wait_for(Clear)
        board.pull()
        night.wait_for(Status(State.TAKEOUT))
        night.wait_for(Status(State.READY))
        in_board = 0

    with StandInAutodarts(new_shape=bool(seed % 2)) as board:
        link = Link(Maker.AUTODARTS, board.address, night.events.put)
        night.wait_for(Status(State.READY))
        while not night.card.state.finished:
            if night.happens(0.08):
                is_over = night.miss_the_board()
            else:
                throw(dart := night.next_dart())
                is_over = night.card.play(Throw(dart)).outcome.ends_turn
            if night.happens(0.3):
                board.repeat()
            if is_over and 0 < in_board < 3 and night.happens(0.4):  # a spare dart, for fun
                throw(night.next_dart())
            if is_over or night.happens(0.1):
                pull()
        link.close()
    night.assert_all_is_recorded()
