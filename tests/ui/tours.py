"""Walks that yield at every screen and sheet."""

import random
from dataclasses import replace
from unittest.mock import patch

from PySide6.QtGui import QGuiApplication

from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.moves import EndTurn
from golfdesk.core.darts.player import Player
from golfdesk.core.moves import Finish
from golfdesk.phones.link import Browser, Reader
from golfdesk.store.formats.challenges import course_challenge
from golfdesk.store.formats.records import save_record
from golfdesk.store.results.player_pin import PlayerPin
from golfdesk.ui.kit.widgets import Hotspot
from golfdesk.wording.language import tr
from tests.card_support import NAMES, four_card, play, play_out, start
from tests.challenge_support import challenge_of
from tests.machine.support import PANEL, TELEVISION, Computer
from tests.support import AWKWARD_NAMES, SAMPLES, competition, standard_course
from tests.ui.kiosk.staff.own_display import own_the_display

EIGHT = [*AWKWARD_NAMES, "Anna", "Ben", "Carla", "Dev"]
TYPED = [*EIGHT, *NAMES, "Every Shape"]  # all the words that these tours type in, which no language changes
TYPED += ["bum", *(letter * length for letter in "Ww" for length in range(2, 81))]  # long names are broken up


def every_screen(desk):
    desk.app.settings.update(players=EIGHT[:7], recent_names=EIGHT)
    desk.begin(*EIGHT[:7], holes=9, best_of=3, moves=["S6", "S6", "miss", "S3"])
    yield
    for label in (
        "Menu",
        "Add a player",
        "Close",
        "Home",
        "More",
        "Saved games",
        "Close",
        "Golf Darts",
        "Change the course",
        "Make a new course",
        "Done",
        "Back",
    ):
        desk.press(label)
        yield
    for show in (desk.app.show_rules, desk.app.show_settings):
        show()
        yield
    desk.button("Automatic dartboard").click()
    yield
    desk.press("Autodarts")
    yield
    desk.begin(*EIGHT[2:4], holes=1, best_of=3, moves=["T6"] * 4)
    yield
    desk.press("Scorecard")
    yield
    desk.press("Close", "Look back", "Pause")
    desk.think()
    yield
    desk.app.settings.update(caddie=True)
    desk.begin(*EIGHT, on_screen=Difficulty.EASY)
    yield
    desk.press("Skip the lesson")
    desk.think()
    yield
    desk.press("Home", "Golf Darts", "Throw on screen")
    yield
    desk.press("More options")
    yield
    desk.screen.players.rows[0].options.click()
    yield
    desk.press("Done", "Start game")
    desk.app.settings.update(card_players=EIGHT, house_rules={"6": "penalty=10"})
    for labels in (
        ["Home"],
        ["Card Golf"],
        ["More options"],
        ["House rules"],
        ["Done", "Back", "Back", "Play Card Golf on your own"],
        ["Back", "How to play", "Card Golf"],
        ["Start the lesson"],
        ["Back", "Back", "Card Golf", "Real cards", "Score calculator"],
        ["Keep score for a whole game"],
        ["Start game"],
        ["Just the total"],
        ["9", "9", "Save 99"],
        ["Save it anyway", "Menu"],
        ["Change a score"],
        [f"{EIGHT[0]}: 99"],
    ):
        desk.press(*labels)
        yield
    play(game := four_card(), "look, look, look")
    desk.app.begin(game, confirm=False)
    for label in ("Hint", "Menu", "This game's rules"):
        desk.press(label)
        yield
    list(play_out(game := start(3, 8, holes=1), random.Random(1)))
    desk.app.begin(game, confirm=False)
    yield
    desk.press("Look back", "Pause")
    desk.think()
    desk.lay_out()
    yield
    desk.press("Back", "Undo")
    yield
    desk.press("Undo anyway")
    desk.press(*(["Menu"] if desk.view.moves.isHidden() else []), "Moves")  # where large text puts it
    yield
    desk.app.settings.update(named_rules={"W" * 40: "9 lines=true worth=J:11"})
    desk.press("Close", "Home", "Card Golf", "Cards on screen", "More options")
    yield
    desk.press("Saved rules")
    yield


def every_phone_screen(desk):
    desk.app.show_setup("cards")
    desk.press("Use phones")
    yield
    desk.window.sheet.offer_help()
    yield
    desk.app.phones.settings.update(wifi_name="W" * 32)
    desk.app.begin(game := start(8), confirm=False)
    for seat, name in enumerate(game.state.names):
        desk.app.phones.link.add_reader(Reader(Browser(name), lambda _: None))
        desk.app.phones.link.press(Browser(name), desk.app.phones.link.page(name).state, f"sit {seat}")
    desk.press("Menu", "Use phones")
    yield


def every_handicap_screen(desk):
    teams = [("", 3), ("W" * 39, 4), ("", 1)]
    desk.app.settings.update(players=EIGHT, teams=teams, handicaps=True, holes=3, course="Half Pint")
    desk.app.show_setup("darts")
    desk.think()
    yield
    desk.press("More options")
    yield
    desk.button("Colour of team 1").click()  # wherever the list has been scrolled to
    yield
    for labels in (["Done", "Start game"], ["Menu"], ["Change a name"], ["Anna"]):
        desk.press(*labels)
        yield
    desk.press("Close", "Menu", "Add a player", "Next")
    desk.think()
    yield
    desk.press("Join the game")
    while not desk.game.state.finished:
        desk.screen.session.submit(EndTurn())
    desk.settle()
    yield
    desk.press("Rematch")
    desk.think()
    yield


def every_far_view(desk):
    with patch.object(type(desk.app.phones), "joined", 2):
        desk.begin(*EIGHT, holes=9, best_of=3, moves=["miss"])
        yield
        desk.press("Menu")
        yield
        desk.press("Close")
        desk.type("t6\n")
        while not desk.stage.hold.call:
            desk.table.playback.next_beat()
        yield
        desk.settle()


def every_play_off_screen(desk):
    desk.begin(*EIGHT[:3], holes=1, ties="play-off", moves=["T6"] * 14 + ["miss"])
    yield
    desk.press("Sit out, 2")
    yield
    desk.press("Sit out")
    desk.settle()
    desk.press("Menu")
    yield
    desk.press("Call off the play-off")
    desk.settle()
    yield


def every_solo_screen(desk):
    def give_up():
        while not desk.game.state.finished:
            desk.screen.session.submit(Finish() if desk.game.state.play_off else EndTurn())
        desk.settle()

    desk.app.settings.update(asked_about_board=False)
    for labels in (
        ["Play Golf Darts on your own", "Practice"],
        ["No, throw on screen"],
        ["The range"],
        ["Back", "Hole 1 · The Keyhole"],
    ):
        desk.press(*labels)
        if "The range" in labels:
            yield
            desk.press("Learn on four tiny holes")
            yield
            desk.press("Back")
        yield
    desk.press("Back", "Back")
    yield
    desk.press("Quick game")
    give_up()
    yield
    desk.app.settings.update(solo_player="W" * 40)
    desk.press("Play another")
    give_up()
    desk.press("Home", "Play Golf Darts on your own", "The tour")
    yield
    desk.press("Play")
    give_up()
    yield
    desk.press("Home", "Today's course")
    desk.think()
    yield
    desk.press("Play")
    give_up()
    yield
    desk.press("Home", "Today's course")
    desk.think()
    yield
    desk.press("Play again, for practice")
    give_up()
    desk.press(
        "Home",
        "Play Golf Darts on your own",
        "Quick game",
        "Home",
        "Today's course",
        "Play again, for practice",
    )
    desk.think()
    give_up()
    desk.press("Home")
    yield


def every_challenge_screen(desk):
    def paste(text):
        QGuiApplication.clipboard().setText(text)
        desk.press("Paste")
        desk.think()

    theirs = challenge_of(Player("W" * 40, big_bull=True), *[7] * 9, course=standard_course())
    desk.app.settings.update(solo_player=EIGHT[0])
    desk.press("More", "Play a friend's challenge")
    paste(theirs.code[:-5])
    yield
    paste(theirs.code)
    yield
    desk.screen.first_focus.click()
    desk.think()
    yield
    while not desk.game.state.finished:
        desk.screen.session.submit(EndTurn())
    desk.settle()
    yield
    desk.press("Send your reply")
    desk.think()
    yield
    desk.press("OK", "Home", "More", "Play a friend's challenge")
    yield
    desk.press("W" * 40)
    yield
    desk.press("Oche Links")
    desk.think()
    yield
    desk.press("Back", "Back")
    paste(course_challenge(replace(standard_course(), name="W" * 40)).code)
    yield


def every_editor_screen(desk):
    desk.app.open_file(SAMPLES / "format-1/course.toml")
    desk.think()
    yield
    desk.begin("Anna", moves=["S6"])
    save_record(desk.game, record := desk.app.data_folder / "night.golfgame")
    desk.throw("S1")
    desk.app.open_file(record)
    desk.think()
    yield
    desk.app.show_home()
    for labels in (
        ["More", "Course editor"],
        ["Copy Ricochet"],
        ["Wall"],
        ["Select", "Save"],
        ["Try it"],
        ["Back", "Add hole", "Back"],
    ):
        desk.press(*labels)
        yield
    desk.press("New course")
    desk.type("nnn")
    yield
    desk.type("n")
    desk.screen.drawing.nudge((-500, 0))
    yield


def every_record(desk):
    desk.show_ranked_result(*EIGHT, best_of=3, moves=["T6"] * 16)
    winner, first = f"{EIGHT[-1]} won", f"1. {EIGHT[0]}, 1"
    for labels in (
        ["Leaderboard"],
        [first],
        ["Look back", "Pause"],
        ["Back", "Back", "Players"],
        [EIGHT[3]],
        ["Trophies"],
        ["Past games"],
        [winner],
    ):
        desk.press(*labels)
        desk.think()
        yield
    desk.press("Back", "Back", "Past games")
    yield


def every_competition_screen(desk):
    desk.app.settings.update(recent_names=EIGHT)
    desk.app.show_home()
    for labels in (
        ["More", "Competitions"],
        ["New competition"],
        ["Anna", "Ben", "Heats"],
        ["League", "Card Golf"],
    ):
        for label in labels:
            desk.button(label).click()
        yield
    first_result = {"fixture": 1, "order": [EIGHT[0], EIGHT[-1]], "scores": [9, 12]}
    league = competition(EIGHT, name="W" * 40, kind="league", starts="2027-01-07", moves=[first_result])
    desk.app.begin(league, confirm=False)
    yield
    desk.press("Fixtures and results")
    yield
    for options in ({"group": 4}, {}):
        desk.app.begin(competition(EIGHT, name="W" * 40, **options), confirm=False)
        yield
    for labels in (["Manage"], ["Set levels"], ["Done"]):
        desk.press(*labels)
        yield
    desk.screen.chart.findChild(Hotspot).click()
    yield
    for labels in (["Enter the result"], ["Close", "Back", "More", "Competitions"]):
        desk.press(*labels)
        yield


def _the_machines_screens(desk):
    """The kiosk is given a stand-in for a computer's commands. Without one it could run none."""
    own_the_display(desk, Computer(PANEL, TELEVISION))
    desk.app.show_staff()
    for labels in (
        ["This machine"],
        ["Turned left"],
        ["Put it back", "Shut down"],
        ["Cancel", "Check-up"],
        ["Set the clock"],
        ["Date and time"],
    ):
        for label in labels:
            desk.button(label).click()
            desk.finish(desk.app.system.background)
        yield


def every_kiosk_screen(desk):
    yield from every_record(desk)
    prize = {"prize_title": "W" * 80, "prize_course": "Oche Links", "prize_holes": 1}
    prize |= {"prize_words": "W" * 80, "prize_first": "2020-01-01", "prize_last": "2999-01-01"}
    desk.app.offer.venue.update(name="W" * 40, hidden_words=["w" * 40, "bum"], lines=["W" * 80], **prize)
    desk.app.begin(competition(EIGHT, name="W" * 40), confirm=False)
    desk.app.notify(" ".join([tr("The daily backup was not made.")] * 5))
    desk.begin(*EIGHT[2:4], holes=1, moves=["T6", "T6"])
    for label in ("Challenge a friend", "W" * 40):
        desk.press(label)
        desk.think()
        yield
    desk.begin(*EIGHT[:2])
    desk.leave_alone(300)
    yield
    for labels in (
        ["Yes, play on", "Menu", "Add a player"],
        ["Close", "Home"],
        ["Leave the game"],
        ["Prize board"],
        ["Back"],
    ):
        desk.press(*labels)
        yield
    desk.begin(EIGHT[0], "Dev", holes=1, moves=["T6", "T6"])
    yield
    desk.app.show_home()
    yield
    desk.press("Prize board")
    yield
    PlayerPin(desk.app.profiles(), "Dev").set("1357")
    desk.app.services.can.vouch(["Dev"], desk.app.show_home)
    yield
    desk.app.show_home()
    for labels in ([desk.more_label()], ["Staff"], [*"2468", "OK"]):
        desk.press(*labels)
        yield
    for label in (
        "Venue name",
        "Games on offer",
        "Courses on offer",
        "Rounds to check",
        "Players and scores",
        "Idle screen",
        "Prize board",
        "For a new group",
        "Phones",
        "Backups",
        "Change the PIN",
    ):
        desk.app.show_staff()
        desk.button(label).click()
        yield
    yield from _the_machines_screens(desk)
    desk.app.show_staff()
    for labels in (["Prize board", "Award the prize"], ["Award it"]):
        for label in labels:
            desk.button(label).click()
        yield
    desk.app.show_home()
    desk.button("Prize board").click()
    yield
    desk.app.show_staff()
    for label in ("Phones", "Customers may use their phones"):
        desk.button(label).click()
    yield
    desk.app.show_staff()
    for label in ("Competitions", "New competition", "Sign up by phone"):
        desk.button(label).click()
    desk.app.sign_ups.add("Carla", "a phone")
    yield
    for labels in (["Back", "W" * 40, "Close for tonight"], ["Back", "Back", "Back", "W" * 40]):
        for label in labels:
            desk.button(label).click()
        yield
    desk.app.show_staff()
    for label in ("Players and scores", "Saved games", "Players", "Hidden words"):
        desk.button(label).click()
        yield
    desk.app.show_attract()
    yield
    yield from _every_turn_screen(desk)


def _every_turn_screen(desk):
    desk.begin(*EIGHT[:2], holes=1)
    desk.press("Put your name down")
    yield
    for name in EIGHT[:3]:
        desk.app.queue.join(name, 8)
    desk.press("Close", "See the queue")
    yield
    desk.press("Close")
    desk.throw("T6", "miss", "T6")
    yield
    desk.press("Home")
    yield
    desk.press("We are here")
    yield
    desk.app.show_staff()
    for label in ("Queue and selling time", "Sell time on the board", "See the queue"):
        desk.button(label).click()
        yield
    desk.press("Close")
    desk.button("Start a period").click()
    yield
    desk.button("30 minutes").click()
    desk.begin(*EIGHT[:2])
    yield
    desk.app.usher.show_time_sheet()
    desk.button("Stop the time").click()
    yield
    desk.app.offer.venue.update(sells_time=False)
    desk.app.turns.follow_time()
    desk.app.show_home()
    yield


TOURS = [
    every_screen,
    every_phone_screen,
    every_handicap_screen,
    every_far_view,
    every_play_off_screen,
    every_solo_screen,
    every_challenge_screen,
    every_editor_screen,
    every_record,
    every_competition_screen,
    every_kiosk_screen,
]
