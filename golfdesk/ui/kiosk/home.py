"""Says what is on the kiosk's home screen."""

import time
from collections.abc import Callable
from functools import partial

from golfdesk.core.words import caption
from golfdesk.store.database.saved_games import SavedGame
from golfdesk.ui.home.links import Link
from golfdesk.ui.home.saved_games import list_games, resume_link
from golfdesk.ui.home.screen import HomeScreen, featured_modes
from golfdesk.ui.kiosk.offer import Offer
from golfdesk.ui.kit.local_language import language_names
from golfdesk.ui.play.kind import Games
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import say, tr, tr_plural
from golfdesk.wording.progress import how_far

_JUST_NOW = 3600  # seconds


def kiosk_home(
    services: Services,
    games: Games,
    offer: Offer,
    *,
    put_aside: list[SavedGame],
    competitions: list[SavedGame],
    resume_competition: Callable[[SavedGame], None],
    notices: int,
    rounds_to_check: int,
    ask_for_pin: Callable[[], None],
    ask_language: Callable[[], None],
) -> HomeScreen:
    go, hides = services.go, offer.hides()
    resume = [
        resume_link(go, tr("Continue"), game, hides)
        for game in put_aside[:1]
        if abs(time.time() - game.updated) < _JUST_NOW
    ]
    events = [*_competition_links(competitions, resume_competition)[:1], *_prize_links(services, offer)]
    language = Link(tr("Language"), ask_language, language_names(), "globe")
    more = [language, Link(tr("Text size"), partial(_ask_text_size, services), tr("Make the words larger"))]
    if put_aside:
        list_all = partial(list_games, services, put_aside, hides=hides)
        more.append(Link(tr("Saved games"), list_all, tr("Go on with a game that was put aside")))
    if competitions:
        more.append(Link(tr("Competitions"), go.show_competitions, tr("Fixtures and results")))
    about_staff = caption(
        tr_plural("{count} round to check", "{count} rounds to check", rounds_to_check)
        if rounds_to_check
        else "",
        tr_plural("{count} notice to read", "{count} notices to read", notices) if notices else "",
    ) or tr("You will need the PIN")
    waiting = notices + rounds_to_check
    # Translators: This is the More button, while so many rounds and notices are waiting for staff.
    more_for_staff = tr_plural("More ({count} for staff)", "More ({count} for staff)", waiting)
    return HomeScreen(
        services,
        games,
        title=offer.venue.current.name or "golfdesk",
        results_label=tr("Leaderboards"),
        in_sight=[*resume, *events, *featured_modes(services, games), *_lone_extras(services, games)],
        more=[*more, Link(tr("Staff"), ask_for_pin, about_staff)],
        spare=language,
        more_label=more_for_staff if waiting else "",
    )


def _competition_links(competitions: list[SavedGame], resume: Callable[[SavedGame], None]) -> list[Link]:
    return [
        Link(facts.course, partial(resume, saved), how_far(facts), "person")
        for saved in competitions
        if (facts := saved.facts) and facts.has_fixtures_left
    ]


def _prize_links(services: Services, offer: Offer) -> list[Link]:
    from golfdesk.ui.kiosk.prize import PrizeBoardPage, prize_in_brief, prize_on_show

    def show() -> None:
        if prize := prize_on_show(offer.venue.current):
            services.navigator.push(PrizeBoardPage(services, offer, prize))

    prize = prize_on_show(offer.venue.current)
    return [Link(tr("Prize board"), show, prize_in_brief(prize, services.results()), "cup")] if prize else []


def _lone_extras(services: Services, games: Games) -> list[Link]:
    """Return a link to each extra on offer, such as the scorepad, whose own game has been withheld."""
    return [
        Link(games.name(key), partial(services.go.show_setup, key), say(games[key].tagline), "play")
        for key in filter(services.can.offers, games)
        if not services.can.offers(games.parent(key))
    ]


def _ask_text_size(services: Services) -> None:
    from golfdesk.ui.services.text_size import ask_text_size  # which would slow the start

    ask_text_size(services)
