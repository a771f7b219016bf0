"""What users have stored must open whole in every later version. Never edit or regenerate these samples."""

import json
import shutil

import pytest

from golfdesk.cli.replay import as_json
from golfdesk.core.darts.moves import parse_move
from golfdesk.core.looks import Colour, Emblem
from golfdesk.core.scorecard import Row
from golfdesk.session.organiser import Organiser
from golfdesk.session.session import Session
from golfdesk.session.settling import settle
from golfdesk.store.database.checking import look_for_damage
from golfdesk.store.database.database import FILE_NAME, Database
from golfdesk.store.database.saved_games import SavedGame, SavedGames
from golfdesk.store.database.schema import MIGRATIONS
from golfdesk.store.database.tables import SETTINGS
from golfdesk.store.formats.records import FORMATS, load_record, read_record, record_text
from golfdesk.store.results.amendments import Amendments
from golfdesk.store.results.evidence import EvidenceStore
from golfdesk.store.results.final_scores import Outcome
from golfdesk.store.results.periods import Period
from golfdesk.store.results.player_pin import PlayerPin
from golfdesk.store.results.prize_giving import PrizeGiving
from golfdesk.store.results.prizes import Prize
from golfdesk.store.results.profiles import Profile, Profiles
from golfdesk.store.settings.displays import DisplayChoices, Turn, read_display_choices
from golfdesk.store.settings.equipment import Equipment, stored_equipment
from golfdesk.store.settings.notices import Notices
from golfdesk.store.settings.pin import Pin
from golfdesk.store.settings.preferences import DartsSeat, Settings, Speed
from golfdesk.store.settings.venue import stored_venue
from golfdesk.store.settings.venue_link import SavedVenueLink, read_venue_link
from golfdesk.ui.results.words import headline
from golfdesk.wording.progress import how_far
from tests.store.results.test_results import boards, unconfirmed
from tests.support import SAMPLES

FORMAT_1 = SAMPLES / "format-1"


def assert_replays_as_it_always_has(game):
    frozen = json.loads((FORMAT_1 / "replayed.json").read_bytes())
    for shot in frozen["shots"]:
        shot["ball"] = pytest.approx(shot["ball"], abs=1e-5)
    replayed = json.loads(as_json(game))
    for part in ("legs", "shots"):  # to which later versions add keys
        replayed[part] = [{key: each[key] for key in frozen[part][0]} for each in replayed[part]]
    assert {key: replayed[key] for key in frozen} == frozen


@pytest.mark.parametrize("record", ["typed.json", "exported.json"])
def test_records(record):
    assert_replays_as_it_always_has(load_record(FORMAT_1 / record))


def test_database_version_1(tmp_path):
    shutil.copy(FORMAT_1 / FILE_NAME, tmp_path)
    database = Database(tmp_path, pytest.fail)
    saved_games = SavedGames(database)
    finished = Session.resume(saved_games, saved_games.last_finished())
    [unfinished] = (Session.resume(saved_games, saved) for saved in saved_games.unfinished())
    settings = vars(Settings(database).current)
    version = database.read(lambda sql: sql.execute("PRAGMA user_version").fetchone()[0])
    database.close()

    assert version == len(MIGRATIONS)
    assert_replays_as_it_always_has(finished.game)
    assert unfinished.game.steps == finished.game.steps
    assert (unfinished.game.cursor, unfinished.confirm) == (finished.game.cursor - 2, True)
    stored = {
        "sound": False,
        "reduced_motion": True,
        "path_preview": False,
        "full_screen": True,
        "recent_names": ["Anna", "李娜 🎯"],
        "players": ["Anna", ""],
        "course": "Every Shape",
        "holes": 3,
        "best_of": 5,
        "confirm": True,
    }
    assert {key: settings[key] for key in stored} == stored


CARD_SAMPLES = json.loads((FORMAT_1 / "cards" / "replayed.json").read_bytes())


@pytest.mark.parametrize("record", CARD_SAMPLES)
def test_card_records(record):
    replayed = json.loads(as_json(load_record(FORMAT_1 / "cards" / record)))
    assert {key: replayed[key] for key in CARD_SAMPLES[record]} == CARD_SAMPLES[record]


def test_card_games_in_database_version_1(tmp_path):
    shutil.copy(FORMAT_1 / "cards" / FILE_NAME, tmp_path)
    database = Database(tmp_path, pytest.fail)
    saved_games = SavedGames(database)
    sessions = [Session.resume(saved_games, saved) for saved in reversed(saved_games.unfinished())]
    settings = vars(Settings(database).current)
    database.close()

    records = [load_record(FORMAT_1 / "cards" / record) for record in CARD_SAMPLES]
    assert [session.game.steps for session in sessions] == [record.steps for record in records]
    assert [(len(each.game.steps) - each.game.cursor, each.off_record) for each in sessions] == [
        (2, True)
    ] * 4
    stored = {
        "card_speed": Speed.QUICK,
        "friendly": False,
        "last_game": "cards",
        "card_players": ["Anna", ""],
        "card_levels": ["", "hard"],
        "cards": 9,
        "card_holes": 18,
        "house_rules": {"9": "jokers=-5 lines=true"},
    }
    assert {key: settings[key] for key in stored} == stored
    assert settings["card_speed"] is Speed.QUICK


def test_a_game_that_ended_under_version_1_reaches_the_records(launch, tmp_path):
    shutil.copy(FORMAT_1 / FILE_NAME, tmp_path)
    desk = launch(tmp_path)
    settle(desk.saved_games)
    [past] = desk.results.games(0, 9)
    saved = desk.saved_games.last_finished()
    assert list(past.outcome.legs) == Session.resume(desk.saved_games, saved).game.state.leg_cards()
    assert past.ended == saved.updated


def test_a_kiosks_files_at_database_version_2(launch, tmp_path):
    folder = shutil.copytree(SAMPLES / "format-2", tmp_path / "kiosk")
    desk = launch(folder)
    assert [headline(game.outcome) for game in desk.results.games(0, 9)] == [
        "Anna and Ben shared the win",
        "李娜 🎯 won",
    ]
    darts = desk.results.games(1, 1)[0].outcome
    assert darts.legs[0].rows[0] == Row("Anna", (1,), legs_won=0, handicap=True)
    assert (len(darts.legs), darts.legs[0].pars, darts.ranking) == (2, (2,), (1, 0))
    assert (
        vars(stored_venue(desk.database).current).items()
        >= {
            "name": "The Ox",
            "volume": 25,
            "idle_minutes": 10,
            "games_withheld": ["scorepad"],
            "courses_withheld": ["Every Shape"],
            "hidden_words": ["bum"],
        }.items()
    )
    assert Session.resume(desk.saved_games, desk.saved_games.return_to_table()).game.cursor == 1
    assert Pin(folder).admits("2468")
    assert list(Notices(folder).unread) == ["The daily backup was not made."]

    # A game played today still joins the board that the same game began then.
    for past in desk.results.games(0, 9):
        desk.store(Session.resume(desk.saved_games, SavedGame(past.id)).game)
    assert [form.rounds for form in desk.results.career("Anna", FORMATS).form] == [4, 2]
    assert desk.notices == []


def test_database_version_3(launch, tmp_path):
    desk = launch(shutil.copytree(SAMPLES / "format-3", tmp_path / "copy"))
    look_for_damage(desk.database.path)
    finished = Session.resume(desk.saved_games, desk.saved_games.last_finished())
    assert_replays_as_it_always_has(finished.game)
    [past] = desk.results.games(0, 9)
    assert list(past.outcome.legs) == finished.game.state.leg_cards()
    assert [person.name for person in desk.results.people()] == past.outcome.names
    assert desk.resume().game.steps == load_record(FORMAT_1 / "cards" / "six.json").steps
    assert desk.saved_games.unfinished()[0].facts.size == 6
    assert Settings(desk.database).current.darts_seats == [DartsSeat("pro", computer=True, big_bull=True)]
    assert desk.notices == []


def test_a_record_of_throws_on_screen():
    game = load_record(FORMAT_1 / "thrown.json")
    options = [(player.level, player.big_bull, player.computer) for player in game.state.setup.players]
    assert options == [("beginner", True, False), ("league", False, True)]
    assert (game.state.setup.on_screen, game.steps[0].move.at) == ("hard", (40.5, -3.2))
    assert [seat.scores for seat in game.state.seats] == [(2,), (1,)]
    assert read_record(json.loads(record_text(game)), "").steps == game.steps


def test_seats_options_as_they_were_first_stored(desk):
    row = ["player_options", '["pro computer big_bull", "", "casual"]']
    desk.database.write(lambda sql: SETTINGS.put(sql, row))
    seats = Settings(desk.database).current.darts_seats
    assert seats == [DartsSeat("pro", computer=True, big_bull=True), DartsSeat(), DartsSeat("casual")]


def test_a_games_progress_in_words_and_as_facts(launch, tmp_path):
    desk = launch(shutil.copytree(SAMPLES / "format-2", tmp_path / "kiosk"))
    [old] = desk.saved_games.unfinished()
    assert (old.facts, old.progress.startswith("Hole 1 of")) == (None, True)
    text = '{"game":"darts","names":["A","B"],"hole":2,"holes":9,"leg":1,"size":0,"left":[0],"winners":[]}'
    facts = SavedGame(progress=text).facts
    assert (how_far(facts), facts.players) == ("Hole 2 of 9, round 1", ["B"])


def test_a_result_is_still_stored_as_it_was(launch, tmp_path):
    desk = launch(shutil.copytree(SAMPLES / "format-2", tmp_path / "kiosk"))
    texts = desk.database.read(lambda sql: sql.execute("SELECT outcome FROM results").fetchall())
    assert [(Outcome.read(text).text,) for (text,) in texts] == texts != []


def test_a_record_with_a_theme_water_tunnels_and_picked_holes():
    game = load_record(SAMPLES / "format-3" / "water-and-tunnels.json")
    setup = game.state.setup
    assert (setup.course.theme, setup.picked) == ("night", (2,))
    assert [tunnel.radius for tunnel in setup.played[0].tunnels] == [24, 15]
    assert [step.outcome.shot.ball.position for step in game.steps] == [(50, 100), (424, 100), (550, 100)]


def assert_has_strokes_and_teams(game, member):
    replayed = json.loads(as_json(game))
    assert replayed["strokes"] == {"Anna": [0, 1], "The Oxen": [1, 3], "Dev": [0, 0]}
    assert replayed["legs"][0]["net"] == {"Anna": [1, 1], "The Oxen": [0, 0], "Dev": [1, 2]}
    assert list(dict.fromkeys(shot["thrower"] for shot in replayed["shots"])) == [
        member,
        "Anna",
        "Carla",
        "Dev",
    ]
    anna = game.state.setup.players[0]
    assert (anna.sigma, anna.look) == (21.5, (Colour.MINT, Emblem.CAT))


def test_a_record_with_strokes_a_team_a_skip_and_a_latecomer():
    assert_has_strokes_and_teams(load_record(SAMPLES / "format-4" / "strokes-and-teams.json"), "Ben")


def test_database_version_4_in_which_a_member_has_been_renamed(launch, tmp_path):
    desk = launch(shutil.copytree(SAMPLES / "format-4", tmp_path / "copy"))
    look_for_damage(desk.database.path)
    assert_has_strokes_and_teams(
        Session.resume(desk.saved_games, desk.saved_games.last_finished()).game, "Bea"
    )
    assert desk.results.career("Bea", FORMATS).won == [True]
    levels = {"board": "league", "easy": "pro"}
    assert Profiles(desk.database).of("Anna") == Profile(Colour.MINT, Emblem.CAT, False, levels)
    [evidence] = EvidenceStore(desk.database).recent("Anna", None)
    assert (evidence.darts, evidence.rounds[0].expected[7]) == ({"T6": 2, "25": 1}, 7.67)
    last = Settings(desk.database).current
    assert (last.teams, last.handicaps) == ([("", 1), ("The Oxen", 2)], True)
    assert (last.darts_seats, desk.notices) == ([DartsSeat("league", is_chosen=True)], [])


def test_a_record_of_8_cards_by_a_familys_rules():
    match = load_record(SAMPLES / "format-4" / "family-rules.json").state
    assert (match.scores, match.setup.extra_holes) == (((43, 34),), True)
    assert match.rules.changes == {"jokers": -3, "penalty": 25, "worth": {"2": 2, "J": 11}}


def test_a_pub_in_mid_competition_with_a_prize_a_board_and_a_regulars_pin(launch, tmp_path):
    desk = launch(shutil.copytree(SAMPLES / "format-4" / "pub", tmp_path / "copy"))
    look_for_damage(desk.database.path)
    organiser = Organiser(desk.saved_games, desk.saved_games.competitions()[0].id)
    [final] = organiser.competition.ready
    assert (final.players, organiser.under_way(final).cursor) == ((0, 2), 1)
    venue = stored_venue(desk.database).current
    assert (venue.lines, venue.course, venue.approved_names) == (
        ["Welcome"],
        "Half Pint",
        ["anna", "ben", "carla"],
    )
    entered = desk.results.for_prize(Prize.of(venue))
    assert [each.name for each in entered] == ["Ben", "Carla"]
    assert [each.name for each in unconfirmed(desk.results)] == ["Carla"]
    first = Session.resume(desk.saved_games, desk.saved_games.last_finished()).game.played[0].move
    assert (first.by_board, first.at) == (True, (103, 1.5))
    assert stored_equipment(desk.database).current == Equipment("granboard", "Lane 2")
    assert PlayerPin(Profiles(desk.database), "Anna").admits("1357")


@pytest.mark.parametrize(("days_late", "confirmed"), [(0, []), (1, ["Ben"])])
def test_a_round_that_a_board_scored_keeps_a_prize_that_had_closed(
    launch, tmp_path, monkeypatch, days_late, confirmed
):
    def opened(name):
        return launch(shutil.copytree(SAMPLES / "format-4" / "pub", tmp_path / name))

    prize = Prize.of(stored_venue(opened("first").database).current)
    monkeypatch.setattr("time.time", lambda: prize.span[1] - 60 + days_late * 86_400)
    desk = opened("second")
    assert [each.name for each in desk.results.for_prize(prize) if each.is_confirmed] == confirmed
    look_for_damage(desk.database.path)


def test_database_version_7(launch, tmp_path):
    desk = launch(shutil.copytree(SAMPLES / "format-7", tmp_path / "copy"))
    look_for_damage(desk.database.path)
    [past] = desk.results.games(0, 9)
    assert {each.name: each.status.name for each in desk.results.rounds_of(past.id)} == {
        "Anna": "CONFIRMED",
        "Ben": "REFUSED",
        "Carla": "UNCONFIRMED",  # whose refusal was taken back
        "Dev": "UNCONFIRMED",
        "Eve": "COUNTS",
    }
    assert boards(desk.results) == [[("Anna", 1), ("Carla", 1), ("Dev", 1), ("Eve", 3)]]


def test_database_version_8(launch, tmp_path):
    desk = launch(shutil.copytree(SAMPLES / "format-8", tmp_path / "copy"))
    look_for_damage(desk.database.path)
    venue = stored_venue(desk.database)
    winners = PrizeGiving(venue, lambda: desk.results, Amendments(desk.database)).winners()
    assert (venue.current.name, venue.current.prize_title) == ("Café 't IJs", "A goose")
    assert [(each.name, each.total) for each in winners] == [("Anna", 1)]


@pytest.mark.parametrize("sample", ["format-4/decisions", "format-5"])
def test_staffs_decisions_first_tries_and_a_leagues_games(launch, tmp_path, sample):
    def end_again(game):
        session = Session.resume(desk.saved_games, desk.saved_games.find(game))
        for cursor in (session.game.cursor - 1, session.game.cursor):
            session.jump_to(cursor)

    desk = launch(shutil.copytree(SAMPLES / sample, tmp_path / "copy"))
    look_for_damage(desk.database.path)
    before = boards(desk.results)
    assert [("Passed", 1), ("Held", 1), ("Par", 3)] in before
    assert [("Sam O’Neil", 1), ("Sam O'Neil", 2), ("Twice", 3)] in before
    assert desk.results.career("Tourist", ["darts"]).holes_in_one == 1
    assert [desk.results.career(name, ["darts"]).holes_in_one for name in ("Late", "Helped", "Struck")] == [
        1,
        1,
        0,
    ]
    for past in desk.results.games(0, 99):
        end_again(past.id)
    assert ([each.name for each in unconfirmed(desk.results)], boards(desk.results)) == (["Held"], before)
    assert boards(desk.results, Period.TONIGHT) == []

    [pair] = desk.results.look_alikes()
    Amendments(desk.database).rename_player(*sorted(pair, reverse=True))
    assert [("Sam O'Neil", 2), ("Twice", 3)] in boards(desk.results)

    league, shared, undone = (
        Organiser(desk.saved_games, each.id) for each in desk.saved_games.competitions()
    )
    assert (shared.competition.results[1].is_shared, undone.competition.results) == (True, {})
    games = [Session.resume(desk.saved_games, each) for each in desk.saved_games.fixtures_of(league.id)]
    for session in games[:2]:  # the first gave its fixture's result, and the second was overruled by hand
        session.undo()
    for move in ("T6", "end"):
        games[2].submit(parse_move(move))
    state = Organiser(desk.saved_games, league.id).competition
    winners = {number: state.names[met.order[0]] for number, met in state.results.items()}
    assert (winners, desk.notices) == ({2: "Carla", 3: "Anna"}, [])


def test_a_play_off_a_sitting_out_and_latecomers():
    game = load_record(SAMPLES / "format-5" / "play-off.json")
    [leg] = json.loads(as_json(game))["legs"]
    assert leg["scores"] == {"Anna": [1], "Pair": [1], "Dev": [2], "Eve": [3]}
    assert (leg["play_off"], leg["winner"]) == ({"Anna": [1, 2], "Pair": [1, 1]}, "Pair")
    assert game.played[-1].before.up.thrower.name == "Gus"


def test_a_shared_win():
    assert json.loads(as_json(load_record(SAMPLES / "format-5" / "shared.json")))["winners"] == [
        "Anna",
        "Ben",
    ]


def test_a_kiosks_displays_and_the_link_on_its_poster():
    folder = SAMPLES / "kiosk-1"
    assert read_display_choices(folder) == DisplayChoices("eDP-1", "HDMI-1", {"eDP-1": Turn.LEFT})
    token = "abcdefghijklmnopqrstuv"
    assert read_venue_link(folder) == SavedVenueLink(token, f"http://192.168.1.20:8765/v/{token}")
