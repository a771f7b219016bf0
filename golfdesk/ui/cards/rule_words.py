"""The rules in plain words."""

from dataclasses import dataclass, field
from itertools import starmap

from golfdesk.core.cards.house import Rules, Value
from golfdesk.core.cards.scoring import bonuses
from golfdesk.core.words import capitalised, counted, sentences, signed
from golfdesk.ui.cards.words import rank_name


@dataclass(frozen=True)
class Wording:
    title: str
    detail: str = ""  # for a rule that is on or off
    options: dict[Value | None, str] = field(default_factory=dict)


def wordings(size: int) -> dict[str, Wording]:
    """In the order that they are offered. None stands for leaving the matter to the game."""
    ending: dict[Value | None, str] = {None: "Others get one more turn", "at-once": "It ends at once"}
    if size == 9:
        ending = {None: "It ends at once", "last-turn": "Others get one more turn"}
    starts: dict[Value | None, str] = {
        "any": "Turn up any",
        "same-column": "One column",
        "different-columns": "Different columns",
        "peek": "Only peek",
    }
    return {
        "jokers": Wording(
            "Jokers", options={"none": "None", 0: "0", -2: "−2, 2s are +2", -3: "−3", -5: "−5"}
        ),
        "joker_pair": Wording("Matching jokers", options={"cancels": "Score 0", "keeps": "Keep their value"}),
        "twos_pair": Wording("A column of two 2s scores", options={0: "0", -4: "−4"}),
        "pairs": Wording("Pairs cancel", "Two alike in a column score 0"),
        "lines": Wording("Rows and diagonals", "Three alike in any line score 0"),
        "matching_columns": Wording("Matching columns", "Four alike in any two columns score −10"),
        "block": Wording("Squares", f"Four alike in a square score {'−25' if size == 9 else '−20'}"),
        "start": Wording("At the start", options=starts),
        "turn_up": Wording("Throw and turn", "Throw a drawn card away, and you may turn one of yours up"),
        "ending": Wording("When someone's cards are all face up", options=ending),
        "penalty": Wording("Ending the hole and being beaten costs"),
        "decks": Wording("Decks", options={None: "As many as needed", 1: "One", 2: "Two"}),
    }


def summary(rules: Rules) -> str:
    changes = len(rules.changes)
    return (
        f"{rules.size}-card golf, {counted(changes, 'house rule')}"
        if changes
        else f"Plain {rules.size}-card golf"
    )


def changes_in_words(rules: Rules) -> str:
    named = wordings(rules.size)
    told = (
        named[key].title if value is True else f"{named[key].title}: {named[key].options.get(value, value)}"
        for key, value in rules.changes.items()
        if key in named
    )
    usual = Rules(rules.size, jokers=rules.jokers).values
    worth = ", ".join(_worth(rank, value) for rank, value in rules.values.items() if value != usual[rank])
    return "; ".join(filter(None, [capitalised(worth), *told]))


def _worth(rank: str, value: int) -> str:
    return f"{rank_name(rank)}s {signed(value)}"


def _values(rules: Rules) -> str:
    named = {rank: value for rank, value in rules.values.items() if rank != str(value)}
    return f"{', '.join(starmap(_worth, named.items()))}, and the rest their number."


def in_force(rules: Rules, players: int) -> dict[str, str]:
    decks = "One deck" if rules.decks_for(players) == 1 else "Two decks"
    return {
        "Cards": capitalised(_values(rules)),
        "Matches": _matches(rules),
        "The start": f"{decks}. {_start(rules)}",
        "A turn": sentences(
            "Draw from the stock and swap it in or throw it away, or take the discard and swap it in.",
            "Having thrown one away, you may turn a card up." if rules.turn_up else "",
            "Your cards stay face down." if rules.face_down_game else "",
        ),
        "The end": _end(rules),
    }


def _matches(rules: Rules) -> str:
    if rules.size == 4 and not rules.pairs:
        return "Pairs do nothing."
    where = "a column, row or diagonal" if rules.lines else "a column"
    return sentences(
        f"{'Three' if rules.size == 9 else 'Two'} alike in {where} score 0.",
        "Two 2s score −4." if rules.twos_pair else "",
        "Matching jokers keep their value." if rules.joker_pair == "keeps" else "",
        "Four alike in two columns score −10." if rules.matching_columns else "",
        f"Four alike in a square score {signed(min(bonuses(rules).values()))}." if rules.block else "",
        "A grid earns one bonus at most." if bonuses(rules) else "",
    )


def _start(rules: Rules) -> str:
    if rules.starts_with_look:
        return "Each player looks once at their nearest row."
    which = {"same-column": "one column", "different-columns": f"{rules.height} cards in different columns"}
    return f"Each player turns up {which.get(rules.start, f'any {rules.height} cards')}."


def _end(rules: Rules) -> str:
    when = (
        "someone knocks instead of taking a card"
        if rules.face_down_game
        else "someone's cards are all face up"
    )
    then = "the others get one more turn" if rules.has_last_turns else "the hole ends at once"
    penalty = f"That player adds {rules.penalty} if anyone's grid is lower." if rules.penalty else ""
    return sentences(f"When {when}, {then}.", penalty)
