"""Makes a phone one seat's private hand. Its page is made only from what the model shows that seat."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from golfdesk.core.cards.deck import Card
from golfdesk.core.errors import IllegalMove
from golfdesk.core.messages import message
from golfdesk.phones.controls import Controls, Seats, WindowTable
from golfdesk.phones.pages import render
from golfdesk.session.changes import Change, Renamed
from golfdesk.table.cards.model import CardsModel
from golfdesk.table.cards.places import Pile, Place, Where, cards_of, spoken_name
from golfdesk.table.cards.shown import Action, Press, Prompt, PromptButton, Shown, Tap
from golfdesk.table.costly_questions import before_a_hint
from golfdesk.table.viewers import ONLOOKER, OneSeat
from golfdesk.wording.card_names import SUIT_SIGNS, rank_letter
from golfdesk.wording.language import tr

_ONWARD = (PromptButton.LOOK, PromptButton.HIDE, PromptButton.NEXT_HOLE, PromptButton.RESULT)


class Spot(NamedTuple):
    """This is a pile or a place in the grid, as the page draws it."""

    press: str
    spoken: str
    is_empty: bool
    takes_taps: bool
    ring: str
    card: Card | None  # None if it is face down
    is_secret: bool  # only this seat sees it


class CardHands(Controls):
    def __init__(self, table: WindowTable, seats: Seats) -> None:
        super().__init__(table, seats)
        assert isinstance(table.model, CardsModel)
        self._model = table.model

    def audience(self, phone: str) -> Hashable:
        return self._seat_of(phone)

    def follow(self, change: Change | None) -> None:
        if isinstance(change, Renamed):
            self.seats.update({phone: change.new for phone, name in self.seats.items() if name == change.old})
        names = self._model.game.state.names
        for phone in [phone for phone, name in self.seats.items() if name not in names]:
            del self.seats[phone]
        self._model.set_seats_on_phones(self._peoples_seats_on(self.seats))

    def note_who_is_awake(self, phones: set[str]) -> None:
        self._model.set_seats_asleep(self._peoples_seats_on(self.seats.keys() - phones))

    def _peoples_seats_on(self, phones: Iterable[str]) -> frozenset[int]:
        """Return the seats that these phones hold, leaving out any that the computer has taken over."""
        names, held = self._model.game.state.names, {self.seats[phone] for phone in phones}
        return frozenset(seat for seat in self._peoples_seats() if names[seat] in held)

    def _seat_of(self, phone: str) -> int | None:
        return self._model.game.state.names.index(self.seats[phone]) if phone in self.seats else None

    def _peoples_seats(self) -> list[int]:
        return [seat for seat, each in enumerate(self._model.game.state.players) if not each.computer]

    def free_seats(self) -> list[int]:
        names = self._model.game.state.names
        return [seat for seat in self._peoples_seats() if names[seat] not in self.seats.values()]

    def _playing(self, phone: str) -> str:
        seat, card = self._seat_of(phone), self._model.game.state.scorecard()
        if seat is None:
            prompt = self._model.shown(ONLOOKER).prompt
            people, free = self._peoples_seats(), self.free_seats()
            return render("seats.html", people=people, free=free, prompt=prompt, card=card)
        if self._is_kept_waiting:
            return self._waiting_for_a_sheet()
        shown = self._model.shown(OneSeat(seat))
        rules, is_holding = shown.view.rules, shown.view.to_play == seat and shown.view.held
        places = [_spot(shown, Place(seat, place)) for place in range(rules.size)]
        stake = self.table.cost_of_hint if PromptButton.HINT in shown.prompt.buttons else None
        return render(
            "cards.html",
            seat=seat,
            is_taken_over=seat not in self._peoples_seats(),
            prompt=self._prompt(shown),
            to_play=shown.view.to_play,
            stock=_spot(shown, Pile.STOCK),
            discard=_spot(shown, Pile.DISCARD),
            hand=_spot(shown, Pile.HAND) if is_holding else None,
            places=places,
            rules=rules,
            onward=_ONWARD,
            hint=PromptButton.HINT,
            hint_question=before_a_hint(stake) if stake else None,
            rank_letter=rank_letter,
            suit_signs=SUIT_SIGNS,
            card=card,
        )

    def _prompt(self, shown: Shown) -> Prompt:
        """Nobody is offered the next hole until the computer's screen has counted this one."""
        if self._model.game.state.hole_is_over and not self.table.is_at_rest:
            return Prompt(tr("The hole is over"), tr("Watch the screen."))
        return shown.prompt

    def _take(self, phone: str, name: str) -> bool:
        seat = self._seat_of(phone)
        if seat is None:
            self._sit(phone, name)
            return False
        shown = self._model.shown(OneSeat(seat))
        actions: dict[str, Action] = {button.name: Press(button) for button in self._prompt(shown).buttons}
        actions |= {_press_of(where): Tap(where) for where in shown.cards if _is_on_page(where, seat)}
        if name not in actions:
            return super()._take(phone, name)
        self._model.act(OneSeat(seat), actions[name])
        return True

    def _sit(self, phone: str, name: str) -> None:
        seat = next((seat for seat in self.free_seats() if name == f"sit {seat}"), None)
        if seat is None:
            raise IllegalMove(message("another phone already has that player's cards"))
        if self._model.holds_a_hidden_card(seat):
            raise IllegalMove(
                message("that player is holding a card at the computer, so finish the turn there first")
            )
        self.seats[phone] = self._model.game.state.names[seat]
        self.follow(None)


def _is_on_page(where: Where, seat: int) -> bool:
    return isinstance(where, Pile) or where.seat == seat


def _press_of(where: Where) -> str:
    return where.name if isinstance(where, Pile) else f"place {where.place}"


def _spot(shown: Shown, where: Where) -> Spot:
    is_empty, card = where not in shown.cards, shown.cards.get(where)
    ring = shown.rings.get(where)
    return Spot(
        _press_of(where),
        spoken_name(where, shown.cards, shown.view.rules),
        is_empty,
        takes_taps=shown.allows(Tap(where)) and not is_empty and where is not Pile.HAND,
        ring=ring.name.lower() if ring else "",
        card=card,
        is_secret=where in shown.secrets and cards_of(shown.view)[where] is None,
    )
