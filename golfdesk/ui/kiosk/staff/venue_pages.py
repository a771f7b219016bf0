"""What a landlord makes their own: the idle screen, the prize, and how a new group starts."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from golfdesk.core.words import counted, sentence
from golfdesk.store.files import BadFile
from golfdesk.store.results.periods import night_of
from golfdesk.store.results.prizes import Prize
from golfdesk.ui.kiosk.logo import MOST_MEGABYTES, Logo, read_logo
from golfdesk.ui.kiosk.staff.fields import Fields, ask_line
from golfdesk.ui.kiosk.staff.services import StaffServices
from golfdesk.ui.kit import theme
from golfdesk.ui.kit.widgets import Button, Column, Page, Paragraph, centred, evenly
from golfdesk.ui.kit.widgets.scroller import Scroller
from golfdesk.ui.kit.widgets.sheet import Sheet

_LINES = 3
_LENGTHS = (3, 6, 9)
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg")
_MOST_LISTED = 50


class _VenuePage(Page):
    def __init__(self, staff: StaffServices, title: str) -> None:
        super().__init__(title, staff.services.navigator.back)
        self._staff, self._fields = staff, Fields(staff, self.arrive)

    def arrive(self) -> None:
        panel = Column(*self._controls(), padding=18, fill=theme.PANEL)
        self.fill(Scroller(centred(Column(panel, None, padding=14, widest=760)), self.title.text()))

    def _controls(self) -> Sequence[QWidget]:
        raise NotImplementedError


class NewGroupPage(_VenuePage):
    def __init__(self, staff: StaffServices) -> None:
        super().__init__(staff, "For a new group")

    def _controls(self) -> Sequence[QWidget]:
        fields = self._fields
        return [
            fields.course("course", "Course"),
            fields.choice("holes", "Holes", _LENGTHS, partial(counted, thing="hole")),
            fields.switch("caddie", "Caddie", "It says what to aim at"),
            fields.switch("handicaps", "Handicaps", "Weaker players get strokes"),
            fields.switch(
                "offers_on_screen",
                "Offer throwing on screen",
                "Switch it off to keep the kiosk for the board",
            ),
        ]


class PrizePage(_VenuePage):
    def __init__(self, staff: StaffServices) -> None:
        super().__init__(staff, "Prize board")
        if Prize.of(staff.offer.venue.current) is None:
            tonight, course = night_of(datetime.now()), staff.offer.courses().courses[0].name
            nights = {"prize_first": str(tonight), "prize_last": str(tonight + timedelta(days=27))}
            staff.offer.venue.update(prize_course=course, **nights)

    def _controls(self) -> Sequence[QWidget]:
        fields = self._fields
        first, last = (date.fromisoformat(fields.get(key)) for key in ("prize_first", "prize_last"))
        about = "A round counts if you witness it or an automatic board scores it. Big Bull cannot win."
        return [
            fields.line("prize_title", "Title", "None yet, so there is no prize board"),
            fields.line("prize_words", "What is won", "Such as a meal for two"),
            evenly(
                fields.course("prize_course", "Course"), fields.choice("prize_holes", "Holes", _LENGTHS, str)
            ),
            fields.night("prize_first", "First night", lambda night: night <= last),
            fields.night("prize_last", "Last night", lambda night: night >= first),
            Paragraph(about, 15, theme.QUIET),
        ]


class IdleScreenPage(_VenuePage):
    def __init__(self, staff: StaffServices) -> None:
        super().__init__(staff, "Idle screen")

    def _controls(self) -> Sequence[QWidget]:
        logo, lines = self._fields.get("logo"), [*self._fields.get("lines"), *[""] * _LINES][:_LINES]

        def line(at: int) -> Button:
            def keep(text: str) -> None:
                self._fields.set("lines", [*lines[:at], text, *lines[at + 1 :]])

            ask = partial(ask_line, self._staff, f"Line {at + 1}", lines[at], keep)
            return Button(f"Line {at + 1}", ask, detail=lines[at] or "Empty", height=60)

        choose = Button(
            "Choose a logo",
            self._list_pictures,
            detail=f"From a USB stick, up to {MOST_MEGABYTES} MB",
            height=60,
        )
        if not logo:
            return [*map(line, range(_LINES)), choose]
        remove = Button("Remove the logo", partial(self._fields.set, "logo", ""), height=60)
        return [*map(line, range(_LINES)), Logo(logo), evenly(choose, remove)]

    def _list_pictures(self) -> None:
        services, sheet = self._staff.services, Sheet("Choose a logo")
        found = [
            path
            for stick in services.can.sticks()
            for path in sorted(stick.glob("[!.]*"))
            if path.suffix.lower() in _PICTURES
        ]
        sheet.add(*(sheet.button(path.name, partial(self._take, path)) for path in found[:_MOST_LISTED]))
        if not found:
            sheet.add(Paragraph("No picture was found. Put a PNG at the top of a USB stick, and plug it in."))
        services.window.open_sheet(sheet)

    def _take(self, path: Path) -> None:
        try:
            self._fields.set("logo", read_logo(path))
        except BadFile as refusal:
            self._staff.services.window.explain(
                f"{path.name} cannot be the logo", sentence(refusal.faults[0])
            )
