"""Plays Card Golf through a link, and proves on the bytes that no phone is sent a hidden card."""

import random
from functools import partial
from itertools import pairwise, product

import pytest

from golfdesk.core.cards.deck import Card
from golfdesk.core.cards.match import Origin
from golfdesk.core.cards.moves import Deal
from golfdesk.core.cards.shuffling import shuffled
from golfdesk.core.moves import HandToComputer
from golfdesk.session.stakes import Stake
from golfdesk.table.cards.model import CardsModel
from golfdesk.table.cards.shown import Press, PromptButton
from golfdesk.table.viewers import SHARED_SCREEN, OneSeat
from tests.card_support import OPENED, four_card, six_card, start
from tests.phones.support import Room
from tests.table.cards.screens import LOOKED, sit


def cards_on(phone):
    return [each["aria-label"] for each in phone.soup.select(".face")]


@pytest.fixture
def table():
    table = sit(four_card())
    table.room = Room(table.model)
    table.anna, table.ben = table.room.join(), table.room.join()
    return table


def test_seats_are_taken_at_once_but_each_by_one_phone(table):
    anna, rival, ben = (
        table.anna.request("sit 0"),
        table.room.join().request("sit 0"),
        table.ben.request("sit 1"),
    )
    assert [each().refusal for each in (anna, rival, ben)] == [
        "",
        "Another phone already has that player's cards.",
        "",
    ]
    assert (table.room.join().offers, bool(table.anna.request("sit 2")().refusal)) == (["sit 2"], True)


def test_one_look_and_then_you_must_remember(table):
    table.anna.press("sit 0", "LOOK")
    reloaded = table.room.join(table.anna.key)
    looked = ["Discards: 4 of spades", "bottom left: Ace of spades", "bottom right: Queen of spades"]
    assert cards_on(reloaded) == looked
    reloaded.press("HIDE")
    assert (cards_on(table.anna), bool(table.anna.request("LOOK")().refusal)) == (looked[:1], True)


def test_a_phone_asks_before_a_hint_only_if_that_has_a_cost():
    table = sit(four_card(), LOOKED)
    room = Room(table.model)
    (anna := room.join()).press("sit 0")
    assert ("HINT" in anna.offers, anna.soup.select("#hint")) == (True, [])
    room.cost_of_hint = Stake.RANKING
    room.link.look_again()
    assert list(anna.soup.select_one("#hint").stripped_strings) == [
        "Take a hint, and play on just for fun?",
        "Nobody's score in this game will go on the leaderboard.",
        "No, keep it counting",
        "Show the hint",
    ]


def test_a_phone_moves_only_for_its_own_seat(table):
    table.ben.press("sit 1")
    assert [table.ben.request("LOOK")().refusal != "", table.anna.request("LOOK")().refusal != ""] == [
        True
    ] * 2
    assert table.played == []


def test_a_freed_seat_is_shown_nothing_more(table):
    table.anna.press("sit 0", "LOOK")
    table.room.link.free_seat("Anna")
    assert (cards_on(table.anna), table.faces()) == ([], {"4S"})
    table.ben.press("sit 0")
    assert cards_on(table.ben) == ["Discards: 4 of spades"]


def test_a_seat_cannot_be_taken_to_see_a_card_that_was_drawn_at_the_screen():
    table = sit(four_card(), LOOKED)
    phone = Room(table.model).join()
    table.touch("stock")
    assert "finish the turn there first" in phone.request("sit 0")().refusal
    table.use("Show my card", "Throw away")
    phone.press("sit 0")


def test_a_seat_cannot_be_taken_to_see_a_card_that_was_drawn_before_the_game_was_left():
    table = sit(four_card(), LOOKED)
    table.touch("stock")
    other = Room(CardsModel(table.model.session)).join()
    assert "finish the turn there first" in other.request("sit 0")().refusal


def test_a_phone_says_when_the_computer_has_taken_over_its_cards():
    table = sit(four_card(), LOOKED)
    phone = Room(table.model).join()
    phone.press("sit 1")
    table.model.session.submit(HandToComputer("Ben"))
    assert "The computer plays for Ben." in str(phone.page)
    assert table.model.shown(SHARED_SCREEN).on_phones == set()
    table.model.session.undo()
    assert "These are your cards, Ben" in str(phone.page)
    assert table.model.shown(SHARED_SCREEN).on_phones == {1}


def test_the_screen_says_how_to_go_on_without_a_phone_that_has_died():
    table = sit(four_card(), LOOKED)
    room = Room(table.model)
    phone = room.join()
    phone.press("sit 0", "STOCK")
    assert (table.prompt.headline, "Only you see it" in phone.words) == ("Anna, on your phone", True)
    room.link.drop_reader(phone.reader)
    assert (table.prompt.headline, "off the phone" in table.prompt.detail) == ("Anna, wake your phone", True)
    room.link.free_seat("Anna")
    assert table.prompt.headline == "Pass the screen to Anna"
    spare = room.join()
    assert "finish the turn there first" in spare.request("sit 0")().refusal
    table.use("Show my card", "Throw away")
    spare.press("sit 0")


def test_a_card_that_everyone_sees_is_not_called_a_secret():
    phone = Room(sit(six_card(), OPENED).model).join()
    phone.press("sit 0", "STOCK")
    assert "Only you see it" not in phone.words


def test_a_seat_follows_its_player_through_a_new_name_and_a_rematch(table):
    table.anna.press("sit 0")
    table.model.session.rename("Anna", "Anne")
    table.room.model = sit(table.model.session.rematch(1)).model
    table.room.link.follow(table.room)
    assert (table.room.model.game.state.names[2], table.room.link.seats) == ("Anne", {table.anna.key: "Anne"})


def test_the_next_hole_is_not_offered_until_the_screen_has_counted_this_one():
    room = Room(sit(four_card(), f"{LOOKED}, knock, draw, discard, draw, discard").model)
    room.is_at_rest = False
    phone = room.join()
    phone.press("sit 0")
    assert (phone.offers, bool(phone.request("NEXT_HOLE")().refusal)) == ([], True)
    room.is_at_rest = True
    room.link.look_again()
    phone.press("NEXT_HOLE")
    assert not room.model.game.state.hole_is_over


class Evening:
    """Three play: two on phones, and a third at the screen or the computer. One more phone watches."""

    def __init__(self, size, rules, computers, confirm):
        self.model = sit(start(3, size, 2 if size == 4 else 1, computers, **rules), confirm=confirm).model
        self.room = Room(self.model)
        self.room.link._run = "run"
        self.phones = {seat: self.room.join(str(seat)) for seat in (0, 1, None)}
        for seat in (0, 1):
            self.phones[seat].press(f"sit {seat}")

    def do(self, who, what):
        self.model.session.chance = random.Random(0)
        if who == "computer":
            self.model.session.submit(what)
        elif who == "screen":
            self.model.act(SHARED_SCREEN, what)
        else:
            phone = self.phones[who]
            phone.received.append(phone.request(what)())
        self.room.catch_up()

    @property
    def awaits_confirmation(self):
        return any(
            self.model.shown(each).awaits_confirmation for each in (SHARED_SCREEN, OneSeat(0), OneSeat(1))
        )

    def next_thing(self, chance):
        match = self.model.game.state
        if match.to_play is None and not match.finished:
            move = shuffled(
                match, chance
            )  # with each card a new object, so that it can be told from its twin
            return "computer", type(move)(tuple(Card(*card) for card in move.pack))
        if self.model.computer.is_due:
            return "computer", self.model.computer.thinking()().move
        offers = [(seat, press) for seat in (0, 1) for press in self.phones[seat].offers]
        offers += [("screen", action) for action in self.model.shown(SHARED_SCREEN).allowed]
        return chance.choice([each for each in offers if each[1] != Press(PromptButton.HINT)])


def known_to(seat, steps, *, remembers):
    """Return the ids of the cards that a seat has seen. It works from the rules' states, not from a view."""
    known = set()
    for match in (step.after for step in steps):
        slots = [(slot, owner) for owner, grid in enumerate(match.grids) for slot in grid]
        slots += [(match.held, match.turn)] if match.held else []
        known |= set(map(id, match.discards))
        for slot, owner in slots:
            is_own_secret = owner == seat and slot.origin is not Origin.DEALT and remembers
            if slot.face_up or slot.origin is Origin.TAKEN or is_own_secret:
                known.add(id(slot.card))
    return known


def with_the_rest_changed(what, known):
    if not isinstance(what, Deal):
        return what
    hidden = [card for card in what.pack if id(card) not in known]
    others = iter([*hidden[7:], *hidden[:7]])
    return Deal(tuple(card if id(card) in known else next(others) for card in what.pack))


GAMES = [
    (4, {}, (), False),
    (4, {}, (2,), True),
    (6, {"start": "peek", "turn_up": True}, (2,), False),
    (8, {}, (2,), False),
    (9, {}, (2,), False),
]


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_no_byte_that_a_phone_is_sent_depends_on_a_card_hidden_from_it(seed):
    chance, begin = random.Random(seed), partial(Evening, *GAMES[seed])
    evening, story, moments = begin(), [], []
    while not evening.model.calls_for_result:
        story.append(evening.next_thing(chance))
        evening.do(*story[-1])
        if evening.awaits_confirmation and chance.random() < 0.9:
            story.append(story[-1])
            evening.do(*story[-1])
        sent = {seat: list(phone.received) for seat, phone in evening.phones.items()}
        moments.append((len(story), evening.model.game.played, sent))
    before_each_count = [
        now for now, then in pairwise(moments) if len(then[1][-1].after.scores) > len(now[1][-1].after.scores)
    ]
    checks = [*product((0, 1), before_each_count), *((seat, chance.choice(moments)) for seat in (0, 1, None))]
    for seat, (length, steps, received) in checks:
        sent = [page.json for page in received[seat]]

        def sent_with_other_cards(known, seat=seat, length=length):
            twin = begin()
            for who, what in story[:length]:
                twin.do(who, with_the_rest_changed(what, known))
            return [page.json for page in twin.phones[seat].received]

        assert sent_with_other_cards(known_to(seat, steps, remembers=True)) == sent
        if GAMES[seed][0] == 4 and seat == 0 and length == before_each_count[0][0]:
            forgetful = sent_with_other_cards(known_to(seat, steps, remembers=False))
            assert forgetful != sent  # its own look did depend on them
            assert forgetful[-1] == sent[-1] or "Only you see it" in forgetful[-1]
