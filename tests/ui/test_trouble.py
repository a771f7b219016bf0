"""The window when the disk, the sound or the program itself goes wrong."""

import importlib
import pkgutil
import sys
import wave
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

import golfdesk.ui
from golfdesk.core.darts.board import MISS
from golfdesk.core.darts.course import Course
from golfdesk.core.darts.moves import Throw
from golfdesk.store.paths import bundled
from golfdesk.ui import system_check
from golfdesk.ui.crash_guard import LOG_NAME, guard
from golfdesk.ui.shield import Shielded
from tests.card_support import four_card, play
from tests.support import box, field


def test_a_disk_that_takes_nothing_gets_one_notice_and_play_goes_on(launch, data_folder):
    data_folder.touch()
    desk = launch()
    [notice] = desk.window.notices
    assert notice.startswith("Games cannot be saved")
    desk.press("OK", "Golf Darts", "Start game")
    desk.lay_out()
    desk.throw("S6", "S6")
    desk.press("Home", "Continue")
    assert (desk.moves, desk.window.notices) == (["S6", "S6"], {})


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize(
    "faulty", ["golfdesk.ui.darts.presenter.Roll", "golfdesk.ui.darts.course_items.draw_badge"]
)
def test_an_unexpected_exception_is_logged_and_the_game_stays_up(
    desk, qtbot, monkeypatch, data_folder, faulty
):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # so that it is put back
    guard(desk.app)
    desk.begin("Anna")
    with monkeypatch.context() as patch:
        patch.setattr(faulty, MagicMock(side_effect=ZeroDivisionError("by surprise")))
        desk.tap("D6")
        qtbot.waitUntil(lambda: bool(desk.window.notices))
    assert "ZeroDivisionError: by surprise" in (data_folder / LOG_NAME).read_text()
    assert desk.stage.turn.status == "80 to the cup · 1 stroke"
    desk.lay_out()
    desk.throw("S6")
    assert desk.card.rows[0].scores == (2,)


def test_every_class_that_qt_calls_into_is_shielded():
    names = [module.name for module in pkgutil.walk_packages(golfdesk.ui.__path__, "golfdesk.ui.")]
    classes = [
        kind
        for name in names
        for kind in vars(importlib.import_module(name)).values()
        if isinstance(kind, type)
    ]
    overriding = {
        kind
        for kind in classes
        for base in kind.__mro__
        if kind.__module__ in names and base.__module__.startswith("PySide6")
        if any(
            name[0] != "_" and callable(method) and name in vars(base) for name, method in vars(kind).items()
        )
    }
    assert len(overriding) > 10
    assert [kind for kind in overriding if not issubclass(kind, Shielded)] == []


@pytest.fixture
def speaker(monkeypatch):
    """Stands in for Qt's audio, and notes the name of each file that is played."""
    heard, volumes = [], []

    class Effect:
        def __init__(self, parent):
            self.stop, self.setVolume = lambda: None, volumes.append
            self.setSource = lambda url: setattr(self, "play", lambda: heard.append(url.fileName()))

    devices = SimpleNamespace(audioOutputs=lambda: ["speaker"])
    audio = SimpleNamespace(QMediaDevices=devices, QSoundEffect=Effect, heard=heard, volumes=volumes)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", audio)
    return audio


def test_the_kiosk_plays_at_the_volume_that_staff_set(pub, qtbot, speaker):
    pub.unlock()
    qtbot.waitUntil(lambda: pub.app.sounds.loaded)
    pub.press("50%", "Off")
    assert speaker.volumes == [0.25, 0]


def test_a_shot_is_heard_until_it_is_muted(desk, qtbot, speaker):
    hole = field(sand=[box(-90, -9, -80, 9)], boosters=[box(10, -9, 20, 9)], walls=[box(40, -9, 50, 9)])
    desk.begin("Anna", course=Course("Noisy", (hole,)), holes=1)
    qtbot.waitUntil(lambda: desk.app.sounds.loaded)
    desk.tap("S6")
    qtbot.waitUntil(lambda: not desk.running_timers(), timeout=30_000)
    desk.press("Mute")
    desk.throw("S20")
    assert sorted(speaker.heard) == ["boost.wav", "knock.wav", "putt.wav", "sand.wav"]


@pytest.mark.parametrize("lacking", ["library", "device"])
def test_no_audio_means_silence(desk, qtbot, speaker, monkeypatch, lacking):
    if lacking == "library":
        monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    speaker.QMediaDevices.audioOutputs = list
    desk.begin("Anna")
    qtbot.waitUntil(lambda: desk.app.sounds.loaded)
    desk.throw("T6")
    assert (desk.moves, speaker.heard, desk.window.notices) == (["T6"], [], {})


def test_a_whole_match_uses_every_sound_and_each_is_playable(desk, qtbot, speaker):
    desk.app.settings.update(reduced_motion=True)
    desk.begin("Anna", "Ben", holes=1)
    qtbot.waitUntil(lambda: desk.app.sounds.loaded)
    desk.throw("miss", "D6", "25", "T6")
    files = {path.name: path for path in bundled("resources", "sounds").iterdir()}
    desk.begin("Anna", moves=["S6"])
    desk.table.make_move(Throw(MISS, at=(180, 0)))
    desk.settle()
    play(cards := four_card(computers=[1, 2]), "look, look, look")
    desk.app.begin(cards, confirm=False)
    desk.press("Knock")
    while desk.table.presenter.playback.running:
        desk.table.presenter.playback.next_beat()
    assert set(files) - set(speaker.heard) == {"boost.wav", "knock.wav", "sand.wav"}
    for path in files.values():
        with wave.open(str(path)) as sound:
            assert (sound.getsampwidth(), sound.getnframes() > 1000) == (2, True)


def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(system_check, "_loads", lambda name: "cursor" not in name and "icccm" not in name)
    assert "sudo apt install libxcb-cursor0 libxcb-icccm4\n" in system_check.diagnosis("no plugin")
