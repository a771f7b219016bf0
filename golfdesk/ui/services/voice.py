"""Speech, in the system's own voice. With none there is silence."""

import re
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject

from golfdesk.ui.services.sound import Sounds

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_MARKUP = re.compile(r"[<>\[\]{}\\]")  # which Windows and macOS would take for commands


def as_plain_speech(words: str) -> str:
    return " ".join(_MARKUP.sub(" ", words).replace("&", " and ").split())


class Voice(QObject):
    def __init__(self, sounds: Sounds) -> None:
        super().__init__()
        self._sounds = sounds

    @cached_property
    def engine(self) -> "QTextToSpeech | None":
        """Asking for it may take a second, the first time."""
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:  # on Linux, without libpulse
            return None
        QLoggingCategory.setFilterRules("qt.multimedia*=false\nqt.speech*=false")
        engines = (QTextToSpeech(name, self) for name in QTextToSpeech.availableEngines() if name != "mock")
        return next((each for each in engines if each.voice().name()), None)

    def say(self, words: str) -> None:
        """After whatever is being said."""
        if self._sounds.on and self.engine:
            self.engine.setVolume(self._sounds.volume)
            self.engine.enqueue(as_plain_speech(words))

    def hush(self) -> None:
        if self.engine:
            self.engine.stop()
