"""Chooses what the kiosk's strip and the television say about the queue and the time."""

from collections.abc import Sequence

from golfdesk.session.queue_shown import Place, QueueShown
from golfdesk.session.turn_keeper import Limit, TurnKeeper
from golfdesk.ui.kiosk.turns.strip import News
from golfdesk.wording.language import tr, tr_plural
from golfdesk.wording.turns import call_text, time_left_text, wait_text

NEAR_THE_END = 300  # seconds
_MOST_NAMED = 3


def news_for_the_room(keeper: TurnKeeper, queue: QueueShown) -> News:
    """Return the news that everyone needs. It is empty when nobody waits and no time is running."""
    left = keeper.seconds_left
    time = time_left_text(left) if left else ""
    if keeper.has_ended_turn:
        return News((tr("That was the last hole of this turn. The game is saved."),), time, is_urgent=True)
    if left == 0 and keeper.is_under_way:
        return News((tr("Time is up. Finish this hole."),), is_urgent=True)
    if queue.called:
        return News((call_text(queue.called.called_as), *waiting(queue.places[1:2])), is_urgent=True)
    return News(waiting(queue.places), time, is_urgent=0 < (left or 0) <= NEAR_THE_END)


def news_at_the_screen(keeper: TurnKeeper, queue: QueueShown) -> News:
    """Return the room's news, led by whatever the people at the kiosk must do."""
    news, to_start = news_for_the_room(keeper, queue), keeper.queue.to_start
    if queue.called:
        return news._replace(time=_clock(keeper.queue.to_answer))
    if keeper.bars_a_game is Limit.TIME and not keeper.is_under_way:
        return news._replace(parts=(tr("To play, ask at the bar"), *news.parts))
    if to_start and queue.places:
        return news._replace(time=tr("Start within {time}", time=_clock(to_start)))
    return news


def waiting(places: Sequence[Place]) -> tuple[str, ...]:
    return tuple(
        tr("Next: {name}, {wait}", name=place.name, wait=wait_text(place.minutes))
        if place is places[0]
        else tr("{name}, {wait}", name=place.name, wait=wait_text(place.minutes))
        for place in places[:_MOST_NAMED]
    )


def seconds_to_answer(seconds: int, *, is_last_call: bool) -> str:
    if is_last_call:
        return tr_plural(
            "In {count} second your name comes off the list.",
            "In {count} seconds your name comes off the list.",
            seconds,
        )
    return tr_plural(
        "In {count} second the next group goes first.",
        "In {count} seconds the next group goes first.",
        seconds,
    )


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
