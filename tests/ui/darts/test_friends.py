"""Two people with a golfdesk each play one another through the clipboard."""

import threading
from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.moves import parse_move
from golfdesk.core.darts.player import Player
from golfdesk.store.courses.catalogue import bundled_courses
from golfdesk.store.formats import challenges
from golfdesk.store.formats.codes import find_code
from golfdesk.ui.desktop.shell import Desktop
from golfdesk.ui.kit.local_language import language_for
from golfdesk.ui.play.scorecard import ScorecardView
from golfdesk.ui.results.player_page import PlayerPage
from golfdesk.ui.shell.games import GAMES
from golfdesk.wording.language import set_language
from golfdesk.wording.names import course_name
from tests.challenge_support import challenge_of, darts_for
from tests.support import standard_course, start
from tests.ui.services.test_phones import codes, join, use_phones

FLAT = start("Anyone").start.setup.course


def clipboard():
    return QGuiApplication.clipboard().text()


def paste(desk, text):
    QGuiApplication.clipboard().setText(text)
    desk.app.show_home()
    desk.lay_out()
    desk.key("Ctrl+V")
    desk.think()


def enter(desk, *moves):
    for move in moves:
        desk.screen.session.submit(parse_move(move))
        desk.settle()
    desk.think()


def press(desk, *labels):
    desk.press(*labels)
    desk.think()


def round_in(text):
    return challenges.read_challenge(find_code(text)).round


@pytest.fixture
def sam(desk):
    desk.app.settings.update(solo_player="Sam")
    return desk


def test_a_challenge_is_played_stroke_for_stroke_through_a_restart_and_answered(sam, launch):
    theirs = challenge_of("Priya", 2, 4)
    sam.app.settings.update(ghost=False)
    paste(sam, f"Beat this!\n> {theirs.code[:30]}\n> {theirs.code[30:]}")
    assert {"Priya challenges you", "6 strokes, where par is 6", "Real dartboard"} <= set(sam.words())
    press(sam, "Play against Priya")
    enter(sam, "miss")
    assert (sam.stage.ghost.words, sam.card.so_far) == ("Priya: 2", (1, 1))
    enter(sam, "miss")
    assert [(row.name, row.scores) for row in sam.card.rows] == [
        ("Sam", ()),
        ("Priya (played earlier)", (2,)),
    ]
    sam.screen.session.rename("Sam", "Samira")

    paste(sam := launch(), theirs.code)
    press(sam, "Continue your round")
    assert sam.stage.ghost.words == "Priya: 2"
    enter(sam, "25", *darts_for(2))
    shown = {"You beat Priya!", "You won by 1 stroke.", "You lead Priya 1–0.", "2, Priya, from their code, 6"}
    assert shown <= set(sam.words())
    press(sam, "Send your reply")
    assert "Copied. Paste it into a chat with your friend." in sam.words()
    reply = round_in(clipboard())
    assert (reply.name, reply.scores, reply.answers) == ("Samira", (3, 2), theirs.round.key[:8])
    assert sam.app.results().names() == ["Samira"]

    press(sam, "OK", "Try again")
    enter(sam, *darts_for(1, 1))
    assert "This was practice. Your first round stands, at 5." in sam.words()


def test_our_own_code_is_known_and_its_reply_shows_the_result_at_once(sam):
    sam.begin("Player 1", "Al", course=FLAT, holes=1, moves=["miss", "25", "25"])
    press(sam, "Challenge a friend", "Player 1")
    sam.type("sam\n")
    sam.think()
    ours = round_in(message := clipboard())
    assert (ours.name, ours.scores) == ("sam", (2,))
    paste(sam, message)
    assert "This is your own round" in sam.words()
    for _ in range(2):
        paste(sam, f"> {message}\n{challenge_of('Ben', 1, answers=ours.key).code}")
    assert {"Ben wins", "Ben leads you 1–0."} <= set(sam.words())
    sam.press("Back")
    assert sam.button("Ben").detail == "You won 0, drew 0 and lost 1"
    sam.press("Delete Ben", "Delete")
    assert sam.app.friends().head_to_heads() == []


def test_a_players_page_leads_to_the_head_to_head_with_friends(sam):
    sam.begin("Sam", course=FLAT, holes=1, moves=["miss", "25"])
    sam.app.navigator.start(PlayerPage(sam.app.services, GAMES, "Sam"))
    assert "Against friends" not in sam.labels()
    paste(sam, challenge_of("Ben", 1).code)
    sam.app.navigator.start(PlayerPage(sam.app.services, GAMES, "Sam"))
    assert "Play someone who gives a name." not in sam.words()
    sam.press("Against friends")
    assert sam.button("Ben").detail == "1 round to play"
    sam.press("Back")
    assert any("fewer strokes over nine holes" in each for each in sam.words())


def test_the_game_has_the_friends_holes_way_and_big_bull_and_must_be_whole(sam):
    options = {"course": standard_course(), "picked": (7, 8), "on_screen": Difficulty.HARD}
    paste(sam, challenge_of(Player("Sam", big_bull=True), 7, 7, **options).code)
    assert "This round is mine" in sam.labels()
    press(sam, "Play against Sam")
    setup = sam.game.start.setup
    assert (setup.picked, setup.on_screen, setup.players[0].big_bull) == ((7, 8), Difficulty.HARD, True)
    enter(sam, "finish", "end", "end")
    assert "Only a whole round counts against Sam." in sam.words()
    assert not {"Send your reply", "Challenge a friend"} & set(sam.labels())


@pytest.mark.parametrize(("length", "said"), [(0, "There is no code in that."), (30, "It is cut short")])
def test_a_bad_paste_says_why(sam, length, said):
    paste(sam, f"Hello {challenge_of('Priya', 1).code[:length]}")
    assert any(said in each for each in sam.words())


def test_a_long_course_goes_as_a_file_is_checked_off_the_windows_thread_and_is_kept(
    sam, tmp_path, monkeypatch
):
    course = replace(cove := bundled_courses()["smugglers-cove"], name="Mine", holes=cove.holes[:5])
    path, threads, read_course = tmp_path / "sent.txt", [], challenges.read_course
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    monkeypatch.setattr(
        challenges,
        "read_course",
        lambda *all: threads.append(threading.current_thread()) or read_course(*all),
    )
    QGuiApplication.clipboard().setText("as it was")
    sam.begin("Al", course=course, holes=1, moves=["end", "end"])
    press(sam, "Challenge a friend")
    press(sam, "Save it as a file", "OK")
    assert clipboard() == "as it was"
    path.write_text(challenges.course_challenge(course).code)
    sam.window.dropped.emit(path)
    sam.think()
    press(sam, "Keep this course")
    assert course in sam.app.courses().courses
    assert (len(threads), threading.main_thread() in threads) == (1, False)


def test_the_editor_shares_a_course(sam):
    sam.app.show_courses()
    press(sam, "New course", "Share")
    drawn = sam.screen.drawing.now.draft.course
    paste(sam, clipboard())
    assert ("You have been sent a course" in sam.words(), sam.screen.picker.course) == (True, drawn)


def test_phones_show_the_friend_and_offer_the_reply_until_it_is_undone(sam):
    paste(sam, challenge_of("<b>Priya</b>", 1).code)
    press(sam, "Play against <b>Priya</b>")
    use_phones(sam)
    phone = join(sam)
    assert "<b>Priya</b> (played earlier)" in phone.words
    enter(sam, "miss", "25")
    sam.lay_out()
    sam.think()
    reply = round_in(phone.soup.textarea.text)
    assert (phone.soup.h1.text, reply.scores) == ("<b>Priya</b> wins", (2,))
    assert sam.app.friends().is_ours(reply.key)
    phone.press("undo")
    assert sam.table.model.to_send == {}


def test_a_kiosk_never_shows_a_friends_name_and_gives_the_message_as_a_picture(launch, switch_on):
    desk = launch(kind=Desktop)
    desk.app.begin_against(challenge_of("Unvetted", 2).round, start("Sam", holes=1))
    pub = switch_on()
    pub.app.resume(pub.app.saved_games.unfinished()[0])
    pub.think()
    assert (pub.stage.ghost.words, pub.card.rows[1].name) == ("A friend: 2", "A friend (played earlier)")
    enter(pub, "25")
    QGuiApplication.clipboard().setText("as it was")
    pub.button("Send your reply").click()
    pub.think()
    [message] = codes(pub)
    assert (round_in(message).scores, clipboard()) == ((1,), "as it was")
    assert "Unvetted" not in " ".join([message, *pub.words()])


@pytest.mark.parametrize(("name", "played_as"), [("Mine", "Mine"), ("Daily 2026-03-01", "A friend's course")])
def test_a_course_in_a_code_has_no_leaderboard_until_it_is_kept(sam, monkeypatch, name, played_as):
    monkeypatch.setattr(challenges, "course_of", lambda day: standard_course())
    code = challenge_of("Priya", 2, course=replace(FLAT, name=name)).code
    paste(sam, code)
    press(sam, "Play against Priya")
    enter(sam, "25")
    assert "This was a new course, so the round is on no leaderboard." in sam.words()
    assert sam.app.achievements().days("Sam") == {}
    press(
        sam,
        "Keep this course",
    )
    sam.key("Escape")
    paste(sam, code)
    press(sam, "Play these holes again")
    assert sam.game.start.setup.course == replace(FLAT, name=played_as)


@pytest.mark.usefixtures("english_remembered")
def test_the_name_given_to_a_friends_course_is_stored_in_english_and_shown_translated(sam, monkeypatch):
    monkeypatch.setattr(challenges, "course_of", lambda day: standard_course())
    set_language(language_for("de"))
    paste(sam, challenge_of("Priya", 2, course=replace(FLAT, name="Daily 2026-03-01")).code)
    press(sam, "Play against Priya")
    name = sam.game.start.setup.course.name
    assert name == "A friend's course" != course_name(name)


def test_a_challengers_long_name_leaves_the_scorecard_its_height(launch):
    paste(desk := launch((1024, 600)), challenge_of("W" * 40, 2, 4).code)
    desk.lay_out()
    card = desk.screen.findChild(ScorecardView)
    assert card.height() == card.sizeHint().height()
