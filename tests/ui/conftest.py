import pytest

from golfdesk.store.pin import Pin
from golfdesk.ui.app import App
from golfdesk.ui.kiosk.app import Kiosk
from tests.ui.driver import Driver


@pytest.fixture
def launch(qtbot, data_folder):
    """Starts golfdesk in this process, and afterwards fails a test that left something running."""
    drivers = []

    def launch(size=(1366, 768), kind=App):
        drivers.append(Driver(qtbot, data_folder, size, kind))
        return drivers[-1]

    yield launch
    for driver in drivers:
        driver.app.show_home()
        if driver.app.KIOSK:
            driver.app.idle.stop()
            driver.app.lock.allow_closing()
        qtbot.waitUntil(lambda driver=driver: not driver.running_timers())
        driver.app.shut_down()
        driver.window.close()
        driver.window.deleteLater()


@pytest.fixture
def desk(launch):
    return launch()


@pytest.fixture
def switch_on(launch, data_folder, monkeypatch):
    """Starts a kiosk whose PIN is 2468, with no USB stick in it."""
    monkeypatch.setattr("golfdesk.ui.kiosk.drives.drives", dict)
    Pin(data_folder).set("2468")
    return lambda size=None: launch(size, Kiosk)


@pytest.fixture
def pub(switch_on):
    return switch_on()
