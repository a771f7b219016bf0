"""Offers to join two players whose names read alike."""

from collections.abc import Callable
from functools import partial

from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Paragraph, Row
from golfdesk.ui.services.ask import ask_before_losing
from golfdesk.ui.services.services import Services
from golfdesk.wording.language import tr


def offer_to_join(services: Services, joined: Callable[[str], None], player: str = "") -> list[Row]:
    """Return one offer, for that player if one is named, or none. `joined` is given the name that is kept."""
    amendments = services.can.amendments
    if not amendments:
        return []
    pairs = [pair for pair in services.results().look_alikes() if not player or player in pair]
    if not pairs:
        return []
    kept, other = sorted(pairs[0], key=lambda name: name != player)
    ask = partial(
        ask_before_losing,
        services,
        tr("Join these two players for good?"),
        tr(
            "All their games will be under the name {name}. "
            "Only the first try at each daily course will count.",
            name=kept,
        ),
        lambda: amendments().rename_player(other, kept),
        then=partial(joined, kept),
        verb=tr("Join them"),
        otherwise=tr("Not now"),
    )
    words = Paragraph(
        tr(
            "{name} and {other} look like one person whose name was typed in two ways.",
            name=kept,
            other=other,
        ),
        17,
    )
    return [Row((words, 1), Button(tr("Join them"), ask), padding=10, fill=theme.PANEL)]
