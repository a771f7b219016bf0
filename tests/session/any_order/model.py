"""What the records should say, worked out in the simplest way from the games and staff's decisions.

It shares no code with the store. A person is their name in its plainest spelling, and a guest is None.
"""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

PAR = 3  # of the one hole that every game has
COUNTING = ("counts", "unconfirmed", "confirmed")
PRIZE_NIGHTS = date(2026, 3, 2), date(2026, 3, 31)


def best_of(ranks):
    """Return the best round, and any that ended level with it at the same moment."""
    return {each for each, rank in ranks.items() if rank == min(ranks.values())}


def person(name):
    return None if name.startswith("Player ") else name.replace("’", "'").lower()


@dataclass
class Game:
    course: str
    seats: list
    is_public: bool
    fixture: tuple | None = None  # the competition, the number and the seats' seeds
    is_tour: bool = False
    is_on_a_new_course: bool = False
    is_off_record: bool = False
    against: str | None = None  # the key of a friend's code
    moves: tuple = ()
    moves_that_stand: int | None = None  # once it has been won in public
    members: list = field(default_factory=list)  # of the team in the first seat, if it is one
    absent: frozenset = frozenset()  # the seats that sat the hole out, or came too late for it
    scores: tuple | None = None  # once it is over, like the next
    ranking: tuple = ()
    last_ending: tuple = (None, 0.0)  # its scores then, and when it first ended with those
    is_a_try: bool = False  # at a daily course, which it is from its first dart
    tries: dict = field(default_factory=dict)  # by seat, the order in which they were begun
    verdicts: dict = field(default_factory=dict)  # by seat, each with the total that staff saw

    @property
    def day(self):
        return date.fromisoformat(self.course[6:]) if self.course.startswith("Daily") else None


@dataclass
class Competition:
    entrants: list
    draw: list  # for each fixture, its two sources: a seed, or the negative of a fixture's number
    games: dict = field(default_factory=dict)  # by fixture, like the next
    results: dict = field(default_factory=dict)  # seeds, the winner first
    withdrawn: set = field(default_factory=set)
    annulled: set = field(default_factory=set)

    def add(self, name):
        """Give the newcomer the one bye that a knockout here can have, or else a game against everyone."""
        new = len(self.entrants)
        if self.draw[-1] == (0, -1):
            self.draw = [self.draw[0], (-3, -1), (0, new)]
        else:
            self.draw = [*self.draw, *((seed, new) for seed in range(new))]
        self.entrants.append(name)

    def is_waiting_for(self, game):
        numbers = [number for number, each in self.games.items() if each == game]
        return any(self.players(number) is not None and self.order(number) is None for number in numbers)

    def players(self, number):
        """Return those who reach a fixture, or None until the fixtures before it are settled."""
        orders = [(each,) if each >= 0 else self.order(-each) for each in self.draw[number - 1]]
        return None if None in orders else {order[0] for order in orders if order}

    def order(self, number):
        if number in self.results or (players := self.players(number)) is None:
            return self.results.get(number)
        staying = () if players & self.annulled else tuple(players - self.withdrawn)
        return staying if len(staying) < 2 else None

    def stands(self, number):
        went_on = any(-number in self.draw[later - 1] for later in self.results)
        return number in self.results and (went_on or bool(self.withdrawn & set(self.results[number])))


@dataclass
class World:
    games: dict = field(default_factory=dict)
    competitions: dict = field(default_factory=dict)
    tries_begun: int = 0
    friends_rounds: dict = field(default_factory=dict)  # by key: their score, and the key that it answers
    codes_sent: dict = field(default_factory=dict)  # by key: our score
    prize_closed: float | None = None  # when staff closed it
    prize_awarded_to: frozenset = frozenset()  # games and seats
    staffs_moves: list = field(
        default_factory=list
    )  # the fixtures that each touched, and the competition before

    def follow_games(self):
        for competition in self.competitions.values():
            for number, game in sorted(competition.games.items()):
                if game not in self.games:
                    continue
                game = self.games[game]
                seeds, result = game.fixture[2], competition.results.get(number)
                is_walkover = not result and competition.order(number) is not None
                if competition.players(number) != set(seeds) or is_walkover:
                    continue
                order = tuple(seeds[seat] for seat in game.ranking) if game.scores else None
                went_on = any(-number in competition.draw[later - 1] for later in competition.results)
                if order and not (result and went_on):
                    competition.results[number] = order
                elif not order and not competition.stands(number):
                    competition.results.pop(number, None)

    def rename(self, old, new):
        brackets = [*self.competitions.values(), *(before for _, before in self.staffs_moves)]
        players = (names for each in self.games.values() for names in (each.seats, each.members))
        for names in [*players, *(each.entrants for each in brackets)]:
            names[:] = [new if name == old else name for name in names]

    def rounds(self):
        """Yield the game, seat and status of each finished round that has a name."""
        for key, game in self.games.items():
            for seat, name in enumerate(game.seats):
                if game.scores and name:
                    yield key, seat, self._status(key, game, seat)

    def people(self):
        members = {name for game in self.games.values() if game.scores for name in game.members}
        return (members - {None}) | {self.games[key].seats[seat] for key, seat, _ in self.rounds()}

    def leaders(self, course, night=None):
        best = {}
        for key, seat, status in self.rounds():
            game = self.games[key]
            played = (datetime.fromtimestamp(game.last_ending[1]) - timedelta(hours=6)).date()
            if status in COUNTING and game.course == course and night in (None, played):
                name, total = game.seats[seat], game.scores[seat]
                best[name] = min(total, best.get(name, total))
        return best

    def entered(self, course, first, last):
        """Return the score and the time of each round that counts on those nights."""
        return {
            (key, seat, status): (game.scores[seat], game.last_ending[1])
            for key, seat, status in self.rounds()
            if status in COUNTING and (game := self.games[key]).course == course
            if first <= (datetime.fromtimestamp(game.last_ending[1]) - timedelta(hours=6)).date() <= last
        }

    def tops(self, course, first=date.min, last=date.max):
        return best_of(self.entered(course, first, last))

    def prize_leaders(self):
        """Return those to whom it was awarded while their rounds count, or else the best until it closed."""
        entered = {
            each: (score, ended)
            for each, (score, ended) in self.entered("Flat", *PRIZE_NIGHTS).items()
            if not self.prize_closed or ended < self.prize_closed
        }
        awarded = {each: rank for each, rank in entered.items() if each[:2] in self.prize_awarded_to}
        return best_of(awarded or entered)

    def has_won_the_prize(self, leaders, night):
        if self.prize_awarded_to:
            return {each[:2] for each in leaders} <= self.prize_awarded_to
        is_over = bool(self.prize_closed) or night > PRIZE_NIGHTS[1]
        return is_over and all(status == "confirmed" for _, _, status in leaders)

    def days(self, name):
        games = (self.games[key] for key, seat, _ in self.rounds() if self.games[key].seats[seat] == name)
        return {game.day for game in games if game.is_a_try}

    def lead_over(self, key):
        """Return by how much we beat a friend's round, or None if we have not played it."""
        theirs, answers = self.friends_rounds[key]
        if answers in self.codes_sent:
            return theirs - self.codes_sent[answers]
        tries = [
            (game.last_ending[1], at, game.scores[0])
            for at, game in self.games.items()
            if game.against == key and game.scores
        ]
        return theirs - min(tries)[2] if tries else None

    def holes_in_one(self, name):
        return sum(
            (game := self.games[key]).seats[seat] == name
            and game.scores[seat] == 1
            and not game.is_off_record
            and seat not in game.absent
            for key, seat, status in self.rounds()
            if status != "refused"
        )

    def _status(self, key, game, seat):
        verdict, total = game.verdicts.get(seat, (None, None))
        if verdict == "struck out":
            return "refused"
        tries = [
            (other.tries[at], other_key)
            for other_key, other in self.games.items()
            for at in other.tries
            if other.day == game.day and other.seats[at] == game.seats[seat]
        ]
        if game.is_a_try and min(tries)[1] != key:
            return "later try"
        if game.is_on_a_new_course:
            return "unranked"
        is_practice = game.is_public and len(game.seats) == 1
        if game.is_tour or game.is_off_record or is_practice or seat in game.absent:
            return "unranked"
        if total != game.scores[seat]:
            verdict = None
        if verdict == "witnessed":
            return "confirmed"
        return (
            "unconfirmed" if game.is_public and game.scores[seat] < PAR and verdict != "passed" else "counts"
        )
