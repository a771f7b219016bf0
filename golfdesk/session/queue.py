"""Keeps the queue for a kiosk's board: who waits, who is called, and how long each has to go.

No wait goes by the clock. Its owner tells it what is being played, and calls `tick` each second.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from golfdesk.core import pace
from golfdesk.core.errors import Refusal
from golfdesk.core.messages import message, plural_message
from golfdesk.core.names import MAX_PLAYERS, check_new_name, likeness
from golfdesk.core.progress import Progress
from golfdesk.core.words import quoted
from golfdesk.session.queue_shown import Hides, QueueShown, game_to_show, place_to_show
from golfdesk.store.results.periods import night_of
from golfdesk.store.settings.queue_file import Group, QueueFile

MOST_GROUPS = 12
MOST_FROM_AN_ADDRESS = 3  # which a phone keeps when it clears its cookies, but which several may share
MOST_PEOPLE = MAX_PLAYERS
# These are in seconds.
TO_ANSWER = 90
TO_COME_BACK = 30  # to a game that was left unfinished
TO_START = 180  # from answering
TO_PAY_AND_START = 360  # where time is sold
_BETWEEN_ESTIMATES = 10


class QueueRules(NamedTuple):
    """Holds what staff have chosen."""

    is_on: bool = True
    holes: int = 3  # in one turn, while anyone waits
    hides: Hides = lambda name: False


class AtBoard(NamedTuple):
    """Describes the game that is under way."""

    progress: Progress
    people: int  # which leaves out computer players
    holes_done: int  # in all its legs
    holes_left: int  # at the least
    is_fixture: bool = False


class Period(NamedTuple):
    """Describes a board whose time is sold, where a turn is a period and not a game."""

    seconds_left: int
    usual_seconds: int


class Queue:
    def __init__(self, file: QueueFile, rules: Callable[[], QueueRules] = QueueRules) -> None:
        self._file, self._stored, self._rules = file, file.read(), rules
        self._listeners: list[Callable[[], object]] = []
        self._announced: QueueShown | None = None
        self._game: AtBoard | None = None
        self._period: Period | None = None
        self._own_times: list[float] = []  # of that game's holes
        self._on_this_hole = 0  # seconds, as are the next three
        self._since_a_game: int | None = None  # counted only while someone waits
        self.to_answer = TO_ANSWER
        self.to_start = TO_START if self._stored.at_board else 0
        self.to_come_back = 0
        self.is_someone_setting_up = False  # if so, they keep the board when the first name goes down

    @property
    def groups(self) -> tuple[Group, ...]:
        return tuple(self._stored.groups)

    @property
    def starting(self) -> Group | None:
        """Return the group that has been given the board, until it starts a game."""
        return self._stored.at_board

    @property
    def competitions(self) -> set[int]:
        """Return the ids of the competitions that have a place, or have just been given the board."""
        return {each.competition for each in (*self.groups, self.starting) if each and each.competition}

    @property
    def called(self) -> Group | None:
        """Return the group that the board is waiting for, if there is one."""
        is_kept = self.to_start or self.to_come_back
        is_taken = self._game or is_kept or self._paid_seconds
        return self.groups[0] if self.groups and not is_taken else None

    @property
    def most_holes(self) -> int | None:
        """Return the length to which a new game is held, or None if it may be of any length."""
        return self._rules().holes if self.groups and not self._period else None

    @property
    def is_board_open(self) -> bool:
        """True when whoever is at the screen may start a game."""
        return not self.groups or bool(self._period.seconds_left if self._period else self.to_start)

    @property
    def holes_left_in_turn(self) -> int | None:
        """Return how many more holes the game may have, or None if the queue will not cut it short."""
        game, allowed = self._game, self._stored.holes_allowed
        if not game or game.is_fixture or allowed is None or self._period:
            return None
        if self._stored.may_finish_leg:
            in_a_leg = game.progress.holes
            allowed += -(game.holes_done + allowed) % in_a_leg
        return allowed

    def group_of(self, phone: str) -> Group | None:
        """Return the waiting group that a phone put down, if there is one."""
        return next((group for group in self.groups if phone and group.phone == phone), None)

    def shown(self) -> QueueShown:
        rules, called, starting = self._rules(), self.called, self.starting
        *waits, last_wait = self._waits(rules)
        places = tuple(
            place_to_show(group, number, 0 if group == called else _minutes(wait), rules.hides)
            for number, (group, wait) in enumerate(zip(self.groups, waits, strict=True), 1)
        )
        return QueueShown(
            rules.is_on,
            game_to_show(self._game.progress, rules.hides) if self._game else None,
            place_to_show(starting, 0, 0, rules.hides) if starting else None,
            places,
            places[0] if called else None,
            _minutes(last_wait) if last_wait else 0,
            self._period is not None,
        )

    def subscribe(self, listener: Callable[[], object]) -> None:
        """Have a function called whenever what is shown changes."""
        self._listeners.append(listener)

    def unsubscribe(self, listener: Callable[[], object]) -> None:
        self._listeners = [each for each in self._listeners if each != listener]

    def join(self, name: str, people: int, phone: str = "", address: str = "") -> Group:
        """Put a group at the back. Raises a Refusal, and changes nothing, if it cannot join."""
        name = name.strip()
        self._check_for_room()
        if self.group_of(phone):
            raise Refusal(message("this phone already has a place in the queue"))
        if address and sum(group.address == address for group in self.groups) >= MOST_FROM_AN_ADDRESS:
            raise Refusal(message("no more names can come from this phone, so please use the board's screen"))
        check_new_name(name)
        if any(likeness(name) == likeness(group.name) for group in self.groups):
            raise Refusal(message("{name} is already in the queue", name=quoted(name)))
        if not 1 <= people <= MOST_PEOPLE:
            raise Refusal(message("a group is 1 to {most} people", most=MOST_PEOPLE))
        return self._insert(len(self.groups), Group(0, name, people, phone, address=address))

    def keep_place_for(self, competition: int, name: str, people: int, holes: int) -> None:
        """Put a competition's next fixture just behind the next group, unless it has a place already."""
        if not any(group.competition == competition for group in self.groups):
            self._insert(1, Group(0, name, people, competition=competition, holes=holes))

    def give_up_place_of(self, competition: int) -> None:
        for group in self.groups:
            if group.competition == competition:
                self.leave(group.id)
        if self.starting and self.starting.competition == competition:
            self.give_up_board()

    def leave(self, id: int) -> None:
        """Take a group out, if it is still there."""
        self._reorder([group for group in self.groups if group.id != id])

    def move_up(self, id: int) -> None:
        groups = list(self.groups)
        if at := next((at for at, group in enumerate(groups) if group.id == id), 0):
            groups.insert(at - 1, groups.pop(at))
            self._reorder(groups)

    def answer(self, id: int) -> Group | None:
        """Give the board to a group that is being called. Return None if its call is over."""
        group = self.called
        if not group or group.id != id:
            return None
        self._stored.at_board = group
        self.to_start = TO_PAY_AND_START if self._period else TO_START
        self.leave(id)
        return group

    def give_up_board(self) -> None:
        """End the time that a group had for starting its game."""
        self.to_start, self._stored.at_board = 0, None
        self._commit()

    def follow_rules(self) -> None:
        """Take up a change that staff have made. Switching the queue off empties it."""
        if not self._rules().is_on:
            self.to_start, self._stored.at_board = 0, None
        self._reorder(list(self.groups) if self._rules().is_on else [])

    def begin_game(self, game: AtBoard, *, in_the_same_turn: bool = False) -> None:
        """Note that a game has come to the board, which uses up the turn of whoever started it."""
        stored = self._stored
        if self._since_a_game is not None and stored.at_board and not self._period:
            stored.times.changeovers = pace.with_latest(stored.times.changeovers, self._since_a_game)
        if not in_the_same_turn:
            stored.holes_allowed, stored.may_finish_leg = self.most_holes, False
        self._game, self._own_times, self._on_this_hole, self._since_a_game = game, [], 0, None
        self.to_come_back = 0
        self.give_up_board()

    def follow_game(self, game: AtBoard) -> None:
        """Note how far the game has got. An undone hole goes back to its turn's allowance."""
        stored, before, self._game = self._stored, self._game, game
        done = game.holes_done - before.holes_done if before else 0
        if not done:
            if game != before:
                self._announce()
            return
        if stored.holes_allowed is not None:
            stored.holes_allowed -= done
        if before and before.people and done == 1 and self._on_this_hole:
            kind, each = game.progress.game, self._on_this_hole / before.people
            stored.times.holes[kind] = pace.with_latest(stored.times.holes.get(kind, []), each)
            self._own_times.append(each)
        self._on_this_hole = 0
        self._commit()

    def wait_for_players(self) -> None:
        """Put off the next call, since whoever is leaving the game may not be one of its players."""
        self.to_come_back = TO_COME_BACK

    def end_game(self) -> None:
        if self._game:
            self._game, self.to_answer = None, TO_ANSWER
            self._since_a_game = 0 if self.groups else None
            self._announce()

    def follow_period(self, period: Period | None) -> None:
        """Note the time that has been sold, or with None that time is not for sale.

        A period that starts while a group is being called is theirs, so it answers the call.
        """
        if self._period and period and period.seconds_left and (called := self.called):
            self.answer(called.id)
        was_for_sale, was_paid = self._period is not None, bool(self._paid_seconds)
        self._period = period
        if self._paid_seconds:
            self.to_start = 0
        elif was_paid and self.starting:
            self.give_up_board()
        if (was_for_sale, was_paid) != (period is not None, bool(self._paid_seconds)):
            self.to_answer = TO_ANSWER
            self._announce()

    def tick(self) -> None:
        """Let a second go by. A group that has not answered in time is passed over."""
        if self.groups and not self._rules().is_on:  # a backup has brought other settings
            self.follow_rules()
        self._on_this_hole += 1
        if self._since_a_game is not None:
            self._since_a_game += 1
        if self.to_come_back:
            self.to_come_back -= 1
            self._announce()
        elif self.to_start == 1:
            self.give_up_board()
        elif self.to_start:
            self.to_start -= 1
        elif self.called:
            self.to_answer -= 1
            if not self.to_answer:
                self._pass_over()
        if self._on_this_hole % _BETWEEN_ESTIMATES == 0:
            self._announce()

    @property
    def _paid_seconds(self) -> int:
        return self._period.seconds_left if self._period else 0

    def _check_for_room(self) -> None:
        if not self._rules().is_on:
            raise Refusal(message("there is no queue tonight"))
        if len(self.groups) >= MOST_GROUPS:
            raise Refusal(
                plural_message(
                    "the queue is full, with {count} group waiting",
                    "the queue is full, with {count} groups waiting",
                    len(self.groups),
                )
            )

    def _new_id(self) -> int:
        """Return the next group's id. They begin again each night, once none of the last night's is left."""
        stored, tonight = self._stored, night_of(datetime.now())
        if stored.night != tonight and not (self.groups or self.starting):
            stored.night, stored.last_id = tonight, 0
        stored.last_id += 1
        return stored.last_id

    def _insert(self, at: int, group: Group) -> Group:
        stored = self._stored
        group = replace(group, id=self._new_id())
        if not self.groups:
            stored.holes_allowed, stored.may_finish_leg = self._rules().holes, True
            if self.is_someone_setting_up and not self._game:
                self.to_start = self.to_start or TO_START
        self._reorder([*self.groups[:at], group, *self.groups[at:]])
        return group

    def _pass_over(self) -> None:
        first, *rest = self.groups
        if not first.was_passed_over:
            rest.insert(1, replace(first, was_passed_over=True))
        self._reorder(rest)

    def _reorder(self, groups: list[Group]) -> None:
        if groups[:1] != self._stored.groups[:1]:
            self.to_answer = TO_ANSWER
        self._stored.groups = groups
        if not groups:
            self._stored.holes_allowed = None
            if not self._stored.at_board:
                self.to_start, self._since_a_game = 0, None
        self._commit()

    def seconds_per_hole(self, kind: str) -> float:
        """Return how long one player takes over a hole of that game, at this venue."""
        return pace.typical(self._stored.times.holes.get(kind, []), pace.USUAL_HOLE)

    def _waits(self, rules: QueueRules) -> list[float]:
        """Return the seconds until each group is called, and then until a newcomer would be."""
        times = self._stored.times
        any_hole = pace.typical([each for kind in times.holes.values() for each in kind], pace.USUAL_HOLE)
        changeover = pace.typical(times.changeovers, pace.USUAL_CHANGEOVER)

        def turn_of(group: Group) -> float:
            if self._period and not group.competition:
                return self._period.usual_seconds
            return (group.holes or rules.holes) * group.people * any_hole

        waits = [self._rest_of_the_turn() + self.to_come_back]
        if self.to_start and not self._paid_seconds:  # people who never queued are taken to be two
            waits[0] += changeover / 2 + turn_of(self.starting or Group(0, "", 2))
        for group in self.groups:
            waits.append(waits[-1] + changeover + turn_of(group))
        return waits

    def _rest_of_the_turn(self) -> float:
        if self._paid_seconds:
            return self._paid_seconds
        if not (game := self._game):
            return 0
        usual = self.seconds_per_hole(game.progress.game)
        a_hole = pace.typical(self._own_times, usual) * max(1, game.people)
        holes = 1 if self._period else min(game.holes_left, self.holes_left_in_turn or game.holes_left)
        return (holes - 1) * a_hole + max(a_hole - self._on_this_hole, a_hole / 4)

    def _commit(self) -> None:
        self._file.write(self._stored)
        self._announce()

    def _announce(self) -> None:
        if self._listeners and (shown := self.shown()) != self._announced:
            self._announced = shown
            for listener in self._listeners:
                listener()


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))
