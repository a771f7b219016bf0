import hashlib
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QTranslator

from golfdesk.core.darts.design.search import Found
from golfdesk.core.darts.design.sketch import sketch
from golfdesk.phones.addresses import Network
from golfdesk.store.settings.pin import Pin
from golfdesk.ui.darts.art.places import PLACES
from golfdesk.ui.desktop.shell import Desktop
from golfdesk.ui.kiosk.shell import Kiosk
from golfdesk.ui.kit import theme
from scripts.back_translation import remembering_english
from tests import fonts
from tests.ui.driver import Driver


@pytest.fixture(autouse=True)
def _bare_ground(request, monkeypatch):
    """Scenery takes longer to paint than most tests take to run, so only those marked for it have any."""
    if not request.node.get_closest_marker("scenery"):
        for name, place in PLACES.items():
            monkeypatch.setitem(PLACES, name, place._replace(draw_scenery=lambda *_: None))


@pytest.fixture(autouse=True)
def _beats_wait(request, monkeypatch):
    """A beat lasts until the test ends it, so that a slow machine cannot play on behind the test's back."""
    if not request.node.get_closest_marker("real_time"):
        monkeypatch.setattr("golfdesk.ui.kit.playback.Playback._milliseconds", lambda *_: 3_600_000)


@pytest.fixture(autouse=True)
def _unjudged_holes(monkeypatch):
    """The solver is slow, so a new course takes each first sketch. Its seeds are the same in every run."""
    seeds = map(str, count())
    monkeypatch.setattr(
        "golfdesk.ui.darts.course_maker.secrets", SimpleNamespace(token_hex=lambda _: next(seeds))
    )
    monkeypatch.setattr(
        "golfdesk.core.darts.design.new_course.search",
        lambda *brief: Found(replace(sketch(*brief), par=3), 4),
    )


@pytest.fixture(autouse=True)
def _quick_field(monkeypatch):
    """The daily field takes a second or two to play. The core's own tests play it."""
    monkeypatch.setattr("golfdesk.store.results.daily_field.DailyField._total_of", lambda self, rival: 12)


@pytest.fixture(autouse=True)
def _cheap_pins(monkeypatch):
    """A PIN is slow to hash on purpose. The store's own tests hash at the real cost."""
    scrypt = hashlib.scrypt
    monkeypatch.setattr(hashlib, "scrypt", lambda pin, **options: scrypt(pin, **options | {"n": 2}))


@pytest.fixture(autouse=True)
def _usual_allocator(monkeypatch):
    """The window trades speed for memory, which would slow every later test in this process."""
    monkeypatch.setattr("golfdesk.ui.services.background._give_back_large_blocks", lambda: None)


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    """No test serves phones anywhere but on loopback. It may change this list, as a real network changes."""
    found = [Network("Wi-Fi", "127.0.0.1")]
    monkeypatch.setattr("golfdesk.ui.services.networks.usable_networks", found.copy)
    monkeypatch.setattr("golfdesk.ui.services.phones.USUAL_PORT", 0)
    return found


@pytest.fixture
def english_remembered():
    """Lets a driver be told its buttons in English, whichever language they are in."""
    with remembering_english():
        yield


@pytest.fixture
def font(request, qapp):
    """Puts a test in the font that it is parametrised with, if any, and proves that Qt draws with it."""
    if family := getattr(request, "param", None):
        fonts.require_font(family)
        fonts.use_font(family)
        assert {fonts.family_drawn(theme.font(16, bold)) for bold in (False, True)} == {family}
    yield family
    fonts.use_font(fonts.usual_font())


@pytest.fixture
def launch(request, qtbot, data_folder, font):
    """Starts golfdesk in this process, and afterwards fails a test that left something running.

    Painting is most of a window's time. So unless a test is marked `painted`, only its last screen is.
    """
    drivers, is_painted = [], any(map(request.node.get_closest_marker, ("painted", "scenery")))

    def launch(size=(1366, 768), kind=Desktop, folder=data_folder, **options):
        drivers.append(Driver(qtbot, folder, size, kind, is_painted=is_painted, **options))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.window.grab()
        driver.app.show_home()
        if isinstance(driver.app, Kiosk):
            driver.app.lock.allow_closing()
        qtbot.waitUntil(lambda driver=driver: not driver.running_timers())
        driver.window.hide()  # so that it asks for no more pictures, even if it will not close
        driver.app.shut_down()
        QCoreApplication.removeTranslator(driver.app.services.languages.findChild(QTranslator))
        driver.window.close()
        driver.window.deleteLater()
    theme.set_text_size(100)


@pytest.fixture
def desk(launch):
    return launch()


@pytest.fixture
def switch_on(launch, data_folder, monkeypatch):
    """Starts a kiosk whose PIN is 2468, with no USB stick in it."""
    monkeypatch.setattr("golfdesk.ui.kiosk.staff.drives.drives", dict)
    Pin(data_folder).set("2468")
    return lambda size=None, **options: launch(size, Kiosk, **options)


@pytest.fixture
def pub(switch_on):
    return switch_on()
