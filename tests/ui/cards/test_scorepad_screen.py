"""Keeps score for a real pack, as a family would."""

import json

from golfdesk.core.cards.house import Rules
from golfdesk.core.cards.scorepad import Entry, Setup, new_pad
from golfdesk.core.moves import Finish


def begin(desk, *totals, holes=2):
    desk.app.begin(new_pad(Setup(("Anna", "Ben"), Rules(6), holes)), confirm=False)
    desk.press("Just the total")
    enter(desk, *totals)


def enter(desk, *totals):
    desk.type("".join(f"{total}\n" for total in totals))


def tap_score(desk, hole, seat):
    desk.lay_out()
    view = (desk.window.sheet or desk.window.dock).view
    desk.click_on(view, view.score_cells()[hole, seat].center().toPoint())


def scores(desk):
    return {row.name: row.scores for row in desk.card.rows}


def stored_rounds(desk):
    """Returns the holes of each stored round's leaderboard, its total, and whether it counts."""
    query = "SELECT terms, total, counts FROM rounds JOIN boards ON boards.id = board ORDER BY seat"
    rows = desk.app.database.read(lambda sql: sql.execute(query).fetchall())
    return [(json.loads(terms)["holes"], total, bool(counts)) for terms, total, counts in rows]


def test_the_scorecard_marks_the_score_that_is_being_asked_for(desk):
    begin(desk, 5, 9, 7)
    tap_score(desk, 0, 0)
    assert (desk.card.hole, desk.card.to_play) == (0, 0)
    desk.key("Esc")
    assert (desk.card.hole, desk.card.to_play) == (1, 1)


def test_a_pad_that_was_finished_early_says_so_in_past_games(desk):
    begin(desk, 5, holes=9)
    desk.screen.session.submit(Finish())
    enter(desk, 9)
    desk.press("Leaderboard", "Past games")
    assert "6-card golf, 9 holes · stopped after hole 1 · " in desk.button("Anna won").detail


def test_it_says_who_deals_and_a_tapped_score_is_corrected(desk):
    begin(desk)
    desk.press("Menu", "Add a hole")
    assert "Hole 3 is now the last. Ben deals." in desk.words()
    enter(desk, 5, 9)
    assert "Anna deals." in desk.words()
    tap_score(desk, 0, 0)
    assert "Change the 5 on hole 1." in desk.words()
    enter(desk, 15)
    desk.press("Change Anna's 15", "Cancel")
    tap_score(desk, 2, 1)  # this hole has not been reached
    assert "Anna's score" in desk.words()
    tap_score(desk, 1, 1)
    enter(desk, 3)
    assert scores(desk) == {"Anna": (15, None), "Ben": (9, 3)}
    enter(desk, 1, 1, 1)
    desk.press("Scorecard")
    tap_score(desk, 2, 1)
    enter(desk, 5)
    assert desk.screen.result.summary.headline == "Anna and Ben share the win"


def test_what_the_pack_cannot_give_is_queried_and_may_be_kept(desk):
    begin(desk, 61)
    assert "The highest that anyone can score on a hole is 60, and this is 61." in desk.words()
    desk.press("Check it again", "The cards", *"KKK234", "Save 5", *"KK5678", "Save 26")
    assert desk.moves == ["score 1 Anna = K K K / 2 3 4"]
    reason = "That makes 5 Kings on this hole, and the pack has only 4. That counts the cards saved for Anna."
    assert reason in desk.words()
    desk.press("Save it anyway")
    assert scores(desk) == {"Anna": (5,), "Ben": (26,)}


def test_a_latecomer_is_told_the_rule_can_be_renamed_and_is_not_ranked(launch):
    begin(desk := launch(), 5, 9)
    desk.press("Menu", "Add a player")
    assert any("the worst score that anyone had" in words for words in desk.words())
    desk.type("Dve\n")
    enter(desk, 1, 2)
    desk.screen.session.rename("Dve", "Dev")
    later = launch()
    later.press("Continue", "Just the total")
    enter(later, 3)
    assert [(row.name, row.scores) for row in later.game.state.scorecard().rows][2] == ("Dev", (9, 3))
    assert stored_rounds(later) == [(2, 6, True), (2, 11, True), (2, 12, False)]


def test_another_hole_moves_the_game_to_a_longer_leaderboard_until_it_is_undone(desk):
    begin(desk, 5, 5, holes=1)
    desk.press("Play another hole")
    assert (desk.screen.result, stored_rounds(desk)) == (None, [])
    enter(desk, 1, 2)
    assert stored_rounds(desk) == [(2, 6, True), (2, 7, True)]
    for _ in range(3):
        desk.key("Ctrl+Z")
    assert stored_rounds(desk) == [(1, 5, True), (1, 5, True)]


def test_a_kiosk_offers_another_hole_before_the_result_stands(pub):
    begin(pub, 5, 5, holes=1)
    assert "Anna has 5.\nBen has 5." in pub.words()
    pub.press("Play another hole")
    enter(pub, 1, 2)
    pub.press("Finish the game")
    assert "Play another hole" not in pub.labels()
    pub.press("Menu")
    assert not {"Add a hole", "Change a score"} & set(pub.labels())
    pub.press("Close")
    pub.key("Ctrl+Z")
    tap_score(pub, 0, 0)
    assert "Ben's score" in pub.words()
    enter(pub, 4)
    assert stored_rounds(pub) == [(2, 6, True), (2, 9, True)]


def test_a_screen_reader_is_told_each_score_and_whose_is_next(desk, monkeypatch):
    heard = []
    monkeypatch.setattr("golfdesk.ui.cards.real_cards.pad_table.announce", lambda _, news: heard.append(news))
    begin(desk, 5, holes=1)
    desk.press("Undo")
    enter(desk, 6, 9)
    assert heard == [
        "Hole 1: Anna's score. Ben deals.",
        "Anna scores 5. Hole 1: Ben's score. Ben deals.",
        "Hole 1: Anna's score. Undone: Anna's score on hole 1 was entered. Ben deals.",
        "Anna scores 6. Hole 1: Ben's score. Ben deals.",
        "Ben scores 9.",
    ]


def test_large_text_turns_the_results_scorecard_back_to_every_hole(launch):
    desk = launch((1024, 600), text_size=200)
    game = new_pad(Setup(("Anna", "Ben"), Rules(6), 18))
    for hole in range(18):
        for name in ("Anna", "Ben"):
            game.play(Entry(hole, name, hole))
    desk.app.begin(game, confirm=False)
    desk.press("Scorecard")
    seen = set()
    for label in ("Earlier holes", "Later holes", "Earlier holes"):
        seen.clear()
        while True:
            desk.lay_out()
            seen |= {hole for hole, _ in desk.window.sheet.view.score_cells()}
            if not desk.button(label).isEnabled():
                break
            desk.press(label)
        assert seen == set(range(18))
    tap_score(desk, 0, 1)
    assert "Change the 0 on hole 1." in desk.words()
    desk.set_text_size(100)
    desk.press("Cancel", "Scorecard")
    assert desk.labels() == ["Close"]
