"""Whatever order things happen in, all that is derived agrees with the games and staff's decisions."""

import random
import shutil
import sqlite3
import tempfile
from contextlib import ExitStack, suppress
from copy import deepcopy
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import takewhile
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import Phase, event, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from golfdesk.core.competitions.rules import Add, Clear, Replace, Result, Void, Withdraw
from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.moves import EndTurn, Join, JoinTeam, SitOut, Throw, parse_move
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game
from golfdesk.core.darts.solo.lone_round import NoWholeRound, lone_round, seats_with_a_round
from golfdesk.core.errors import BadSetup, IllegalMove, Refusal
from golfdesk.core.trophies import DartsFeat
from golfdesk.session.organiser import Organiser
from golfdesk.session.queue import Queue
from golfdesk.session.session import Session
from golfdesk.session.turn_keeper import LAST_LOOK, MOST_OVERTIME, TurnKeeper
from golfdesk.store.cache import Cache
from golfdesk.store.courses.format import write_course
from golfdesk.store.database import backups
from golfdesk.store.database.checking import look_for_damage
from golfdesk.store.database.database import Database
from golfdesk.store.database.ranking import Verdict
from golfdesk.store.database.restoring import Restore
from golfdesk.store.database.saved_games import SavedGames
from golfdesk.store.database.session_terms import SessionTerms
from golfdesk.store.formats.challenges import round_challenge
from golfdesk.store.formats.records import parse_json, read_record, read_saved, record_text
from golfdesk.store.results.achievements import Achievements, streak
from golfdesk.store.results.amendments import Amendments
from golfdesk.store.results.friends import Friends
from golfdesk.store.results.leaderboards import Round
from golfdesk.store.results.periods import Period, night_of
from golfdesk.store.results.prize_giving import PrizeGiving
from golfdesk.store.results.prizes import Prize
from golfdesk.store.results.queries import Results
from golfdesk.store.results.to_check import rounds_to_check
from golfdesk.store.settings.queue_file import QueueFile
from golfdesk.store.settings.sold_time import SoldTime
from golfdesk.store.settings.stored import Stored
from golfdesk.store.settings.venue import Venue
from golfdesk.table.darts.model import DartsModel
from scripts.bench.damage import mend_if_damaged
from tests.challenge_support import challenge_of
from tests.phones.support import Room
from tests.session.any_order.model import COUNTING, PRIZE_NIGHTS, Competition, Game, World, person
from tests.support import competition, field, start, trophies_of

HOLE = field(cup=(100, 0))  # a bull sinks from the tee
FLAT = Course("Flat", (HOLE,))
NAMES = ["Anna", "Ben", "Sam O'Neil", "SAM O’NEIL", "Carla", "Dev", "Eve"]
DRAWS = {"knockout": [(0, 3), (1, 2), (-1, -2)], "bye": [(1, 2), (0, -1)], "league": [(1, 2), (0, 2), (0, 1)]}
PAGE = 4096
GUESTS = Player("Player 7", members=(Player("Player 8"), Player("Player 9")))  # a team for latecomers to join
VENUE = Venue(
    prize_title="A ham",
    prize_course="Flat",
    prize_holes=1,
    prize_first=str(PRIZE_NIGHTS[0]),
    prize_last=str(PRIZE_NIGHTS[1]),
)

names, picks = st.sampled_from(NAMES), st.integers(0, 59)
scores = st.tuples(st.integers(1, 4), st.integers(1, 4))
at_a_table = precondition(lambda self: self.session)


class FillableDatabase(Database):
    is_full = False

    def write(self, work):
        def until_full(sql):
            result = work(sql)
            if self.is_full:
                raise sqlite3.OperationalError("database or disk is full")
            return result

        return super().write(until_full)


def picked(things, pick):
    things = list(things)
    return things[-1 - pick % len(things)]


def length_of_last_turn(steps):
    return len(list(takewhile(lambda step: step.before.turn == steps[-1].before.turn, steps[:-4:-1])))


class AnyOrder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.held = ExitStack()
        self.folder = Path(self.held.enter_context(tempfile.TemporaryDirectory()))
        self.now = datetime(2026, 3, 2, 20)
        self.held.enter_context(patch("time.time", lambda: self.now.timestamp()))
        self.held.enter_context(
            patch("golfdesk.store.results.prize_giving.datetime", SimpleNamespace(now=lambda: self.now))
        )
        self.world = World()  # as the players see it
        self.on_disk = self.world  # which falls behind while the disk is full
        self.backup = self.session = self.database = None
        self.switch_on()

    def teardown(self):
        self.database.close()
        self.held.close()

    def switch_on(self):
        was_full, self.notices = self.database and self.database.is_full, []
        if self.database:
            self.database.close()
        self.database, self.session = FillableDatabase(self.folder, self.notices.append), None
        self.database.is_full, self.saved_games = was_full, SavedGames(self.database)
        self.cache = Cache(self.folder)

    @initialize(kind=st.sampled_from(list(DRAWS)), ties=st.sampled_from(["countback", "play-off"]))
    def draw_a_competition(self, kind, ties):
        entrants = ["Anna", "Ben", "Sam O'Neil", "Carla"][: 4 if kind == "knockout" else 3]
        play = {"game": "darts", "holes": 1, "ties": ties, "course": write_course(Course("Flat", (HOLE,)))}
        form = "league" if kind == "league" else "knockout"
        organiser = Organiser.begin(self.saved_games, competition(entrants, kind=form, play=play))
        self.world.competitions[organiser.id] = Competition(list(map(person, entrants)), DRAWS[kind])

    # At the table.

    @rule(
        players=st.lists(st.sampled_from([*NAMES, "Player 1"]), min_size=1, max_size=2, unique_by=person),
        kind=st.sampled_from(["daily", "daily", "flat", "team", "tour"]),
        ties=st.sampled_from(["countback", "play-off", "shared"]),
        is_public=st.booleans(),
        then=st.none() | scores,
    )
    def begin(self, players, kind, ties, is_public, then):
        course = Course(f"Daily {self.now.date()}" if kind == "daily" else "Flat", (HOLE,))
        game = start(*([GUESTS] if kind == "team" else []), *players, course=course, holes=1, ties=ties)
        if kind == "tour":
            game = new_game(replace(game.start.setup, tour="low-tide", on_screen=Difficulty.EASY))
        self.sit_down(game, SessionTerms(is_public), Game(course.name, [], is_public, is_tour=kind == "tour"))
        if then:
            self.play_out(then)

    @rule(players=st.lists(names, min_size=1, max_size=2, unique_by=person), then=st.none() | scores)
    def begin_on_a_new_course(self, players, then):
        """It has the name and the hole of a kept course, whose leaderboard it must leave alone."""
        game = start(*players, course=Course("Flat", (HOLE,), is_new=True), holes=1)
        self.sit_down(game, SessionTerms(), Game("Flat", [], False, is_on_a_new_course=True))
        if then:
            self.play_out(then)

    def sit_down(self, game, terms, model):
        self.session = Session.begin(self.saved_games, game, terms, confirm=False)
        assert self.session.saved_as not in {*self.world.games, *self.world.competitions}
        self.world.games[self.session.saved_as] = replace(model, seats=list(map(person, game.state.names)))

    @at_a_table
    @rule(dart=st.sampled_from(["25", "miss"]))
    def throw(self, dart):
        if not self.session.game.state.finished:
            self.session.submit(parse_move(dart))
            self.watch()

    @at_a_table
    @rule(wanted=scores)
    def play_out(self, wanted):
        while not (match := self.session.game.state).finished:
            score = match.turn + 1 if match.play_off else wanted[match.turn % 2]
            self.throw("25" if match.up.strokes + 1 >= score else "miss")

    @at_a_table
    @rule(move=st.sampled_from(["sit out", "sit out", "finish"]))
    def give_up(self, move):
        if not self.session.why_not(parse_move(move)):
            assert not (move == "sit out" and self.session.terms.fixture)
            self.session.submit(parse_move(move))
            self.watch()

    @precondition(lambda self: self.session and not self.world.games[self.session.saved_as].day)
    @rule(name=names, how=st.sampled_from(["now", "later", "team"]))
    def come_late(self, name, how):
        move = JoinTeam(Player(name), GUESTS.name) if how == "team" else Join(Player(name), now=how == "now")
        if person(name) not in map(person, self.session.game.state.everyone):
            with suppress(IllegalMove):
                self.session.submit(move)
            self.watch()

    @precondition(lambda self: self.session and not self.database.is_full)
    @rule()
    def restart_an_event(self):
        match, key = self.session.game.state, self.session.saved_as
        if match.setup.tour and not self.world.games[key].scores:
            self.session.abandon()
            self.session = None
            del self.world.games[key]

    @at_a_table
    @rule(times=st.integers(1, 4), then=st.none() | scores)
    def undo(self, times, then):
        for _ in range(times):
            if self.session.can_undo:
                self.session.undo()
                self.watch()
        if then:
            self.play_out(then)

    @at_a_table
    @rule()
    def redo(self):
        while self.session.game.can_redo:
            self.session.redo()
            self.watch()

    @at_a_table
    @rule(pick=picks, dart=st.sampled_from(["25", "miss"]))
    def correct(self, pick, dart):
        if self.session.game.cursor:
            with suppress(IllegalMove):
                self.session.correct(picked(range(self.session.game.cursor), pick), parse_move(dart))
            self.watch()

    @at_a_table
    @rule(presses=st.lists(st.tuples(picks, st.sampled_from([1, 1, 2])), min_size=1, max_size=6))
    def use_a_phone(self, presses):
        """It presses what its page offers. A request that arrives twice does no more than it did once."""
        room = Room(DartsModel(self.session))
        phone = room.join()
        for pick, times in presses:
            offers = [each for each in phone.offers if each[0] not in "SDTI" or each == "S20"]
            if offers:
                press = picked(offers, pick)
                request = phone.request(press)
                if press == "undo" and self.session.result_stands:
                    assert "staff can change it" in request().refusal
                    continue
                assert not request().refusal
                played = self.session.game.played
                assert all(request().refusal for _ in range(times - 1))
                assert self.session.game.played == played
                room.model.start_afresh() if room.model.is_holding else None
                self.watch()
        room.link.end()

    @at_a_table
    @rule(is_for_time=st.booleans(), darts=st.lists(st.sampled_from(["25", "miss"]), max_size=3))
    def play_until_the_turn_is_over(self, is_for_time, darts):
        """A game that the queue or the time cuts short comes back as it was, and one that ends calls Ivy."""
        (folder := self.folder / "turns").mkdir()
        keeper = TurnKeeper(Queue(QueueFile(folder)), SoldTime(folder), lambda: is_for_time)
        keeper.seat(session := self.session)
        keeper.queue.join("Ivy", 2)
        for dart in darts:
            self.throw(dart)
        for _ in range(MOST_OVERTIME + LAST_LOOK):
            keeper.tick()
        is_over = session.game.state.finished or session.is_reopened
        assert keeper.must_put_aside == (is_for_time and not is_over)
        assert (keeper.queue.called is not None) == is_over
        keeper.clear()
        shutil.rmtree(folder)
        self.session = Session.resume(self.saved_games, self.saved_games.find(session.saved_as))
        assert (
            tuple(str(step.move) for step in self.session.game.played)
            == self.world.games[session.saved_as].moves
        )

    @at_a_table
    @rule(pick=picks, name=names)
    def put_a_name_right(self, pick, name):
        if allowed := [each for each in self.session.may_rename() if each not in GUESTS.everyone]:
            with suppress(BadSetup):
                self.session.rename(picked(allowed, pick), name)
            self.watch()

    def watch(self):
        """Copy into the model what was played.

        Of a game that has been won in public only the last turn can be taken back, and meanwhile its
        result stands. `leave_and_resume` checks that none of it can be, once the result has been left.
        """
        session, game = self.session, self.world.games[self.session.saved_as]
        if game.is_public and session.game.state.finished and game.moves_that_stand is None:
            game.moves_that_stand = session.game.cursor - length_of_last_turn(session.game.played)
        if game.moves_that_stand:
            assert session.game.cursor >= game.moves_that_stand
            assert not session.may_correct(game.moves_that_stand - 1)
        if session.is_reopened:
            return
        match, seats = session.game.state, list(map(person, session.game.state.names))
        game.tries = {seat: order for seat, order in game.tries.items() if game.seats[seat] == seats[seat]}
        game.seats, game.is_off_record = seats, session.off_record
        game.moves = tuple(str(step.move) for step in session.game.played)
        game.members = [person(each.name) for each in match.seats[0].player.members]
        round_ = [step for step in session.game.played if not step.before.play_off]
        played = {step.before.turn for step in round_ if step.outcome.shot or str(step.move) == "end"}
        sat_out = {step.before.turn for step in round_ if step.move == SitOut()}
        game.absent = set(range(len(seats))) - played | sat_out
        has_a_dart = any(isinstance(step.move, Throw | EndTurn) for step in session.game.steps)
        game.is_a_try |= bool(game.day) and has_a_dart
        if game.is_a_try:
            self.world.tries_begun += 1
            game.tries = dict.fromkeys(range(len(seats)), self.world.tries_begun) | game.tries
        game.scores = tuple(seat.scores[0] for seat in match.seats) if match.finished else None
        game.ranking = match.result().ranking if match.finished else ()
        if game.scores and game.scores != game.last_ending[0]:
            game.last_ending = game.scores, self.now.timestamp()
        self.world.follow_games()

    @precondition(lambda self: self.world.games)
    @rule(pick=picks, undo=st.integers(0, 2), then=st.none() | scores)
    def leave_and_resume(self, pick, undo, then):
        game = self.world.games[key := picked(self.world.games, pick)]
        self.session = Session.resume(self.saved_games, self.saved_games.find(key), self.session)
        assert tuple(str(step.move) for step in self.session.game.played) == game.moves
        assert list(map(person, self.session.game.state.names)) == game.seats
        assert self.session.terms.is_public == game.is_public
        assert (self.session.terms.friend and self.session.terms.friend.key) == game.against
        if game.fixture and game.scores:
            bracket, number = self.world.competitions[game.fixture[0]], game.fixture[1]
            stands = bracket.stands(number) and bracket.players(number) == set(game.fixture[2])
            assert self.session.can_undo == (not stands and not game.is_public)
        self.undo(undo, then)

    # Friends.

    @rule(name=names, score=st.integers(1, 4), pick=st.none() | picks, then=st.none() | scores)
    def paste_a_code(self, name, score, pick, then):
        """It may be a reply, a repeat or our own. The friend may have a player's name, and is not them."""
        sent = self.world.codes_sent
        answers = picked(sent, pick) if sent and pick is not None else ""
        challenge = challenge_of(name, score, course=FLAT, answers=answers)
        key = challenge.round.key
        if self.amend(lambda _: Friends(self.database).add(challenge)) and key not in sent:
            self.world.friends_rounds[key] = score, answers
        if then:
            game, terms = start("Anna", course=FLAT, holes=1), SessionTerms(friend=challenge.round)
            self.sit_down(game, terms, Game("Flat", [], is_public=False, against=key))
            self.play_out(then)

    @precondition(
        lambda self: self.session and self.session.game.state.finished and not self.database.is_full
    )
    @rule()
    def send_a_code(self):
        game = self.session.game
        if game.start.setup.course == FLAT and 0 in seats_with_a_round(game):
            with suppress(NoWholeRound):
                ours = round_challenge(lone_round(game, 0)).round
                Friends(self.database).note_as_ours(ours)
                self.world.friends_rounds.pop(ours.key, None)
                self.world.codes_sent[ours.key] = game.state.legs[0].scores[0][0]

    @precondition(lambda self: self.world.friends_rounds)
    @rule(pick=picks)
    def delete_a_friends_round(self, pick):
        key = picked(self.world.friends_rounds, pick)
        if self.amend(lambda _: Friends(self.database).delete(key)):
            del self.world.friends_rounds[key]

    # Competitions.

    def organiser(self):
        self.session = None
        [(key, model)] = self.world.competitions.items()
        return Organiser(self.saved_games, key), model

    @rule(pick=picks, is_public=st.booleans(), then=st.none() | scores)
    def play_a_fixture(self, pick, is_public, then):
        organiser, model = self.organiser()
        if not organiser.competition.ready:
            return
        fixture = picked(organiser.competition.ready, pick)
        if saved := organiser.under_way(fixture):
            assert saved.id == model.games[fixture.number]
            self.session = Session.resume(self.saved_games, saved)
        else:
            link = organiser.link_to(fixture)
            self.sit_down(
                organiser.game_for(fixture),
                SessionTerms(is_public, fixture=link),
                Game("Flat", [], is_public, link),
            )
            model.games[fixture.number] = self.session.saved_as
        if then:
            self.play_out(then)
            assert self.session.can_undo == (not model.stands(fixture.number))

    @rule(
        what=st.sampled_from(["result", "result", "clear", "void", "withdraw", "annul", "replace", "add"]),
        pick=picks,
        name=names,
    )
    def manage(self, what, pick, name):
        organiser, model = self.organiser()
        state, before = organiser.competition, deepcopy(model)
        fixture, seed = picked(state.fixtures, pick), picked(range(len(state.names)), pick)
        order = tuple(sorted(state.playing(fixture), reverse=name < "C"))
        moves = {
            "result": Result(fixture.number, tuple(state.names[each] for each in order)),
            "clear": Clear(fixture.number),
            "void": Void(fixture.number),
            "withdraw": Withdraw(state.names[seed]),
            "annul": Withdraw(state.names[seed], annul=True),
            "add": Add(name),
            "replace": Replace(state.names[seed], name),
        }
        if what in ("replace", "add") and (
            self.database.is_full or person(name) in self.everyone_entered(organiser)
        ):
            return
        try:
            organiser.submit(moves[what])
        except IllegalMove:
            return
        touched = [fixture.number] if what in ("result", "clear", "void") else []
        if what in ("withdraw", "annul"):
            model.withdrawn.add(seed)
            model.annulled |= {seed} if what == "annul" else set()
        elif what == "add":
            model.add(person(name))
        elif what == "replace":
            model.entrants[seed] = person(name)
            touched = [each.number for each in state.ready if seed in each.players]
        for number in touched:
            model.games.pop(number, None)
            model.results.pop(number, None)
        if what in ("result", "void"):
            model.results[fixture.number] = order if what == "result" else ()
        self.world.staffs_moves.append((touched, before))
        self.world.follow_games()

    @rule(pick=picks, then=st.none() | scores)
    def restart_a_fixture(self, pick, then):
        self.play_a_fixture(pick, is_public=True, then=None)
        organiser, model = self.organiser()
        if begun := sorted(organiser.begun()):
            number, before = picked(begun, pick), deepcopy(model)
            organiser.submit(Clear(number))
            assert number not in organiser.begun()
            del model.games[number]
            self.world.staffs_moves.append(([number], before))
            if then:
                self.play_a_fixture(pick, is_public=True, then=then)

    def everyone_entered(self, organiser):
        states = [organiser.game.start, *(step.after for step in organiser.game.steps)]
        return {person(name) for state in states for name in state.names}

    @precondition(lambda self: self.world.staffs_moves)
    @rule(redo=st.booleans())
    def undo_staffs_move(self, redo):
        organiser, model = self.organiser()
        if organiser.can_undo:
            organiser.undo()
            if redo and organiser.game.can_redo:
                organiser.redo()
                return
            touched, before = self.world.staffs_moves.pop()
            model.withdrawn, model.entrants = before.withdrawn, before.entrants
            model.annulled, model.draw = before.annulled, before.draw
            for mine, old in ((model.games, before.games), (model.results, before.results)):
                for number in touched:
                    mine.pop(number, None)
                    mine.update({number: old[number]} if number in old else {})
            self.world.follow_games()

    # Putting the records right.

    def amend(self, work):
        """Return whether it was done."""
        self.session = None
        if self.database.is_full:
            with pytest.raises(Refusal):
                work(Amendments(self.database))
        else:
            work(Amendments(self.database))
        return not self.database.is_full

    @rule(old=names, new=names)
    def rename_a_player(self, old, new):
        with suppress(BadSetup):  # they have met
            if self.amend(lambda amendments: amendments.rename_player(old, new)):
                self.world.rename(person(old), person(new))

    @rule(name=names)
    def delete_a_player(self, name):
        if self.amend(lambda amendments: amendments.delete_player(name)):
            self.world.rename(person(name), None)

    @precondition(lambda self: self.world.games)
    @rule(pick=picks)
    def delete_a_game(self, pick):
        key = picked(self.world.games, pick)
        if not self.world.games[key].scores and not self.database.is_full:  # as from Saved games
            self.session = None
            self.saved_games.delete(self.saved_games.find(key))
            del self.world.games[key]
        elif self.amend(lambda amendments: amendments.delete_game(key)):
            del self.world.games[key]

    @precondition(lambda self: any(self.world.rounds()))
    @rule(pick=picks, verdict=st.sampled_from(list(Verdict)))
    def decide(self, pick, verdict):
        key, seat, status = picked(self.world.rounds(), pick)
        game, played = self.world.games[key], Round("", False, 0, 0, 0, key, 0, seat)
        if status in (*COUNTING, "refused") and self.amend(
            lambda amendments: amendments.decide(played, verdict)
        ):
            game.verdicts[seat] = verdict.value, game.scores[seat]

    # The prize.

    def prize_giving(self):
        venue = Stored(self.database, VENUE, prefix="venue.")
        return PrizeGiving(venue, lambda: Results(self.database), Amendments(self.database))

    @precondition(lambda self: not self.database.is_full)
    @rule(before=scores, after=scores, clock_goes_back=st.booleans())
    def award_the_prize_between_two_games(self, before, after, clock_goes_back):
        self.begin(["Anna", "Ben"], "flat", "shared", is_public=True, then=before)
        self.the_prize_goes_to_the_best_round_and_stays_there()
        self.see_to_the_prize("award")
        self.now -= timedelta(seconds=2 if clock_goes_back else 0)
        self.begin(["Carla", "Dev"], "flat", "shared", is_public=True, then=after)

    @precondition(lambda self: not self.database.is_full)
    @rule(how=st.sampled_from(["award", "settle", "reopen"]))
    def see_to_the_prize(self, how):
        """The invariant has checked the leaders and the winners that this begins with."""
        self.session, world, giving = None, self.world, self.prize_giving()
        self.now += timedelta(seconds=1)  # or it would close just as the last game ended
        if how == "reopen":
            giving.reopen()
            world.prize_closed, world.prize_awarded_to = None, frozenset()
            return
        if how == "award":
            giving.award(winners := giving.leaders())
            for each in winners:
                world.games[each.game].verdicts[each.seat] = Verdict.CONFIRMED.value, each.total
        else:
            winners = giving.winners()
            giving.settle()
            if world.prize_awarded_to or not winners:
                return
        world.prize_closed = world.prize_closed or self.now.timestamp()
        world.prize_awarded_to = frozenset((each.game, each.seat) for each in winners)

    # The machine.

    @rule(hours=st.sampled_from([5, 24, 24, 24 * 40, 24 * 3653, -24]))
    def change_the_date(self, hours):
        self.now = datetime(2026, 3, 3, 21) if self.now.year > 2030 else self.now + timedelta(hours=hours)

    @rule()
    def restart(self):
        self.switch_on()
        self.now += timedelta(minutes=1)
        if self.database.is_full:
            self.world = deepcopy(self.on_disk)

    @rule(is_lost=st.booleans())
    def spoil_the_cache(self, is_lost):
        with suppress(FileNotFoundError):
            path = self.cache.path
            path.unlink() if is_lost else path.write_bytes(path.read_bytes()[:-3])
        self.cache = Cache(self.folder)

    @rule()
    def fill_or_clear_the_disk(self):
        self.database.is_full = not self.database.is_full
        self.database.catch_up()
        self.on_disk = deepcopy(self.world) if self.database.is_full else self.world

    @precondition(lambda self: not self.database.is_full)
    @rule()
    def back_up(self):
        shutil.rmtree(backups.backups_folder(self.database.path), ignore_errors=True)
        self.backup = backups.back_up(self.database.path, "daily", self.now).path, deepcopy(self.world)

    @precondition(lambda self: self.backup and not self.database.is_full)
    @rule()
    def restore(self):
        (restore := Restore(self.database, self.backup[0])).prepare()
        restore.finish()
        for made in set(self.backup[0].parent.iterdir()) - {self.backup[0]}:
            made.unlink()  # the model knows of only one backup
        self.session, self.world = None, deepcopy(self.backup[1])
        self.on_disk = self.world

    @precondition(lambda self: not self.database.is_full)
    @rule(seed=st.integers(0, 2**32))
    def flip_a_bit_and_mend(self, seed):
        self.database.close()
        chance, data = random.Random(seed), bytearray(self.database.path.read_bytes())
        pages = {at: data[at : at + PAGE] for at in range(PAGE, len(data), PAGE)}
        # The list of tables is left alone, since damage there can cost everything since the backup.
        page = chance.choice([at for at, page in pages.items() if any(page) and b"CREATE " not in page])
        data[chance.choice([at for at in range(page, page + PAGE) if data[at]])] ^= 1 << chance.randrange(8)
        self.database.path.write_bytes(data)
        self.switch_on()
        self.saved_games.unfinished()
        mend_if_damaged(self.database, self.saved_games)
        look_for_damage(self.database.path)
        event("mended" if self.notices else "a flip did no harm")
        self.allow_for_the_loss("".join(self.notices))

    def allow_for_the_loss(self, notice):
        """Only a finished game's moves have no spare copy, so one such game may have gone, or gone back."""
        stored = dict(self.database.read(lambda sql: sql.execute("SELECT id, stamp FROM games").fetchall()))
        for key, game in list(self.world.games.items()):
            if key not in stored:
                assert game.scores
                assert "could not be recovered" in notice
                del self.world.games[key]
            elif stored[key] != self.stamps[key]:
                assert game.scores
                assert "went back to the backup" in notice
                older = self.backup[1].games[key]
                self.world.games[key] = replace(deepcopy(older), seats=game.seats, verdicts=game.verdicts)
        self.world.follow_games()

    # What must hold after every step.

    @invariant()
    def the_records_agree_with_the_games(self):
        self.stamps = dict(
            self.database.read(lambda sql: sql.execute("SELECT id, stamp FROM games").fetchall())
        )
        world, results, today = self.on_disk, Results(self.database), self.now.date()
        days = [game.day for game in world.games.values() if game.day and game.day <= today]
        for period, night in ((Period.ALL_TIME, None), (Period.TONIGHT, night_of(self.now))):
            dailies = [f"Daily {day}" for day in sorted(days) if world.leaders(f"Daily {day}", night)]
            wanted = {course: world.leaders(course, night) for course in ["Flat", *dailies[-1:]]}
            assert {
                board.terms["course"]: {
                    person(each.name): each.total for each in results.leaders(board, period, self.now, 99)
                }
                for board in results.leaderboards(period, self.now)
            } == {course: leaders for course, leaders in wanted.items() if leaders}
        marked = {
            (each.game, each.seat, each.status.name.lower())
            for key in world.games
            for each in results.rounds_of(key)
            if each.is_confirmed or each.is_unconfirmed
        }
        assert marked == {each for each in world.rounds() if each[2] in ("confirmed", "unconfirmed")}
        self.check_what_staff_are_asked(world, results)
        people = sorted(world.people())
        assert sorted(person(each.name) for each in results.people()) == people
        for name in people:
            assert results.career(name, ["darts"]).holes_in_one == world.holes_in_one(name)
            played = Achievements(self.database).days(name)
            assert (set(played), streak(played, today)) == (world.days(name), streak(world.days(name), today))

    def check_what_staff_are_asked(self, world, results):
        tonight = night_of(self.now)
        first = tonight.replace(day=1)
        eve = first - timedelta(days=1)
        spans = [(date.min, date.max), (first, tonight), (eve.replace(day=1), eve), (tonight, tonight)]
        asked = rounds_to_check(results, Prize("A ham", "", "Flat", 1, first, tonight), self.now)
        for_prize = {(each.round.game, each.round.seat) for each in asked if each.wins_prize}
        leading = {
            (each.round.game, each.round.seat)
            for each in asked
            if each.lead and not world.games[each.round.game].day
        }
        for found, wanted, statuses in (
            (for_prize, [world.tops("Flat", first, tonight)], ("counts", "unconfirmed")),
            (leading, [world.tops("Flat", *span) for span in spans], ("unconfirmed",)),
        ):
            # The clock stands still here, so two games can end at once, and then either may be the one.
            may = {each[:2] for tops in wanted for each in tops if each[2] in statuses}
            sure = (tops for tops in wanted if len({each[0] for each in tops}) == 1)
            assert {each[:2] for tops in sure for each in tops if each[2] in statuses} <= found <= may

    @invariant()
    def the_prize_goes_to_the_best_round_and_stays_there(self):
        world, giving = self.on_disk, self.prize_giving()
        best, found = world.prize_leaders(), giving.leaders()
        leaders = {each for each in best if each[0] == found[0].game} if found else best  # of two at once
        assert {(each.game, each.seat) for each in found} == {each[:2] for each in leaders}
        assert giving.winners() == (found if world.has_won_the_prize(leaders, night_of(self.now)) else [])

    @invariant()
    def the_head_to_heads_agree_with_the_codes_and_the_games(self):
        meetings = [each for friend in Friends(self.database).head_to_heads() for each in friend.meetings]
        wanted = {key: self.on_disk.lead_over(key) for key in self.on_disk.friends_rounds}
        assert {each.theirs.key: each.lead for each in meetings} == wanted

    @invariant()
    def the_trophies_agree_with_the_games(self):
        world, today = self.on_disk, self.now.date()
        for name in world.people():
            found = trophies_of(self.database, self.cache, name, today)
            first = found.feats.get(DartsFeat.HOLE_IN_ONE)
            assert (bool(first), found.streak) == (
                world.holes_in_one(name) > 0,
                streak(world.days(name), today),
            )
            assert set(Achievements(self.database).days(name)) == world.days(name)
            assert not first or world.games[first.game].scores[world.games[first.game].seats.index(name)] == 1

    @invariant()
    def the_bracket_agrees_with_the_games(self):
        """It is read as stored, since opening it would put a fault right."""
        for key, model in self.world.competitions.items():
            row = self.saved_games.find(key)
            stored = read_saved(row.setup, row.moves, row.cursor)
            exported = read_record(parse_json(record_text(stored), ""), "")
            wanted = [model.order(number) for number in range(1, len(model.draw) + 1)]
            for state in (stored.state, exported.state):
                assert [each.outcome and each.outcome.order for each in state.fixtures] == wanted
                assert list(map(person, state.names)) == model.entrants
            # A void fixture is not counted, but one for which nobody is left is a walkover like any other.
            decided = (
                number
                for number, order in enumerate(wanted, 1)
                if order is not None and model.results.get(number) != ()
            )
            assert row.facts.hole == sum(not model.players(each) & model.annulled for each in decided)

    @invariant()
    def only_a_game_that_still_decides_its_fixture_can_be_continued(self):
        [bracket] = self.world.competitions.values()
        offered = {each.id for each in self.saved_games.unfinished()}
        for key, game in self.world.games.items():
            if not game.scores and (not game.fixture or bracket.is_waiting_for(key)):
                assert key in offered
            elif game.fixture and game.last_ending[0] is None:
                assert key not in offered


TestAnyOrder = AnyOrder.TestCase
# Shrinking a failure would take minutes, and its forty steps are short enough to read.
TestAnyOrder.settings = settings(
    max_examples=settings().max_examples // 4, stateful_step_count=40, phases=[Phase.generate]
)
