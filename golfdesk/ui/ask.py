"""Asking for a line of text, with a keyboard on the screen at a kiosk, and asking whether someone is sure."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt

from golfdesk.core.errors import Refusal
from golfdesk.core.names import MAX_NAME_LENGTH, name_key
from golfdesk.core.word_filter import plain
from golfdesk.core.words import sentence
from golfdesk.ui import theme
from golfdesk.ui.widgets.boxes import Row, Wrap, evenly
from golfdesk.ui.widgets.buttons import Button
from golfdesk.ui.widgets.inputs import NameEdit
from golfdesk.ui.widgets.keyboard import Keyboard
from golfdesk.ui.widgets.sheet import Sheet
from golfdesk.ui.widgets.text import Paragraph

if TYPE_CHECKING:
    from golfdesk.ui.app import App

_MOST_OFFERED = 12


def ask_text(
    app: "App",
    title: str,
    accept: Callable[[str], None],
    *,
    text: str = "",
    placeholder: str = "",
    button: str = "Done",
    advice: str = "",
    offers: Sequence[str] = (),
) -> None:
    """A Refusal from `accept` is shown, and the question stays open."""
    sheet = Sheet(title, width=900 if app.KIOSK else 520)
    field, remark = NameEdit(title), Paragraph(advice, colour=theme.QUIET)
    offered = Wrap(lines=1 if app.KIOSK else 2, keeps_room=app.KIOSK)  # the keys must not move while in use

    def answer(given: str) -> None:
        try:
            accept(given.strip())
        except Refusal as refusal:
            remark.say(sentence(refusal), theme.BAD)
            sheet.fit()
            return
        if app.window.sheet is sheet:
            app.window.close_sheet()

    def offer_those_like(typed: str) -> None:
        alike = [each for each in offers if f" {plain(typed).strip()}" in f" {plain(each)}"]
        offered.replace([Button(each, partial(answer, each), icon="plus") for each in alike[:_MOST_OFFERED]])

    field.setPlaceholderText(placeholder)
    field.setMaxLength(2 * MAX_NAME_LENGTH)
    field.setText(text)
    field.selectAll()
    field.returnPressed.connect(lambda: answer(field.text()))
    field.textChanged.connect(offer_those_like)
    sheet.add(Row((field, 1), Button(button, lambda: answer(field.text()), primary=True)))
    sheet.add(*([offered] if offers else []), remark)
    offer_those_like("")
    if app.KIOSK:
        field.setAttribute(
            Qt.WidgetAttribute.WA_InputMethodEnabled, False
        )  # or the system's keyboard opens too
        sheet.set_footer(Keyboard(field))
    sheet.setFocusProxy(field)
    app.window.open_sheet(sheet)


def ask_name(
    app: "App", title: str, accept: Callable[[str], None], *, taken: Iterable[str], **options: Any
) -> None:
    keys = set(map(name_key, taken))
    ask_text(
        app,
        title,
        accept,
        offers=[name for name in app.known_names() if name_key(name) not in keys],
        **options,
    )


def ask_before_losing(
    app: "App",
    question: str,
    detail: str,
    lose: Callable[[], None],
    *,
    then: Callable[[], None],
    verb: str = "Delete",
    keep: Callable[[], None] = lambda: None,
) -> None:
    """Only for what no undo can bring back."""

    def go_ahead() -> None:
        try:
            lose()
        except Refusal as refusal:
            app.explain("That could not be done", sentence(refusal))
        else:
            then()

    sheet = Sheet(question, width=600)
    answers = evenly(sheet.button("Keep it", keep, primary=True), sheet.button(verb, go_ahead))
    sheet.add(Paragraph(detail, colour=theme.QUIET), answers)
    app.window.open_sheet(sheet)
