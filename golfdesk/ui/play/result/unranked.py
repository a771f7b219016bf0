"""Says why a round is not on the leaderboard."""

from golfdesk.core.words import sentences
from golfdesk.session.session import Session
from golfdesk.store.results.unranked import Unranked, unranked
from golfdesk.wording.language import tr, tr_plural
from golfdesk.wording.names import player_names

_MOST_NAMED = 3  # any more players than this are counted


def why_unranked(session: Session, off_the_record: str) -> str:
    """Give each reason once, the best-placed player's first. Each game words `off_the_record` itself."""
    state = session.game.state
    causes = unranked(session.game, off_record=session.off_record, is_public=session.terms.is_public)
    names: dict[Unranked, list[str]] = {causes[seat]: [] for seat in state.result().ranking if seat in causes}
    rows = state.scorecard().rows
    for seat, cause in causes.items():
        names[cause].append(rows[seat].name)
    return sentences(*(_sentence(cause, names[cause], off_the_record) for cause in names))


def _sentence(cause: Unranked, names: list[str], off_the_record: str) -> str:
    who = (
        player_names(names)
        if len(names) <= _MOST_NAMED
        else tr_plural("{count} player", "{count} players", len(names))
    )
    # Translators: In each of these, {who} is a name, a list of names, or a number of players.
    return {
        Unranked.NEW_COURSE: tr("This was a new course, so the round is on no leaderboard."),
        Unranked.NO_LEADERBOARD: tr("Holes picked at random have no leaderboard."),
        Unranked.OFF_THE_RECORD: off_the_record,
        Unranked.COMPUTER: tr("No leaderboard for {who}: the computer played a part.", who=who),
        Unranked.PART_OF_A_ROUND: tr("No leaderboard for {who}: only a whole round counts.", who=who),
        Unranked.PRACTICE: tr("A round on your own is practice. Bring a friend for the leaderboard."),
        Unranked.NO_NAME: tr("The leaderboard needs a name for {who}. Give one in the Menu.", who=who),
    }[cause]
