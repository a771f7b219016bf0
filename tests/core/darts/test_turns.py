from golfdesk.core.darts.moves import parse_move
from golfdesk.core.darts.turns import correct, recent_shots, throws_of_last_turn, throws_of_turn
from tests.support import cards, play, start


def corrected(moves, index, dart, **options):
    game = start("A", "B", **options)
    play(game, *moves)
    dropped = correct(game, index, parse_move(dart))
    return game, [str(step.move) for step in game.steps], dropped


def test_the_darts_of_this_turn_and_the_last():
    game = start("A", "B")
    play(game, "S20", "end", "S3", "join C", "S3")
    assert (throws_of_last_turn(game, 5), throws_of_turn(game, 5)) == ([0], [2, 4])


def test_recent_shots_do_not_reach_back_to_another_hole():
    game = start("A", "B")
    play(game, "25", "25", "S20", "end", "S3")
    assert [(seat, shot.ball.position) for seat, shot in recent_shots(game, 5)] == [
        (0, (0, 100)),
        (1, (0, -100)),
    ]


def test_later_darts_roll_again_from_the_corrected_lie():
    game, moves, dropped = corrected(["S20", "S20", "S20", "S3"], 0, "T20")
    assert (moves, dropped) == (["T20", "S20", "S20", "S3"], 0)
    assert game.state.seats[0].ball.position == (0, 500)


def test_darts_after_a_corrected_sink_do_not_land_on_the_next_player():
    game, moves, dropped = corrected(["miss", "S20", "S20", "S3"], 0, "25")
    assert (moves, dropped, cards(game.state)["A"]) == (["25", "S3"], 2, [1])


def test_the_next_players_darts_do_not_land_on_someone_who_has_not_sunk_after_all():
    game, moves, dropped = corrected(["25", "S3", "join C"], 0, "miss")
    assert (moves, dropped, game.state.up.name) == (["miss", "join C"], 1, "A")


def test_a_correction_can_end_the_match():
    game, moves, _ = corrected(["25", "miss", "join C", "miss"], 1, "25", holes=1)
    assert (moves, game.state.finished) == (["25", "25"], True)
