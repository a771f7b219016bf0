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
from golfdesk.core.darts.holes.course import Course
from golfdesk.core.darts.moves import Throw
from golfdesk.store.files import BadFile
from golfdesk.store.paths import LOG_NAME, bundled
from golfdesk.store.settings.notices import Notices
from golfdesk.ui.kit.shield import Shielded
from golfdesk.ui.startup import launch as launching
from golfdesk.ui.startup import system_check
from golfdesk.ui.startup.crash_guard import guard
from tests.card_support import four_card, play
from tests.support import box, field

pytestmark = pytest.mark.painted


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
    "faulty", ["golfdesk.ui.darts.presenter.Roll", "golfdesk.ui.darts.scene.course_items.draw_flag"]
)
@pytest.mark.real_time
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
    assert desk.stage.turn.status == "The cup is 80 away · 1 stroke"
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
    audio = SimpleNamespace(heard=[], heard_on=[], volumes=[], outputs=["speaker"], effects=set())
    listeners = []

    class Effect:
        def __init__(self, output, parent):
            self.output, self.stop, self.setVolume = output, lambda: None, audio.volumes.append
            self.setSource = lambda url: setattr(self, "file", url.fileName())
            audio.effects.add(self)

        def play(self):
            audio.heard.append(self.file)
            audio.heard_on.append(self.output)

    devices = MagicMock(audioOutputs=lambda: audio.outputs, defaultAudioOutput=lambda: audio.outputs[-1])
    devices.return_value.audioOutputsChanged.connect = listeners.append

    def plug_in(*outputs):
        audio.outputs = outputs
        for listener in listeners:
            listener()

    audio.QMediaDevices, audio.QSoundEffect, audio.plug_in = devices, Effect, plug_in
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", audio)
    monkeypatch.setattr("golfdesk.ui.services.sound.delete", audio.effects.remove)
    return audio


def test_the_kiosk_plays_at_the_volume_that_staff_set(pub, qtbot, speaker):
    pub.unlock()
    qtbot.waitUntil(lambda: pub.app.sounds.loaded)
    pub.press("50%", "Off")
    assert speaker.volumes == [0.25, 0]


@pytest.mark.real_time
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
    speaker.plug_in()
    desk.begin("Anna")
    qtbot.waitUntil(lambda: desk.app.sounds.loaded)
    desk.throw("T6")
    assert (desk.moves, speaker.heard, desk.window.notices) == (["T6"], [], {})


def test_sound_follows_the_default_speaker_as_it_comes_changes_and_goes(desk, qtbot, speaker):
    speaker.plug_in()
    desk.begin("Anna")
    qtbot.waitUntil(lambda: desk.app.sounds.loaded)
    for outputs in (["jack"], ["jack", "usb"], ["jack"], [], ["jack"]):
        speaker.plug_in(*outputs)
        desk.app.sounds.play("cup")
    assert speaker.heard_on == ["jack", "usb", "jack", "jack"]
    assert len(speaker.effects) == len({effect.file for effect in speaker.effects})


def test_a_whole_match_uses_every_sound_and_each_is_playable(desk, qtbot, speaker):
    desk.app.settings.update(reduced_motion=True)
    desk.begin("Anna", "Ben", holes=1)
    qtbot.waitUntil(lambda: desk.app.sounds.loaded)
    desk.throw("miss", "D6", "25", "T6")
    files = {path.name: path for path in bundled("resources", "sounds").iterdir()}
    desk.begin("Anna", course=None, moves=["miss"])
    desk.throw("25")
    desk.begin("Anna", moves=["S6"])
    desk.table.session.submit(Throw(MISS, at=(180, 0)))
    desk.settle()
    play(cards := four_card(computers=[1, 2]), "look, look, look")
    desk.app.begin(cards, confirm=False)
    desk.press("Knock")
    while desk.table.playback.running:
        desk.table.playback.next_beat()
    not_called_for = ("best", "boost", "knock", "record", "sand", "splash", "tunnel")
    assert set(files) - set(speaker.heard) == {f"{name}.wav" for name in not_called_for}
    for path in files.values():
        with wave.open(str(path)) as sound:
            assert (sound.getsampwidth(), sound.getnframes() > 1000) == (2, True)


def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(system_check, "_loads", lambda name: "cursor" not in name and "icccm" not in name)
    assert "sudo apt install libxcb-cursor0 libxcb-icccm4\n" in system_check.diagnosis("no plugin")


def fail_to_write(desk, failing=True):
    desk.app.database.read(lambda sql: sql.execute(f"PRAGMA query_only = {failing}"))


@pytest.mark.parametrize("answer", ["Close anyway", "Go back"])
def test_closing_on_unsaved_moves_asks_first(desk, answer):
    desk.begin("Anna")
    fail_to_write(desk)
    desk.throw("S6")
    desk.key("Ctrl+Q")
    assert (desk.window.isVisible(), "1 game could not be saved" in desk.words()) == (True, True)
    assert "cannot be written: it is read-only. Fix that" in " ".join(desk.words())
    desk.press(answer)
    assert desk.window.isVisible() == (answer == "Go back")
    fail_to_write(desk, False)
    assert desk.window.close()
    assert len(desk.app.saved_games.unsaved) == (answer == "Close anyway")


def test_when_idle_what_is_pending_is_saved_and_the_log_is_emptied(desk, data_folder):
    desk.begin("Anna")
    fail_to_write(desk)
    desk.app.settings.update(course="Owed for now")
    fail_to_write(desk, False)
    assert desk.app.until_idle.isActive()
    desk.app.until_idle.timeout.emit()
    assert b"Owed for now" in desk.app.database.path.read_bytes()
    assert not list(data_folder.glob("*-wal"))


def test_a_kiosk_shut_down_on_a_full_disk_still_tells_staff(pub, data_folder, monkeypatch):
    pub.app.notices.write()
    pub.begin("Anna")
    fail_to_write(pub)
    full = MagicMock(side_effect=BadFile("", ["no room for a new file"]))
    monkeypatch.setattr("golfdesk.store.settings.notices.write_bytes", full)
    size = (data_folder / "staff-notices.json").stat().st_size
    pub.throw("S6")
    pub.app.shut_down()
    assert list(Notices(data_folder).unread)[-1].endswith("1 game unsaved, and they are lost: Anna")
    assert (data_folder / "staff-notices.json").stat().st_size == size


def test_every_start_looks_for_damage(desk):
    desk.begin("Anna", holes=1, moves=["T6"])
    desk.app.settle_in()
    desk.think()
    desk.app.database.close()
    database = desk.app.database.path
    database.write_bytes(database.read_bytes().replace(b"annaAnna", b"annaAnne"))
    desk.app.settle_in()
    desk.think()
    assert ["No game is lost" in notice for notice in desk.window.notices] == [True]


def test_a_kiosk_that_fails_as_it_starts_logs_why_and_exits(data_folder, monkeypatch):
    monkeypatch.setattr(launching, "_launch", lambda *_: 1 / 0)
    assert launching.launch_kiosk(data_folder, None, "", owns_display=False) == 1
    assert "ZeroDivisionError" in (data_folder / LOG_NAME).read_text()
