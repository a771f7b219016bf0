"""Offers the changes that can be made to a match: skipping, sitting out, joining, leaving and more."""

from functools import partial

from PySide6.QtWidgets import QWidget

from golfdesk.core.darts.moves import Join, Leave, SitOut, Skip
from golfdesk.core.darts.player import Player
from golfdesk.core.darts.rules import new_game
from golfdesk.core.darts.solo.tour import EVENTS
from golfdesk.core.darts.turns import turn_key
from golfdesk.core.names import check_new_name, stand_in_name
from golfdesk.session.session import Session
from golfdesk.store.courses.catalogue import bundled_courses
from golfdesk.table.darts.words import cost_of_sitting_out, sit_out_offer, thrower_name
from golfdesk.ui.darts.players.join_sheet import JoinSheet, ways_to_join
from golfdesk.ui.kit.widgets import evenly
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.play.menu_items import (
    as_meant,
    ask_which_player,
    finish_item,
    hand_over_item,
    make_sure,
    speed_item,
    why_not,
)
from golfdesk.ui.services.ask import ask_before_losing, ask_first, ask_name
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr
from golfdesk.wording.names import day_of, player_name


def menu_items(services: Services, session: Session, menu: Sheet) -> list[QWidget]:
    match = session.game.state
    restart = (
        [_restart_item(services, session, menu)] if match.setup.tour and services.can.preferences else []
    )
    if match.finished:
        return restart
    if match.setup.tour or session.is_reopened:  # an event is for those two alone, to its end
        return [*restart, ball_speed(services)]
    throwers = [each for seat in match.present for each in match.seats[seat].still_here]
    people = [each.name for each in throwers if not each.computer]
    hand_over = hand_over_item(
        services, session, menu, people, tr("It throws to the end, with that player's skill")
    )
    drop = _drop_item(services, session, menu, [each.name for each in throwers])
    may_finish = match.play_off or not day_of(match.setup.course.name)
    return [
        evenly(_skip_item(services, session, menu), _sit_out_item(services, session, menu)),
        evenly(_join_item(services, session, menu), drop),
        evenly(hand_over, *([_finish_item(services, session, menu)] if may_finish else [])),
        ball_speed(services),
    ]


def ask_to_sit_out(services: Services, session: Session) -> None:
    """Say what sitting out would cost whoever is up, and ask before doing it."""
    offer = sit_out_offer(session.game.state)
    sit_out = as_meant(services, session, SitOut(), lambda match: (turn_key(match), sit_out_offer(match)))
    ask_first(services.window, offer.question, offer.detail, tr("Sit out"), sit_out)


def ball_speed(services: Services) -> QWidget:
    return speed_item(services, "ball_speed", tr("Ball speed"))


def _skip_item(services: Services, session: Session, menu: Sheet) -> QWidget:
    return menu.item(
        tr("Skip {name}", name=thrower_name(session.game.state)),
        as_meant(services, session, Skip(), lambda match: (turn_key(match), thrower_name(match))),
        tr("They play next time round, at no cost"),
        why_not(session, Skip()),
    )


def _sit_out_item(services: Services, session: Session, menu: Sheet) -> QWidget:
    match = session.game.state
    obstacle = why_not(session, SitOut()) or (tr("The computer is throwing") if match.up.computer else "")
    ask = partial(ask_to_sit_out, services, session)
    return menu.item(tr("Sit this hole out"), ask, cost_of_sitting_out(match).removesuffix("."), obstacle)


def _finish_item(services: Services, session: Session, menu: Sheet) -> QWidget:
    if session.game.state.play_off:
        label, detail = tr("Call off the play-off"), tr("The round's last holes decide, and the game ends")
    elif session.game.state.may_go_to_play_off:
        label, detail = tr("Finish after this hole"), tr("It ends the game, with a play-off if it is a tie")
    else:
        label, detail = tr("Finish after this hole"), tr("It decides this round and ends the game")
    return finish_item(services, session, menu, label, detail)


def _restart_item(services: Services, session: Session, menu: Sheet) -> QWidget:
    def play_again() -> None:
        last = session.game.start.setup
        event = EVENTS[last.tour]
        setup = event.setup(bundled_courses()[event.course], last.players[0])
        services.go.begin(new_game(setup), confirm=False, is_quick=True)

    def restart() -> None:
        if session.game.state.finished or session.saved_as is None:
            play_again()
            return
        ask_before_losing(
            services,
            tr("Restart this event?"),
            tr("This try will be thrown away. You keep the stars that you have."),
            session.abandon,
            then=play_again,
            verb=tr("Restart"),
            otherwise=tr("Play on"),
        )

    return menu.item(tr("Restart"), restart, tr("Play this event again from its first hole"))


def _join_item(services: Services, session: Session, menu: Sheet) -> QWidget:
    match = session.game.state
    teams = sum(bool(seat.player.members) for seat in match.seats)
    unnamed = stand_in_name(len(match.everyone) - teams, match.everyone)

    def ask_skill(typed: str) -> None:
        name = typed or unnamed
        check_new_name(name, match.everyone)
        services.can.vouch([typed], lambda: services.window.open_sheet(JoinSheet(services, session, name)))

    ask_who_joins = partial(
        ask_name,
        services,
        tr("Add a player"),
        ask_skill,
        taken=match.everyone,
        placeholder=player_name(unnamed),
        button=tr("Next"),
        advice=tr("For each hole they missed, they get the worst score that anyone had on it."),
    )
    obstacle = "" if ways_to_join(session, unnamed) else why_not(session, Join(Player(unnamed), now=True))
    detail = tr("On their own or in a team") if teams else tr("They can join in straight away")
    if match.play_off and not teams:
        detail = tr("They start after the play-off")
    return menu.item(tr("Add a player"), ask_who_joins, detail, obstacle)


def _drop_item(services: Services, session: Session, menu: Sheet, names: list[str]) -> QWidget:
    def drop(name: str) -> None:
        question = tr("Drop {name} from this game?", name=player_name(name))
        make_sure(services, session, question, tr("Drop"), as_meant(services, session, Leave(name)))

    ask_who_leaves = partial(ask_which_player, services.window, tr("Who is leaving?"), names, drop)
    obstacle = why_not(session, Leave(names[0]))
    detail = tr("They cannot come back. If they have only stepped out, use Skip")
    return menu.item(tr("Drop a player"), ask_who_leaves, detail, obstacle)
