"""Asks for a line of text, for a preference, or whether someone is sure."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from golfdesk.core.errors import Refusal
from golfdesk.core.names import likeness
from golfdesk.core.word_filter import plain
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Paragraph, Row, Switch, Wrap, evenly
from golfdesk.ui.kit.widgets.inputs import NameEdit
from golfdesk.ui.kit.widgets.keyboard import Keyboard
from golfdesk.ui.kit.widgets.sheet import Sheet
from golfdesk.ui.services.services import Services
from golfdesk.ui.services.window import Window
from golfdesk.wording.language import say_why, tr

_MOST_OFFERED = 12


def ask_text(
    services: Services,
    title: str,
    accept: Callable[[str], None],
    *,
    text: str = "",
    placeholder: str = "",
    button: str = "",
    advice: str = "",
    offers: Sequence[str] = (),
) -> None:
    """Open a sheet that asks for one line. If `accept` raises a Refusal, it is shown and the sheet stays.

    The `offers` that match what is typed appear as buttons. The main button says Done unless it is named.
    """
    has_keyboard = services.can.keyboard
    sheet = Sheet(title, width=520 if has_keyboard else 900)
    field = NameEdit(title)
    remark = Paragraph(advice, colour=theme.QUIET)
    # The on-screen keys must not move while they are in use.
    offered = Wrap(lines=2 if has_keyboard else 1, keeps_room=not has_keyboard)

    def answer(given: str) -> None:
        try:
            accept(given.strip())
        except Refusal as refusal:
            remark.say(say_why(refusal), theme.BAD)
            sheet.fit()
            return
        if services.window.sheet is sheet:
            services.window.close_sheet()

    def offer_those_like(typed: str) -> None:
        alike = [each for each in offers if f" {plain(typed).strip()}" in f" {plain(each)}"]
        offered.replace([Button(each, partial(answer, each), icon="plus") for each in alike[:_MOST_OFFERED]])

    field.setPlaceholderText(placeholder)
    field.setText(text)
    field.selectAll()
    field.returnPressed.connect(lambda: answer(field.text()))
    field.textChanged.connect(offer_those_like)
    sheet.add(Row((field, 1), Button(button or tr("Done"), lambda: answer(field.text()), primary=True)))
    if offers:
        sheet.add(offered)
    sheet.add(remark)
    offer_those_like("")
    if not has_keyboard:
        # This keeps the system's on-screen keyboard from opening too.
        field.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        sheet.set_footer(Keyboard(field))
    sheet.first_focus = field
    services.window.open_sheet(sheet)


def ask_name(
    services: Services, title: str, accept: Callable[[str], None], *, taken: Iterable[str], **options: Any
) -> None:
    """Ask for a player's name, and offer the known names that are not taken."""
    taken_keys = set(map(likeness, taken))
    ask_text(
        services,
        title,
        accept,
        offers=[name for name in services.known_names() if likeness(name) not in taken_keys],
        **options,
    )


def ask_before_losing(
    services: Services,
    question: str,
    detail: str,
    lose: Callable[[], None],
    *,
    then: Callable[[], None],
    verb: str = "",
    otherwise: str = "",
    keep: Callable[[], None] = lambda: None,
) -> None:
    """Ask before doing what no undo can bring back, and explain any Refusal from `lose`.

    The buttons say Delete and Keep it unless they are named.
    """

    def go_ahead() -> None:
        try:
            lose()
        except Refusal as refusal:
            services.window.explain(tr("That could not be done"), say_why(refusal))
        else:
            then()

    ask_first(
        services.window, question, detail, verb or tr("Delete"), go_ahead, (otherwise or tr("Keep it"), keep)
    )


def ask_first(
    window: Window,
    question: str,
    detail: str,
    verb: str,
    act: Callable[[], None],
    otherwise: tuple[str, Callable[[], None]] | None = None,
) -> None:
    """Ask before acting. `otherwise` is the label and action of the safe answer, by default Cancel."""
    sheet = Sheet(question, width=600, costly=True)
    safe_label, safe_action = otherwise or (tr("Cancel"), lambda: None)
    answers = evenly(sheet.button(safe_label, safe_action, primary=True), sheet.button(verb, act))
    sheet.add(Paragraph(detail, colour=theme.QUIET), answers)
    window.open_sheet(sheet)


def ask_to_leave_game(window: Window, detail: str, leave: Callable[[], None]) -> None:
    """Ask whether to leave an unfinished game. `detail` says what that would cost."""
    stay = tr("Keep playing"), lambda: None
    ask_first(window, tr("Leave this game?"), detail, tr("Leave the game"), leave, stay)


class Preference(Switch):
    """Switches one of the settings on and off."""

    def __init__(self, services: Services, key: str, label: str, detail: str) -> None:
        self._is_on = partial(getattr, services.settings.current, key)
        super().__init__(label, self._is_on(), lambda on: services.settings.update(**{key: on}), detail)

    def showEvent(self, event: QShowEvent) -> None:
        """Read the setting again, since a screen that covered this one may have changed it."""
        self.setChecked(self._is_on())
