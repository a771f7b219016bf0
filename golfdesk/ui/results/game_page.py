"""Shows a past game as it was stored when it ended."""

from functools import partial

from golfdesk.core.errors import Refusal
from golfdesk.core.words import caption
from golfdesk.store.database.ranking import Verdict
from golfdesk.store.results.amendments import Amendments
from golfdesk.store.results.leaderboards import Round
from golfdesk.store.results.queries import PastGame
from golfdesk.ui.kit.widgets import Button, Page
from golfdesk.ui.kit.widgets.buttons import Action
from golfdesk.ui.kit.widgets.pager import Bookmark, Pager
from golfdesk.ui.play.exports import offer_exports
from golfdesk.ui.play.kind import Games
from golfdesk.ui.play.look_back import LookBackPage
from golfdesk.ui.play.result.panel import ResultScene
from golfdesk.ui.play.result.scorecard_sheet import ScorecardSheet
from golfdesk.ui.play.summary import Summary, emblem_of, finishers
from golfdesk.ui.results import words
from golfdesk.ui.services.ask import ask_before_losing
from golfdesk.ui.services.files import Files
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import say, say_why, tr
from golfdesk.wording.names import player_name, player_names


def game_list(services: Services, games: Games, bookmark: Bookmark, name: str = "") -> Pager:
    """Return a list of everyone's past games, or of those of the player who is named."""

    def button(past: PastGame) -> Button:
        title, _ = words.terms_as_played(games, past)
        detail = caption(words.moment(past.ended), title, ", ".join(map(player_name, past.outcome.names)))
        page = partial(GamePage, services, games, past, None)
        return Button(
            words.headline(past.outcome), lambda: services.navigator.push(page()), detail=detail, height=60
        )

    fetch = partial(services.results().games, name=name)
    return Pager(
        fetch, button, bookmark, empty=tr("No game has been finished yet."), row_height=72, column_width=620
    )


class GamePage(Page):
    def __init__(self, services: Services, games: Games, past: PastGame, chosen: Round | None) -> None:
        scorecard = Button(tr("Scorecard"), self._show_scorecard, icon="card")
        super().__init__(words.moment(past.ended), services.navigator.back, scorecard)
        self._leg = chosen.leg if chosen else -1
        self._services = services
        self._past = past
        self._kind = games.kind(past.leaderboard.game)
        self._load_game = partial(services.results().replay, past.id)
        self._terms = words.terms_as_played(games, past)
        outcome = past.outcome
        scored = list(dict.fromkeys(outcome.names[seat] for _, seat in outcome.by_board))
        by_board = tr("scored by the board for {names}", names=player_names(scored)) if scored else ""
        about = caption(*self._terms, tr("just for fun") if outcome.off_record else by_board)
        rows = finishers(outcome.legs[-1], outcome.ranking, outcome.places, outcome.celebrated)
        others: list[Action] = []
        if files := services.can.files:
            others.append((tr("Export this game"), lambda: self._export(files())))
        if amendments := services.can.amendments:
            others += self._amending(amendments(), chosen)
        can_look_back = self._kind.onlookers_table and not past.masked
        summary = Summary(
            about,
            emblem_of(rows, outcome.celebrated),
            words.headline(outcome),
            "",
            rows,
            main=(tr("Look back"), self._look_back) if can_look_back else None,
            others=tuple(others),
        )
        self.result = ResultScene(summary, None, services.pictures)
        self.add((self.result, 1))  # which does its own scrolling

    def _look_back(self) -> None:
        try:
            self._services.navigator.push(LookBackPage(self._services, self._kind, self._load_game()))
        except Refusal as refusal:
            self._services.window.explain(tr("That game cannot be replayed"), say(refusal))

    def _show_scorecard(self) -> None:
        self._services.window.open_sheet(
            ScorecardSheet(self._past.outcome.legs, self._kind.handicap, self._leg)
        )

    def _export(self, files: Files) -> None:
        outcome = self._past.outcome
        about = caption(*self._terms, words.day(self._past.ended))
        window = self._services.window
        title = words.headline(outcome)
        offer_exports(window, files, outcome.legs, self._kind.handicap, title, about, self._load_game)

    def _amending(self, amendments: Amendments, chosen: Round | None) -> list[Action]:
        """Return the buttons that put back a round, strike out the chosen one, and delete the game."""
        struck_out = [each for each in self._services.results().refused() if each.game == self._past.id]
        actions: list[Action] = [
            (
                tr("Put back {name}'s {total}", name=player_name(each.name), total=each.total),
                partial(self._put_back, amendments, each),
            )
            for each in struck_out[:1]  # and the next once that is back
        ]
        if chosen:
            actions.append((tr("Remove this score"), partial(self._ask_to_strike_out, amendments, chosen)))
        return [*actions, (tr("Delete this game"), partial(self._ask_to_delete, amendments))]

    def _put_back(self, amendments: Amendments, played: Round) -> None:
        try:
            amendments.decide(played, Verdict.TAKEN_BACK)
        except Refusal as refusal:
            self._services.window.explain(tr("That could not be done"), say_why(refusal))
        else:
            self._services.navigator.back()

    def _ask_to_delete(self, amendments: Amendments) -> None:
        ask_before_losing(
            self._services,
            tr("Delete this game for good?"),
            tr("This deletes its scorecard, its replay and everyone's scores in it."),
            partial(amendments.delete_game, self._past.id),
            then=self._services.navigator.back,
        )

    def _ask_to_strike_out(self, amendments: Amendments, chosen: Round) -> None:
        ask_before_losing(
            self._services,
            tr("Remove this score?"),
            tr(
                "{name}'s score of {total} comes off the leaderboards and their own page. You will still "
                "see it on this game's scorecard.",
                name=player_name(chosen.name),
                total=chosen.total,
            ),
            partial(amendments.decide, chosen, Verdict.REFUSED),
            then=self._services.navigator.back,
            verb=tr("Remove"),
        )
