"""Gathers the competitions and leaderboards for the venue's link, and only when they may have changed."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import cache

from golfdesk.core.competitions.competition import Competition
from golfdesk.core.words import against_par, caption, signed
from golfdesk.phones.noticeboard import Board, Cup, Leader, Noticeboard
from golfdesk.store.results.periods import night_of
from golfdesk.table.model import AnyTableModel
from golfdesk.ui.competitions.fixture_pdf import fixture_pdf
from golfdesk.ui.kiosk.offer import Offer
from golfdesk.ui.kiosk.prize import prize_lines, prize_news, prize_on_show, prize_rule, prize_terms, tie_news
from golfdesk.ui.results.slides import boards_on_show
from golfdesk.ui.results.standing import Standing
from golfdesk.ui.shell.games import GAMES
from golfdesk.ui.shell.shell import Shell
from golfdesk.wording.fixture_sheet import fixture_sheet
from golfdesk.wording.language import Language, current_language, tr
from golfdesk.wording.names import player_name

_MOST_CUPS = 3


class News:
    def __init__(self, shell: Shell, offer: Offer, under_way: Callable[[], AnyTableModel | None]) -> None:
        """`under_way` returns the table of an unfinished game, which is new each time that one is opened."""
        self._shell, self._offer, self._under_way = shell, offer, under_way
        self._noticeboards: dict[Language, Noticeboard] = {}
        self._gathered_at: object = None

    def noticeboard(self) -> Noticeboard:
        if self._gathered_at != self._moment():
            self._noticeboards = {}
        if (language := current_language()) not in self._noticeboards:
            self._noticeboards[language] = self._gather()
            self._gathered_at = self._moment()
        return self._noticeboards[language]

    def _moment(self) -> object:
        """Return what changes whenever there may be news. A game's moves are none, until it is over."""
        return night_of(datetime.now()), self._under_way() or self._shell.database.changes

    def _gather(self) -> Noticeboard:
        shell, venue = self._shell, self._offer.venue.current
        results, prize_board = shell.results(), None
        if prize := prize_on_show(venue):
            terms = caption(prize_terms(prize), prize_news(prize, results) or prize_rule(prize))
            about = prize.words, terms, tie_news(results.for_prize(prize))
            prize_board = Board(prize.title, about, _leaders(prize_lines(prize, results)))
        boards = boards_on_show(results, GAMES, self._offer.includes)
        competitions = shell.competing(shell.services).current(_MOST_CUPS)
        return Noticeboard(
            venue.name,
            tuple(self._cup(each.id, each.competition) for each in competitions),
            prize_board,
            tuple(Board(each.title, (each.terms,), _leaders(each.lines)) for each in boards),
        )

    def _cup(self, id: int, competition: Competition) -> Cup:
        table, playing = self._under_way(), None
        session = table.session if table else None
        if session and session.organiser and session.organiser.id == id and session.fixture:
            playing = session.fixture.number
        up_next = next((each.number for each in competition.ready if each.number != playing), None)
        sheet = fixture_sheet(_without_hidden_names(competition, self._offer.hides()))
        return Cup(id, sheet, playing, up_next, cache(lambda: fixture_pdf(sheet)))


def _without_hidden_names(competition: Competition, hides: Callable[[str], bool]) -> Competition:
    entrants = (
        # Translators: This stands in for the name of someone in a competition, where that may not be shown.
        replace(each, name=tr("Entrant {number}", number=number)) if hides(each.name) else each
        for number, each in enumerate(competition.entrants, 1)
    )
    return replace(competition, entrants=tuple(entrants))


def _leaders(lines: list[Standing]) -> tuple[Leader, ...]:
    def leader(line: Standing) -> Leader:
        played = line.round
        to_par = "" if played.to_par is None else against_par(played.to_par)
        note = caption(to_par, line.handicap, line.mark, line.when)
        return Leader(line.place, player_name(played.name), note, signed(played.total))

    return tuple(map(leader, lines))
