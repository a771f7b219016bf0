"""Whose turn it is and what they can do, in words and buttons."""

from golfdesk.core.cards.match import Phase
from golfdesk.core.cards.moves import Discard, Knock
from golfdesk.core.cards.view import View
from golfdesk.ui.cards import words
from golfdesk.ui.cards.inputs.choice import Choice
from golfdesk.ui.cards.scene.prompt import Action, Prompt

_START = {"same-column": "Tap a column", "different-columns": "Tap {} cards in different columns"}


def prompt_for(view: View, choice: Choice, last_move: str, *, shared: bool) -> Prompt:
    """`shared` is whether several people use the screen. The view holds a drawn card only while it shows."""
    headline, detail, actions = _usual(view, choice, last_move, shared)
    note = "Tap it again to confirm, or choose something else." if choice.marked else choice.note
    return Prompt(headline, note or detail, actions, bool(note), choice.marked)


def while_looking(name: str) -> Prompt:
    return Prompt(f"{name}, remember them", "You will not see them again.", (Action.HIDE,))


def _usual(view: View, choice: Choice, last_move: str, shared: bool) -> tuple[str, str, tuple[Action, ...]]:
    name, rules = words.name_of(view, view.to_play), view.rules
    if view.phase in (Phase.DEAL, Phase.OVER) and view.scores:
        return *words.hole_result(view), (Action.NEXT_HOLE if view.phase is Phase.DEAL else Action.RESULT,)
    if view.to_play is None:
        return "Shuffling", "", ()
    if view.players[view.to_play].computer:
        return (name, words.holding(view), ()) if view.held else (f"{name} to play", last_move, ())
    private = f"Pass the screen to {name}", "Everyone else, look away."
    if view.phase is Phase.OPENING and rules.starts_with_look:
        return *(private if shared else (f"{name}, one look", "You may see your nearest row once.")), (
            Action.LOOK,
        )
    if view.phase is Phase.OPENING:
        advice = _START.get(rules.start, "Tap any {} of your cards").format(rules.height)
        if choice.picked:
            to_go = rules.height - len(choice.picked)
            return (
                f"{name}, pick {to_go} more" if to_go else f"{name}, those?",
                "They turn over together.",
                (Action.HINT,),
            )
        return f"{name}, turn up {rules.height}", f"{advice} to begin.", (Action.HINT,)
    if view.held is None:
        if Knock() in view.moves:
            advice = "Tap the stock or the discard, or knock to end the hole."
            return f"{name}, take a card", advice, (Action.HINT, Action.KNOCK)
        advice = "Tap the stock or the discard."
        if view.in_last_turns:
            return f"{name}, last turn", f"{words.ending(view)}. {advice}", (Action.HINT,)
        return f"{name}, take a card", advice, (Action.HINT,)
    if view.held.card is None:
        return *(private if shared else (f"{name}, your card", "You have drawn a card.")), (Action.SHOW,)
    if choice.turning_up:
        return f"{name}, turn one up?", "Tap a face-down card, if you like.", (Action.TURN_NONE, Action.KEEP)
    if Discard() in view.moves:
        return (
            f"{name}, keep it?",
            "Tap one of your cards to swap it in.",
            (Action.THROW_AWAY, Action.HINT),
        )
    return f"{name}, swap it in", "Tap the card that it replaces.", (Action.HINT,)
