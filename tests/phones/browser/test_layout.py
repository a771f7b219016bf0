"""Every page fits a small phone either way up, with a full table, long names and a wide font."""

import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from golfdesk.core.cards.house import SIZES
from golfdesk.core.cards.match import Phase
from golfdesk.core.cards.view import view_of
from golfdesk.core.darts.moves import parse_move
from golfdesk.phones.link import Browser, Page
from golfdesk.phones.noticeboard import Board, Leader
from golfdesk.phones.pages import render
from golfdesk.session.session import Session
from golfdesk.session.stakes import Stake
from golfdesk.store.formats.records import read_record
from golfdesk.table.cards.model import CardsModel
from golfdesk.table.darts.board import Notice, Question
from golfdesk.table.darts.model import DartsModel
from golfdesk.ui.kit import theme
from tests.phones.support import Room, Venue

NAMES = [f"{'W' * 39}{number}" for number in range(8)]
# For each screen, this is the least width of a part of the dartboard. Every other target has 44 pixels.
SCREENS = {(360, 640): 44, (640, 360): 44, (320, 568): 37}


def room_for(model, **record):
    session = Session(read_record({"format": 1, **record}, "game.json"))
    session.chance = random.Random(1)
    return Room(model(session))


def darts_pages(players):
    clock = iter(range(0, 10**6, 10)).__next__
    players = [{"name": name, "big_bull": True} for name in NAMES[:players]]
    room = room_for(
        lambda session: DartsModel(session, clock), game="darts", players=players, holes=9, ties="play-off"
    )
    model, phone = room.model, room.join()
    yield "first dart", phone
    for press in ("T20", "miss", "D19", "S1"):
        phone.press(press)
        yield f"after {press}", phone
    model.playback_has_caught_up()
    yield "next turn", phone
    phone.press("correct 0")
    yield "correcting", phone
    model.session.set_confirm(True)
    phone.press("T18")
    yield "confirming", phone
    phone.press("confirm")
    yield "corrected", phone
    for notice, question in (Notice.STUCK, None), (None, Question(NAMES[1], 3, False, ())):
        model.board = SimpleNamespace(notice=notice, question=question, is_watching=True)
        model.drop_note()
        model.board_has_changed()
        yield "board's notice" if notice else "board's question", phone
    model.board = None
    while model.game.state.hole_index < 8:
        model.session.submit(parse_move("end"))
    model.playback_has_caught_up()
    yield "last hole", phone
    yield "scores", phone
    while not (
        model.game.state.finished or (model.game.state.play_off and model.game.state.has_one_ball_in_play)
    ):
        model.session.submit(parse_move("end"))
    if not model.game.state.finished:
        model.playback_has_caught_up()
        yield "last ball of a play-off", phone
        model.session.submit(parse_move("finish"))
    yield "last dart", phone
    model.playback_has_caught_up()
    yield "result", phone


def card_pages(size):
    names = NAMES[:7] if size == 4 else NAMES
    rules = {"jokers": -5} | ({} if size == 4 else {"turn_up": True})
    room = room_for(CardsModel, game="cards", players=names, cards=size, holes=1, rules=rules)
    room.cost_of_hint = Stake.RANKING if size == 4 else None
    model, phone = room.model, room.join()
    model.computer.play_at_once()
    yield "seats", phone
    for seat, key in enumerate([phone.key, *names[1:]]):
        room.link.press(Browser(key), room.link.page(key).state, f"sit {seat}")
    yield "watching", room.join()

    def play_on(until):
        while not (until(match := model.game.state) or match.finished):
            if model.computer.is_due:
                model.computer.play_at_once()
            else:
                model.session.submit(model.session.chance.choice(view_of(match, match.turn).moves))

    yield "opening", phone
    for press in ["LOOK", "HIDE"] if size == 4 else ["place 0"]:
        phone.press(press)
        yield f"after {press}", phone
    play_on(until=lambda match: match.turn == 0 and match.phase is not Phase.OPENING)
    yield "turn", phone
    for press in ("STOCK", "HINT", "THROW_AWAY"):
        phone.press(press)
        yield f"after {press}", phone
    play_on(until=lambda match: match.turn == 0 and view_of(match, 0).in_last_turns)
    yield "last turn", phone
    play_on(until=lambda match: False)
    yield "hole over", phone
    phone.press("RESULT")
    yield "result", phone
    room.link.follow(None)
    yield "joined", phone


def venue_pages(folder):
    venue = Venue(folder)
    phone, names = venue.join(), [f"{'W' * 38}{number:02}" for number in range(16)]
    yield "free board", phone
    venue.start_a_game(*NAMES)
    phone.send("join", name=NAMES[0], people="8")
    for name in names[:11]:
        venue.queue.join(name, 8)
    yield "waiting", phone
    yield "leaving", phone
    yield "full queue", venue.join()
    venue.queue.end_game()
    yield "called", phone
    venue.sign_ups.open()
    phone.send("sign-up", name=NAMES[0])
    board = Board(NAMES[0], (NAMES[1] * 2,), (Leader(1, NAMES[2], "+100 · Handicap · 7 January", "127"),))
    for form in ("league", "knockout"):
        venue.pin_up(form, names, venue=NAMES[0] * 2, prize=board, boards=(board,))
        yield "cup", phone
    yield "best", phone


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page(has_touch=True, is_mobile=True)
    page.set_content(render("phone.html", page=Page(0, "", ""), kind="g"))
    page.add_style_tag(content=render("phone.css", colours=theme.named_colours()))
    page.add_style_tag(content="body { font-family: 'DejaVu Sans'; }")
    page.add_script_tag(path=Path(__file__).with_name("measure.js"))
    return page


@pytest.mark.parametrize(
    ("pages", "size"), [(darts_pages, 4), (darts_pages, 8), *((card_pages, size) for size in SIZES)]
)
def test_nothing_overflows_overlaps_is_too_small_or_moves(page, pages, size):
    states = [(state, phone.page.html) for state, phone in pages(size)]
    states += [("hint", html) for _, html in states if 'id="hint"' in html][:1]
    check(page, states)


def test_the_venues_page_fits_too(page, tmp_path):
    check(page, [(state, phone.page.html) for state, phone in venue_pages(tmp_path)])


def check(page, states):
    faults = []
    for (width, height), smallest in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        found = page.evaluate("([states, smallest]) => faultsIn(states, smallest)", [states, smallest])
        faults += [f"{width}×{height}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)
