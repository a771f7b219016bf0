"""How the rivals play, and what they say."""

from typing import NamedTuple

from golfdesk.core.darts.match import PICKED_UP, Match
from golfdesk.core.looks import Mark
from golfdesk.core.rivals import Rival
from golfdesk.ui.kit.faces import Mood


class Lines(NamedTuple):
    style: str
    greeting: str
    pleased: tuple[str, str]  # with a good hole of their own
    sour: tuple[str, str]  # at a bad one
    amazed: tuple[str, str]  # at the other player's good one
    won: str
    lost: str


LINES = {
    Rival.DOT: Lines(
        "Plays safe, with big singles",
        "Little and often, dear.",
        ("No need to rush.", "That will do nicely."),
        ("Oh, bother.", "Wrong glasses."),
        ("Well, I never!", "Steady on, dear!"),
        "Slow and steady. Have a biscuit.",
        "Lovely darts. I'll put the kettle on.",
    ),
    Rival.BRUNO: Lines(
        "Loves the bull",
        "Why aim anywhere but the middle?",
        ("Right up the middle!", "Moo!"),
        ("Who moved the bull?", "Load of old bull."),
        ("Now that's a shot!", "Beginner's luck!"),
        "The middle never lets me down.",
        "Fair and square. My round, then.",
    ),
    Rival.TRIX: Lines(
        "Always goes for the treble",
        "Singles are for people with time.",
        ("Boom!", "Too easy."),
        ("Worth a try.", "No regrets."),
        ("Okay, I saw that.", "Show-off."),
        "Go big or go home. Mind the door.",
        "Again. Right now.",
    ),
    Rival.ALFIE: Lines(
        "Banks it off the walls",
        "The straight way is so dull.",
        ("It's all geometry.", "Just as I drew it."),
        ("That wall's crooked.", "Forgot to carry the one."),
        ("What an angle!", "I didn't see that line."),
        "As calculated.",
        "Back to the drawing board.",
    ),
    Rival.KOFI: Lines(
        "Lives on the doubles",
        "Twice the distance, twice the fun.",
        ("Make mine a double!", "Living on the edge."),
        ("Too near the edge.", "Ouch. And ouch again."),
        ("Nice. Very nice.", "Do that twice!"),
        "Good game, good game.",
        "You got me. Double or quits?",
    ),
    Rival.VERA: Lines(
        "Plays by the book",
        "I don't make mistakes. Do you?",
        ("Naturally.", "Do take notes."),
        ("How irregular.", "We won't speak of that."),
        ("Hm. Not bad.", "Who taught you that?"),
        "Come back when you've practised.",
        "Well played. I mean it.",
    ),
}


class Remark(NamedTuple):
    mark: Mark  # of who makes it
    mood: Mood
    words: str


def rival_in(match: Match) -> int | None:
    """The seat of the first."""
    return next((at for at in match.present if match.marks[at].face and match.seats[at].computer), None)


def remark_on_score(settled: Match) -> Remark | None:
    """That of whoever is up, which has just been made."""
    is_own = bool(settled.up.computer and settled.marks[settled.turn].face)
    if (seat := settled.turn if is_own else rival_in(settled)) is None:
        return None
    mark, score = settled.marks[seat], settled.up.scores[-1]
    assert mark.face
    lines, over, which = LINES[mark.face], score - settled.hole.par, settled.hole_index % 2
    if over < 0 or (is_own and over == 0):
        return (
            Remark(mark, Mood.PLEASED, lines.pleased[which])
            if is_own
            else Remark(mark, Mood.AMAZED, lines.amazed[which])
        )
    return Remark(mark, Mood.SOUR, lines.sour[which]) if is_own and (over > 2 or score == PICKED_UP) else None


def last_word(match: Match) -> Remark | None:
    if (seat := rival_in(match)) is None or not (rival := match.marks[seat].face):
        return None
    mood, words = (Mood.PLEASED, LINES[rival].won) if match.winner == seat else (Mood.CALM, LINES[rival].lost)
    return Remark(match.marks[seat], mood, words)
