"""The on-screen keyboard."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from golfdesk.ui.kit import theme
from golfdesk.ui.kit.taps import Tap
from golfdesk.ui.kit.widgets.boxes import Column, Row
from golfdesk.ui.kit.widgets.buttons import Button

# Under the label of the key that calls it up. Every page has its keys in the same places.
_PAGES = {
    "abc": ("qwertyuiop", "asdfghjkl'", "zxcvbnm-"),
    "áéö": ("áàâäãåæçéè", "êëíìîïñóòô", "öõøúùûüß"),
    "čłő": ("ąăāćčďđðęě", "ēğıīłľńňőœ", "řśšşșțťþ"),
    "ůžŵ": ("ūůűŵŷýÿźżž", "ėįųģķļņĺŕō", "ẁẃẅỳġħċİ"),
    "123": ("1234567890", "&@#+=/()!?", '.,:*_"£€'),
}


class _Key(Button):
    """As wide as its share of the row, whatever its label."""

    def __init__(self, label: str = "", icon: str = "", *, dim: bool = False) -> None:
        super().__init__(
            label, icon=icon, icon_only=bool(icon), fill=theme.BUTTON if dim else theme.LINE, height=56
        )
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        Tap.KEY.mark(self)

    def sizeHint(self) -> QSize:
        return QSize(theme.TOUCH_SIZE, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _text_size(self) -> float:
        return super()._text_size() * (1.35 if len(self.label) == 1 else 1)


class Keyboard(Column):
    def __init__(self, field: QLineEdit) -> None:
        self._field, self._page = field, "abc"
        self._letters = [[_Key() for _ in row] for row in _PAGES[self._page]]
        self._shift, erase = _Key("Shift", "shift", dim=True), _Key("Erase", "erase", dim=True)
        self._tabs = {label: _Key(label, dim=True) for label in _PAGES}
        space = _Key("Space")
        top, middle, bottom = self._letters
        rows = [
            Row(*((key, 1) for key in row), gap=5) for row in (top, middle, [self._shift, *bottom, erase])
        ]
        super().__init__(*rows, Row(*((tab, 1) for tab in self._tabs.values()), (space, 3), gap=5), gap=5)

        for key in (*top, *middle, *bottom):
            key.clicked.connect(partial(self._type, key))
        for label, tab in self._tabs.items():
            tab.setCheckable(True)
            tab.clicked.connect(partial(self._turn_to, label))
        space.clicked.connect(lambda: field.insert(" "))
        erase.clicked.connect(field.backspace)
        erase.setAutoRepeat(True)
        self._shift.setCheckable(True)
        self._shift.toggled.connect(self._relabel)
        field.textChanged.connect(self._guess_case)
        self._guess_case()

    def _type(self, key: Button) -> None:
        self._field.insert(key.label)
        if self._page != "123":
            self._turn_to("abc")

    def _turn_to(self, page: str) -> None:
        self._page = page
        self._relabel()

    def _guess_case(self) -> None:
        starts_a_word = self._field.hasSelectedText() or self._field.text()[-1:] in ("", " ", "-")
        self._shift.setChecked(starts_a_word)
        self._relabel()

    def _relabel(self) -> None:
        for label, tab in self._tabs.items():
            tab.setChecked(label == self._page)
        for keys, letters in zip(self._letters, _PAGES[self._page], strict=True):
            for key, letter in zip(keys, letters, strict=True):
                capital = letter.upper() if self._shift.isChecked() else letter
                key.set_label(capital if len(capital) == 1 else letter)
