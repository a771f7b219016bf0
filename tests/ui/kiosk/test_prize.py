"""The prize, from its Play button to its winner."""

import time
from datetime import datetime, timedelta
from unittest.mock import patch

import pytest

from golfdesk.store.database.ranking import Verdict
from golfdesk.store.results.periods import night_of
from golfdesk.store.results.prizes import Prize
from golfdesk.ui.results.standing import Lines
from golfdesk.wording.language import DateStyle, date_text

BEN_WINS = ("miss", "miss", "T6", "miss", "T6")


@pytest.fixture
def pub(pub):
    pub.unlock()
    pub.press("Prize board", "Title")
    pub.type("<b>A ham</b>\n")
    pub.app.offer.venue.update(prize_holes=1)
    return pub


def board(pub):
    pub.app.show_home()
    pub.press("Prize board")
    return lines.accessibleName() if (lines := pub.screen.findChild(Lines)) else ""


def test_a_round_within_its_dates_is_in_the_running_until_staff_answer(pub):
    pub.begin("Anna", "Ben", holes=1, moves=BEN_WINS)
    assert "Ben is in the running for the prize! Ask staff to confirm the round." in pub.words()
    assert (board(pub), "<b>A ham</b>" in pub.words()) == (
        "1. Ben, 2, unconfirmed. 2. Anna, 3, unconfirmed",
        True,
    )
    pub.begin("Carla", "Dev", holes=1, moves=BEN_WINS)
    assert "Dev is next in the running for the prize. Tell the staff." in pub.words()
    pub.unlock()
    pub.press("Rounds to check", "Refuse", "Confirm")
    assert "None is waiting." in pub.words()
    assert board(pub) == "1. Dev, 2. 2. Anna, 3. 2. Carla, 3"
    pub.begin("Eve", "Fay", holes=1, moves=BEN_WINS)
    assert "The score to beat for the prize is 2." in pub.words()
    pub.unlock()
    pub.press("Prize board", "First night: a day later")
    assert (board(pub), "Play" in pub.labels()) == ("", False)


def test_only_the_runner_up_is_next_in_the_running(pub):
    for names in (["Anna", "Ben"], ["Carla", "Dev"], ["Eve", "Fay"]):
        pub.begin(*names, holes=1, moves=BEN_WINS)
    assert [line for line in pub.words() if "prize" in line] == ["The score to beat for the prize is 2."]


def played_before_it_ran_out(pub, *games):
    then = datetime.now() - timedelta(days=2)
    pub.app.offer.venue.update(prize_first=str(night_of(then)), prize_last=str(night_of(then)))
    with patch.object(time, "time", then.timestamp):
        for names, moves in games:
            pub.begin(*names, holes=1, moves=moves)


def decide(pub, name, verdict):
    entered = pub.app.results().for_prize(Prize.of(pub.app.offer.venue.current))
    pub.app.amendments().decide(next(each for each in entered if each.name == name), verdict)


def test_a_closed_prize_has_no_winner_while_a_better_round_waits(pub):
    played_before_it_ran_out(pub, (["Anna", "Ben"], BEN_WINS))
    decide(pub, "Anna", Verdict.CONFIRMED)
    assert (board(pub), "Play" in pub.labels()) == ("1. Ben, 2, unconfirmed. 2. Anna, 3", False)
    assert "Staff will name the winner." in pub.words()
    pub.unlock()
    pub.press("Rounds to check", "Confirm")
    assert (board(pub), "Ben has won the prize!" in pub.words()) == ("1. Ben, 2. 2. Anna, 3", True)


def test_a_closed_prizes_winner_is_not_displaced_by_a_later_confirm(pub):
    played_before_it_ran_out(pub, (["Anna", "Ben"], BEN_WINS), (["Carla", "Dev"], ["T6", *BEN_WINS[:3]]))
    decide(pub, "Carla", Verdict.REFUSED)
    decide(pub, "Ben", Verdict.CONFIRMED)
    pub.unlock()
    pub.press("Rounds to check", "Refused", "Take back", "Waiting", "Confirm")
    assert (board(pub)[:9], "Ben has won the prize!" in pub.words()) == ("1. Ben, 2", True)


def test_staff_award_it_on_the_night_and_can_open_it_again(pub, switch_on):
    pub.begin("Anna", "Ben", holes=1, moves=BEN_WINS)
    pub.unlock()
    pub.press("Prize board", "Award the prize", "Award it")
    assert ("Ben has won the prize!" in pub.words(), "Award the prize" in pub.labels()) == (True, False)
    pub.begin("Carla", "Dev", holes=1, moves=["T6", "miss", "T6"])
    assert not any("prize" in line for line in pub.words())
    pub = switch_on()
    assert (board(pub), "Play" in pub.labels()) == ("1. Ben, 2. 2. Anna, 3", False)
    pub.unlock()
    pub.press("Prize board", "Open it again")
    assert (board(pub)[:8], "Play" in pub.labels()) == ("1. Carla", True)


def test_a_later_round_with_the_same_score_comes_second_and_everyone_is_told_why(pub):
    why = "Dev also scored 2, but the earlier round wins."
    for names in (["Anna", "Ben"], ["Carla", "Dev"]):
        pub.begin(*names, holes=1, moves=BEN_WINS)
    places = board(pub).replace(", unconfirmed", "")
    assert (places, why in pub.words()) == ("1. Ben, 2. 2. Dev, 2. 3. Anna, 3. 3. Carla, 3", True)
    pub.unlock()
    pub.press("Prize board", "Award the prize")
    assert why in " ".join(pub.words())


def test_home_offers_the_prize_only_until_it_is_won(pub):
    pub.begin("Anna", "Ben", holes=1, moves=BEN_WINS)
    pub.press("Home")
    assert pub.button("Prize board").detail == "<b>A ham</b>"
    pub.unlock()
    pub.press("Prize board", "Award the prize", "Award it")
    pub.app.show_home()
    assert pub.button("Prize board").detail == "Ben has won the prize!"


def test_home_says_that_a_prize_which_nobody_played_for_has_closed(pub):
    played_before_it_ran_out(pub)
    pub.app.show_home()
    assert pub.button("Prize board").detail == "Closed"


def test_those_who_tie_are_counted_in_the_question_and_each_listed_once(pub):
    pub.begin("Ben", "Carla", holes=1, best_of=3, moves=BEN_WINS * 3)
    pub.unlock()
    pub.press("Prize board", "Award the prize")
    assert pub.window.sheet.accessibleName() == "Share the prize among 2 players?"
    assert [" ".join(pub.words()).count(f"{name} scored") for name in ("Ben", "Carla")] == [1, 1]


def test_refusing_the_winner_lets_staff_award_it_again(pub):
    pub.begin("Anna", "Ben", holes=1, moves=BEN_WINS)
    pub.press("Home")
    for winner in ("Ben", "Anna"):
        pub.unlock()
        pub.press("Prize board", "Award the prize", "Award it")
        assert f"{winner} has won the prize!" in pub.words()
        decide(pub, winner, Verdict.REFUSED)


def test_one_that_nobody_played_for_is_closed_and_the_next_begins_tomorrow(pub):
    pub.press("Award the prize", "Close it", "Take it down", "Take it down", "Title")
    pub.type("A goose\n")
    prize = Prize.of(pub.app.offer.venue.current)
    assert (prize.first, prize.closed) == (night_of(datetime.now()) + timedelta(days=1), 0)


def test_play_sets_up_the_prizes_round(pub):
    course = pub.app.offer.courses().courses[-1].name
    pub.app.offer.venue.update(prize_course=course, prize_holes=3)
    board(pub)
    pub.app.settings.update(on_screen=True, hole_pick="last")
    pub.press("Play", "Start game")
    setup = pub.game.state.setup
    assert (setup.course.name, len(setup.played), setup.pick, setup.on_screen) == (course, 3, None, None)


def test_play_is_not_offered_while_the_queue_keeps_games_too_short(pub):
    pub.app.offer.venue.update(prize_holes=9)
    pub.app.show_home()
    for name in ("Ivy", "Jo"):
        pub.app.queue.join(name, 3)
    pub.press("We are here", "Back", "Prize board")
    assert "While others are waiting, games are too short for the prize." in pub.words()
    assert "Play" not in pub.labels()


def test_every_quick_tap_moves_a_date_until_it_meets_the_other(pub):
    venue, tonight = pub.app.offer.venue, night_of(datetime.now())
    for label, taps in (("First night: a day later", 6), ("Last night: a week earlier", 5)):
        place = pub.place_of(label)
        for tap in range(taps):
            pub.click_at(place, delay=300 if tap else 2000)
    nights = [str(tonight + timedelta(days=6))] * 2
    assert [venue.current.prize_first, venue.current.prize_last] == nights
    assert not pub.button("First night: a day later").isEnabled()


def test_a_prize_for_one_night_gives_its_date_once(pub):
    tonight = night_of(datetime.now())
    pub.app.offer.venue.update(prize_last=str(tonight))
    board(pub)
    assert f"· {date_text(tonight, DateStyle.DAY_OF_MONTH)} only ·" in " ".join(pub.words())


def test_tonights_rounds_cannot_win_the_next_prize_although_staff_come_back_to_name_it(pub):
    pub.begin("Anna", "Ben", holes=1, moves=BEN_WINS)
    pub.unlock()
    pub.press("Prize board", "Award the prize", "Award it", "Take it down", "Take it down")
    pub.press("Back", "Prize board", "Title")
    pub.type("A goose\n")
    assert Prize.of(pub.app.offer.venue.current).first == night_of(datetime.now()) + timedelta(days=1)


def test_a_restored_backup_brings_back_its_prize_and_that_can_be_awarded(pub):
    pub.begin("Anna", "Ben", holes=1, moves=BEN_WINS)
    pub.unlock()
    pub.press("This machine", "Check-up", "Back up now")
    pub.think()
    pub.app.offer.venue.update(prize_title="A goose")
    pub.press("Backups")
    next(each for each in pub.buttons() if each.detail == "Made by staff").click()
    pub.press("Restore")
    pub.think()
    pub.press("OK", "Back", "Back", "Back", "Prize board", "Award the prize", "Award it")
    assert "<b>A ham</b>" in pub.words()
    board(pub)
    assert "Ben has won the prize!" in pub.words()


def test_staff_are_sent_to_check_the_winning_round_only_if_it_still_waits(pub):
    pub.begin("Anna", "Ben", holes=1, moves=BEN_WINS)
    pub.unlock()
    pub.press("Prize board", "Award the prize")
    assert "refuse it in Rounds to check" in " ".join(pub.words())
    pub.press("Not yet", "Back", "Rounds to check", "Confirm", "Back", "Prize board", "Award the prize")
    assert "This closes the prize." in " ".join(pub.words())
