"""What whoever runs a competition may do to it."""

import re
from collections.abc import Callable
from functools import partial

from golfdesk.core.competitions.competition import Competition, Fixture
from golfdesk.core.competitions.rules import Move, Replace, Result, Withdraw
from golfdesk.core.errors import BadSetup, Refusal
from golfdesk.core.names import check_new_name
from golfdesk.core.words import capitalised, quoted, sentence, with_hyphens
from golfdesk.session.session import Session
from golfdesk.ui.competitions.exports import offer_exports
from golfdesk.ui.competitions.words import line_up, stage
from golfdesk.ui.kit.widgets import evenly
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.menu_items import ask_which_player
from golfdesk.ui.services.ask import ask_name, ask_text
from golfdesk.ui.services.services import Services


class ManageSheet(Sheet):
    def __init__(self, services: Services, session: Session) -> None:
        super().__init__("Manage", width=680)
        self._services, self._session = services, session
        competition: Competition = session.game.state
        self._competition, window = competition, services.window
        staying = [name for seed, name in enumerate(competition.names) if seed not in competition.withdrawn]
        contested = [
            each for each in competition.fixtures if each.is_drawn and len(competition.playing(each)) > 1
        ]
        over = "It is over" if competition.finished else ""
        walkover = partial(
            self._ask_fixture, competition.ready, partial(self._ask_winner, self._give_walkover)
        )
        put_right = partial(self._ask_fixture, contested, partial(self._ask_winner, self._ask_scores))
        withdraw = partial(
            ask_which_player, window, "Who withdraws?", staying, lambda name: self._make(Withdraw(name))
        )
        replace = partial(
            ask_which_player, window, "Who is replaced?", competition.everyone, self._ask_newcomer
        )
        self.add(
            evenly(
                self.item("Give a walkover", walkover, "A win with no game", over),
                self.item("Enter a result", put_right, "Or put one right"),
            ),
            evenly(
                self.item("Withdraw someone", withdraw, "Their opponents get walkovers", over),
                self.item("Replace someone", replace, "The newcomer takes their results"),
            ),
            self.button("Export", partial(offer_exports, services, session.game)),
        )

    def _make(self, move: Move) -> None:
        try:
            self._session.submit(move)
        except Refusal as refusal:
            self._services.window.explain("That cannot be done", sentence(refusal))

    def _ask_fixture(self, fixtures: list[Fixture], then: Callable[[Fixture], None]) -> None:
        sheet, competition = Sheet("Which fixture?", width=680), self._competition
        for each in fixtures:
            won = f": {competition.names[each.meeting.order[0]]} won" if each.meeting else ""
            sheet.add(
                sheet.item(line_up(competition, each), partial(then, each), stage(competition, each) + won)
            )
        self._services.window.open_sheet(sheet)

    def _ask_winner(self, then: Callable[[Fixture, tuple[str, ...]], None], fixture: Fixture) -> None:
        names = [self._competition.names[seed] for seed in self._competition.playing(fixture)]

        def go_on(winner: str) -> None:
            then(fixture, tuple(sorted(names, key=lambda name: name != winner)))

        ask_which_player(self._services.window, "Who wins?", names, go_on)

    def _give_walkover(self, fixture: Fixture, order: tuple[str, ...]) -> None:
        self._make(Result(fixture.number, order, walkover=True))

    def _ask_scores(self, fixture: Fixture, order: tuple[str, ...]) -> None:
        def enter(text: str) -> None:
            words = with_hyphens(text).replace(",", " ").split()
            are_numbers = all(re.fullmatch(r"-?[0-9]{1,4}", word) for word in words)
            if words and not (are_numbers and len(words) == len(order)):
                raise BadSetup(f"{quoted(text)} is not {len(order)} whole numbers with spaces between")
            ranked = list(zip(map(int, words), order, strict=False))
            ranked[1:] = sorted(ranked[1:])
            names = tuple(name for _, name in ranked) or order
            self._session.submit(Result(fixture.number, names, tuple(score for score, _ in ranked)))

        if why_not := self._session.game.why_not(Result(fixture.number, order)):
            self._services.window.explain(
                "That cannot be changed", f"{capitalised(why_not)}. Undo that one first."
            )
        else:
            ask_text(
                self._services,
                "The scores, if you have them",
                enter,
                advice=f"In this order: {', '.join(order)}.",
            )

    def _ask_newcomer(self, old: str) -> None:
        def replace(new: str) -> None:
            check_new_name(new, self._competition.everyone)
            self._session.submit(Replace(old, new))

        ask_name(self._services, f"In place of {old}", replace, taken=self._competition.everyone)
