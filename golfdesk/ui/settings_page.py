"""The settings screen."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import qVersion

from golfdesk import __version__
from golfdesk.store.settings import CARD_SPEEDS
from golfdesk.ui import theme
from golfdesk.ui.widgets.boxes import Column, Row, centred
from golfdesk.ui.widgets.buttons import Switch
from golfdesk.ui.widgets.inputs import Choice
from golfdesk.ui.widgets.screen import Page
from golfdesk.ui.widgets.scroller import Scroller
from golfdesk.ui.widgets.text import Paragraph, Text, heading

if TYPE_CHECKING:
    from golfdesk.ui.app import App


class SettingsPage(Page):
    def __init__(self, app: "App", go_back: Callable[[], None]) -> None:
        super().__init__("Settings", go_back)
        settings = app.settings
        switches = Column(
            Switch("Sound", app.sounds.on, app.sounds.switch, "Putts, cards and calls"),
            Switch(
                "Path preview",
                settings.current.path_preview,
                lambda on: settings.update(path_preview=on),
                "Point at a bed to see where the ball would go",
            ),
            Switch(
                "Reduced motion",
                settings.current.reduced_motion,
                lambda on: settings.update(reduced_motion=on),
                "Balls and cards go straight to where they stop",
            ),
            Switch("Full screen", app.window.isFullScreen(), app.set_full_screen, "Or press F11 at any time"),
            friendly_switch(app, "In Card Golf, Undo and Hint may draw on cards that were seen"),
            card_speed(app),
            padding=18,
            fill=theme.PANEL,
        )
        files = Column(
            heading("Your files"),
            Paragraph("Games are saved after every move, in this folder:", colour=theme.QUIET),
            Paragraph(str(app.data_folder)),
            Paragraph("Your courses are in a folder there called courses.", colour=theme.QUIET),
            padding=24,
            fill=theme.PANEL,
        )
        version = Paragraph(about(), 14, theme.QUIET)
        page = Column(switches, files, version, None, gap=16, padding=24, widest=720)
        self.add((Scroller(centred(page), "Settings"), 1))


def about() -> str:
    notices = " LICENCES.txt, in the download, has the notices of all that it includes." * hasattr(
        sys, "frozen"
    )
    return f"golfdesk {__version__}. It uses Qt {qVersion()}, under version 3 of the GNU LGPL.{notices}"


def friendly_switch(app: "App", detail: str) -> Switch:
    return Switch(
        "Friendly game", app.settings.current.friendly, lambda on: app.settings.update(friendly=on), detail
    )


def card_speed(app: "App") -> Row:
    speeds = Choice(str, lambda speed: app.settings.update(card_speed=speed), subject="Card speed")
    speeds.offer(list(CARD_SPEEDS), app.settings.current.card_speed)
    return Row(Row(Text("Card speed", bold=True), padding=6), None, (speeds, 3))
