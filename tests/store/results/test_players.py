"""Players as people: their careers, their profiles and what their games show of them."""

from datetime import datetime

import pytest

from golfdesk.core.darts.hand import Difficulty
from golfdesk.core.darts.handicaps.learning import Evidence
from golfdesk.core.darts.player import Player
from golfdesk.core.errors import BadSetup, IllegalMove
from golfdesk.core.looks import Colour
from golfdesk.store.results.amendments import Amendments
from golfdesk.store.results.careers import Rivalry
from golfdesk.store.results.evidence import EvidenceStore, Unstudied
from golfdesk.store.results.profiles import Profile, Profiles
from golfdesk.store.results.queries import Results
from golfdesk.store.results.unranked import Unranked, unranked
from tests.store.results.test_results import boards, finished, replayed
from tests.support import play, start

PAIR = Player("Pair", members=(Player("Anna"), Player("Ben")))


def career(desk, name):
    return desk.results.career(name, ["darts"])


def rivalries(desk, name):
    return desk.results.rivalries(name, ["darts"])(0, 9)


def rows(desk):
    return desk.database.read(lambda sql: set(sql.iterdump()))


def studied(desk, name, on_screen=None):
    store = EvidenceStore(desk.database)
    waiting = [each for each in store.recent(name, on_screen) if isinstance(each, Unstudied)]
    store.keep([(each, list(each.study())[-1]) for each in waiting])
    return store.recent(name, on_screen)


def test_wins_streaks_and_rivals(desk):
    for anna, ben in [(1, 2), (1, 2), (1, 2), (2, 1), (1, 2)]:
        desk.store(finished({"Anna": anna, "Ben": ben, "Player 3": 3}))
    desk.store(finished({"Anna": 6}))
    anna, ben = career(desk, "Anna"), career(desk, "Ben")
    assert (anna.games, sum(anna.won), anna.streak, anna.best_streak) == (6, 4, 1, 3)
    assert (ben.streak, rivalries(desk, "Ben")) == (-1, [Rivalry("Anna", 1, 4, 0)])


def test_a_game_that_the_computer_took_over_is_no_win_and_in_no_head_to_head(desk):
    play(
        game := start("Anna", "Ben", "Carla", holes=1),
        "computer Ben",
        "miss",
        "25",
        "25",
        "miss",
        "miss",
        "25",
    )
    desk.store(game)
    ben = career(desk, "Ben")
    assert (game.state.winner, ben.games, ben.won, rivalries(desk, "Ben")) == (1, 1, [], [])
    assert rivalries(desk, "Anna") == [Rivalry("Carla", 1, 0, 0)]


def test_a_win_goes_by_net_and_the_leaderboard_by_gross(desk):
    desk.store(finished({Player("Anna", given=(3, 3)): 4, "Ben": 2}))
    assert (career(desk, "Anna").won, boards(desk.results)) == ([True], [[("Ben", 4), ("Anna", 8)]])


def test_a_teams_round_is_its_own_and_its_win_is_each_members(desk):
    desk.store(finished({PAIR: 1, "Carla": 2}))
    assert boards(desk.results) == [[("Pair", 2), ("Carla", 4)]]
    assert (career(desk, "Ben").won, rivalries(desk, "Ben")) == ([True], [Rivalry("Carla", 1, 0, 0)])
    assert set(desk.results.regulars(datetime.now())) == {"Anna", "Ben", "Carla"}
    Amendments(desk.database).rename_player("Ben", "Bea")
    [past] = desk.results.games(0, 9, "Bea")
    assert (
        past.outcome.legs[0].everyone
        == replayed(desk, past).state.everyone
        == ["Pair", "Anna", "Bea", "Carla"]
    )


def test_a_rename_changes_one_row_and_keeps_the_profile_and_the_evidence(desk):
    for score in (1, 2, 3):
        desk.store(finished({"Anna": score}))
    Profiles(desk.database).update("Anna", colour=Colour.MINT, levels={"board": "pro"})
    evidence, before = studied(desk, "Anna"), rows(desk)
    Amendments(desk.database).rename_player("Anna", "Anne")
    assert len(rows(desk) - before) == len(before - rows(desk)) == 1
    profiles = [Profiles(desk.database).of(name) for name in ("anne", "Anna")]
    assert profiles == [Profile(Colour.MINT, levels={"board": "pro"}), None]
    assert EvidenceStore(desk.database).recent("Anne", None) == evidence


def test_two_players_may_swap_names(desk):
    desk.store(finished({"Anna": 1, "Ben": 2}))
    for old, new in (("Anna", "X"), ("Ben", "Anna"), ("X", "Ben")):
        Amendments(desk.database).rename_player(old, new)
    [past] = desk.results.games(0, 9)
    assert past.outcome.names == replayed(desk, past).state.names == ["Ben", "Anna"]
    assert [game.rounds[0].score for game in studied(desk, "Ben")] == [2]


def test_each_way_of_throwing_has_its_own_evidence_and_a_game_off_the_record_gives_none(desk):
    desk.store(finished({"Anna": 2}))
    desk.store(finished({"Anna": 1}), from_file=True)
    desk.store(finished({"Anna": 3}, on_screen=Difficulty.HARD))
    found = [
        [game.darts for game in studied(desk, "Anna", way)]
        for way in (None, Difficulty.HARD, Difficulty.EASY)
    ]
    assert found == [[{"miss": 2, "25": 2}], [{"miss": 4, "25": 2}], []]
    assert EvidenceStore(desk.database).ways("anna") == [Difficulty.HARD, None]


def test_a_game_that_is_played_on_is_studied_again(desk):
    session = desk.store(finished({"Anna": 1}))
    [stale] = (store := EvidenceStore(desk.database)).recent("Anna", None)
    studied(desk, "Anna")
    session.undo()
    for move in finished({"Anna": 2}, holes=1).steps:
        session.submit(move.move)
    store.keep([(stale, Evidence((), {}))])
    assert [game.rounds[0].score for game in studied(desk, "Anna")] == [3]


def test_a_name_put_right_in_a_game_gives_it_to_that_player_and_to_no_other(desk):
    desk.store(finished({"Ana": 3}))
    session = desk.begin("Ana", "Ben", holes=1)
    session.submit(finished({"A": 1}).steps[0].move)
    with pytest.raises(BadSetup, match="already a player"):
        session.rename("Ana", "ben")
    session.rename("Ana", "Anna")
    session.undo()
    assert desk.resume().game.state.names == session.game.state.names == ["Anna", "Ben"]
    assert boards(desk.results) == [[("Ana", 6)]]


def test_a_finished_round_may_be_claimed_but_not_handed_on(desk):
    session = desk.store(finished({"Player 1": 1, "Ben": 2}))
    with pytest.raises(IllegalMove):
        session.rename("Ben", "Carla")
    session.rename("Player 1", "Anna")
    assert boards(desk.results) == [[("Anna", 2), ("Ben", 4)]]


@pytest.mark.parametrize(
    ("players", "moves", "reasons"),
    [
        (["Anna", Player("Hal", computer=True)], ["25"] * 4, {}),
        (["Anna", "Player 2"], ["25"] * 4, {1: Unranked.NO_NAME}),
        (["Anna"], ["finish", "25"], {0: Unranked.PART_OF_A_ROUND}),
        (["Anna"], ["25", "join Ben", "25", "25"], {1: Unranked.PART_OF_A_ROUND}),
        (["Anna", "Ben"], ["25", "leave Ben", "25"], {1: Unranked.PART_OF_A_ROUND}),
        (["Anna"], ["25", "computer Anna", "25"], {0: Unranked.COMPUTER}),
        ([PAIR], ["25", "computer Ben", "25"], {0: Unranked.COMPUTER}),
    ],
)
def test_each_round_that_is_left_off_the_leaderboard_has_its_reason(desk, players, moves, reasons):
    play(game := start(*players, holes=2), *moves)
    desk.store(game)
    ranked = {name for board in boards(desk.results) for name, _ in board}
    assert unranked(game, off_record=False) == reasons
    assert ranked == {name for seat, name in enumerate(game.state.names) if seat not in reasons} - {"Hal"}


def test_a_page_of_players_or_rivals_judges_only_the_names_that_it_reaches(desk):
    for name in ("Ben", "Carla", "Dev", "Zoë"):
        desk.store(finished({name: 1, "Anna": 2}))
    judged = []

    def hides(name):
        judged.append(name)
        return name == "Dev"

    results = Results(desk.database, hides)
    assert [(each.name, each.games) for each in results.people("", 1, 2)] == [("Anna", 4), ("Carla", 1)]
    assert [each.name for each in results.rivalries("Anna", ["darts"])(1, 1)] == ["Carla"]
    assert "Ben" not in judged
    assert (results.names("E"), results.names(limit=2)) == (["Zoë", "Ben"], ["Zoë", "Anna"])
